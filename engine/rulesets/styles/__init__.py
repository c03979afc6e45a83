"""Стили боя: one manoeuvre a turn on a square map, with fatigue and madness."""

from engine.rulesets.styles.ruleset import Styles

RULESET = Styles()

"""A GM's own system: the rules are a pack's. docs/ru/custom.md is its manual."""

from engine.rulesets.custom.ruleset import Custom

RULESET = Custom()

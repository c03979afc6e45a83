"""Текносы и Арканцы: d100 on a hex map, with three actions and reactions."""

from engine.rulesets.technos.ruleset import Technos

RULESET = Technos()

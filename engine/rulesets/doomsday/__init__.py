"""Судный День: d6 pools that are rolled first and spent afterwards, on land and at sea."""

from engine.rulesets.doomsday.naval.ruleset import NavalDoomsday

RULESET = NavalDoomsday()

"""The duel: two sides attack in turn, and a d100 against a chance settles each exchange."""

from engine.rulesets.duel.ruleset import Duel

RULESET = Duel()

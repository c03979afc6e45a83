from engine.rulesets.duel.ruleset import Duel

RULESET = Duel()

"""The released import path of `engine.commands.bookkeeping`."""

from engine.commands.bookkeeping import AddEnemy, GiveXp, Note, SetRules, SetSheet, SetWords

__all__ = ["AddEnemy", "GiveXp", "Note", "SetRules", "SetSheet", "SetWords"]

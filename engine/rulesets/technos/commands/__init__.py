"""The system's own chat commands."""

from collections.abc import Mapping

from engine.command import Special
from engine.maps.ruleset import MAP_SPECIALS
from engine.rulesets.technos.commands import checks, giving, growth, trade

SPECIALS: Mapping[str, type[Special]] = {
    "item": giving.GiveItem,
    "spell": giving.GiveSpell,
    "skill": giving.GiveSkill,
    "injury": giving.GiveInjury,
    "rune": giving.GiveRune,
    "equip": giving.Equip,
    "check": checks.Check,
    "test": checks.CharacteristicTest,
    "contest": checks.Contest,
    "learn": growth.Learn,
    "catalog": trade.ShowCatalog,
    "buy": trade.Buy,
    "sell": trade.Sell,
    "mend": trade.Mend,
    "exchange": trade.Exchange,
    **MAP_SPECIALS,
}

"""Refusing a key that the GM has written on an entry where it would do nothing."""

from collections.abc import Collection

from engine.kit.effects import laying
from engine.model import Refusal
from engine.rulesets.technos.gear import CHARACTERISTICS, Entry, Item, Rune, Source, Spell
from engine.rulesets.technos.state import TechnosGame

# A spell lends these only as a boost.
_LENT = (*CHARACTERISTICS, "hp", "to_hit", "guard", "dodge", "block", "casting", "speed", "actions")
_ONLY_BOOSTS = (*_LENT, "extra_defences", "ward", "leap")
_SPREADING = ("attack", "heal", "boost")


def check(game: TechnosGame, entry: Entry, written: Collection[str]) -> None:
    """Only what is `written` now is judged, so that a stored entry goes on working."""
    if not isinstance(entry, Source):
        return
    blank = type(entry)(name="")
    for key, why in _idle(entry).items():
        if key in written and getattr(entry, key) != getattr(blank, key):
            raise Refusal("key-does-nothing", key=key, why=why)
    if "inflicts" in written:
        laying.check_defined(game, entry.inflicts)


def _idle(entry: Source) -> dict[str, str]:
    """Each such key, with the `idle-<why>` message that says where it does act."""
    if isinstance(entry, Spell):
        rules = _of_spell(entry)
    else:
        strikes = isinstance(entry, Rune) or (isinstance(entry, Item) and entry.is_weapon)
        rules = [
            (("effect", "inflicts"), strikes, "only-on-hit"),
            (("absorb",), entry.ward > 0, "needs-ward"),
        ]
    if isinstance(entry, Item):
        rules += [
            (("hands",), entry.is_held, "only-held"),
            (("range",), entry.type == "ranged", "only-ranged"),
            (("slot",), entry.type == "implant", "only-implant"),
        ]
    return {key: why for keys, acts, why in rules if not acts for key in keys}


def _of_spell(spell: Spell) -> list[tuple[tuple[str, ...], bool, str]]:
    kind = spell.type
    lasts = kind == "boost" or {"attack": spell.damage, "heal": spell.healing}.get(kind, 0) > 0
    return [
        (_ONLY_BOOSTS, kind == "boost", "only-boost"),
        (("damage",), kind in ("attack", "boost"), "only-attack"),
        (("healing",), kind == "heal", "only-heal"),
        (("rounds",), lasts, "only-lasting"),
        (("absorb",), kind == "ward" or (kind == "boost" and spell.ward > 0), "needs-ward"),
        (("range", "effect", "inflicts"), kind != "ward", "not-for-ward"),
        (("radius", "targets"), kind in _SPREADING, "only-spreading"),
        (("targets",), not spell.radius, "not-with-radius"),
    ]

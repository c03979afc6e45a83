"""A duellist's derived figures, and rest between duels."""

from collections.abc import Collection

from engine.kit.effects.shifts import shift_of
from engine.model import Refusal
from engine.rulesets.duel import abilities
from engine.rulesets.duel.abilities import Ability
from engine.rulesets.duel.state import DuelGame, Duellist


def create(game: DuelGame, duellist: Duellist, given: Collection[str]) -> None:
    duellist.fixed_hp = "max_hp" in given
    if not duellist.fixed_hp:
        duellist.hp = duellist.max_hp = duellist.body * game.rules.hp_factor
    duellist.max_power = duellist.mind
    if "power" not in given:
        duellist.power = duellist.mind
    check_holdings(game, duellist, given)


def follow_change(game: DuelGame, duellist: Duellist, keys: Collection[str]) -> None:
    duellist.fixed_hp |= "max_hp" in keys
    duellist.worn = [key for key in duellist.worn if key not in keys]
    fit_hp(game, duellist, keep_hp="hp" in keys and duellist.hp < duellist.max_hp)
    if "power" not in keys:
        duellist.power = max(0, duellist.power + duellist.mind - duellist.max_power)
    duellist.max_power = duellist.mind
    check_holdings(game, duellist, keys)


def fit_hp(game: DuelGame, duellist: Duellist, *, keep_hp: bool = False) -> None:
    """The maximum follows Body. Wounds stay as deep as they were, but a new figure fells nobody."""
    if duellist.fixed_hp:
        return
    wounds = duellist.max_hp - duellist.hp
    duellist.max_hp = max(1, duellist.body * game.rules.hp_factor + shift_of(duellist, "max_hp"))
    if duellist.active:
        duellist.hp = min(duellist.hp, duellist.max_hp) if keep_hp else max(1, duellist.max_hp - wounds)


def check_holdings(game: DuelGame, duellist: Duellist, keys: Collection[str]) -> None:
    """Refuses a name that the table has no entry for, and gives the others their entries' spelling."""
    for kind, key in (("ability", "abilities"), ("artefact", "artefacts")):
        if key in keys:
            names = abilities.names_held(duellist, kind)
            names[:] = dict.fromkeys(entry(game, kind, name).name for name in names)


def entry(game: DuelGame, kind: str, name: str) -> Ability:
    if ability := abilities.defined(game, kind, name):
        return ability
    raise Refusal("unknown-ability", ability=name, artefact=kind == "artefact")


def rest(duellist: Duellist, keys: Collection[str]) -> bool:
    """Brings those of `hp` and `power` back to full. Returns whether anything had been lost."""
    before = duellist.hp, duellist.power
    if "hp" in keys:
        duellist.hp, duellist.status = duellist.max_hp, "active"
    if "power" in keys:
        duellist.power = max(duellist.power, duellist.max_power)
    duellist.worn = []
    return before != (duellist.hp, duellist.power)

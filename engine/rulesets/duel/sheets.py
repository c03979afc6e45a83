"""A duellist's derived figures, rest between duels, and what the card and the sheet show."""

from collections.abc import Collection

from engine.model import Fact, Refusal
from engine.rulesets.duel import abilities, events
from engine.rulesets.duel.abilities import Ability, Artefact
from engine.rulesets.duel.arithmetic import USUAL_WEAPON, WEAPON_DAMAGE
from engine.rulesets.duel.exchange import can_rise
from engine.rulesets.duel.moves import BLOW, SHOT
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
    wounds, duellist.max_hp = duellist.max_hp - duellist.hp, duellist.body * game.rules.hp_factor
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


def badges(duellist: Duellist) -> list[Fact]:
    conditions = {
        "invisible": duellist.invisible,
        "sealed": duellist.sealed_for,
        "battlizer": duellist.battlizer_on,
        "risen": duellist.risen,
        f"{duellist.weapon}_weapon": duellist.weapon != "own",
    }
    return [
        events.PowerBadge(power=duellist.power, max_power=duellist.max_power),
        *(
            events.ConditionBadge(condition=condition, turns=duellist.sealed_for)
            for condition, holds in conditions.items()
            if holds
        ),
    ]


def lines(game: DuelGame, duellist: Duellist) -> list[Fact]:
    stand = "spent" if not can_rise(game, duellist) else "ready" if duellist.last_stand else "declined"
    return [
        events.CharacteristicsLine(
            body=duellist.body,
            reaction=duellist.reaction,
            mind=duellist.mind,
            knowledge=duellist.knowledge if game.rules.knowledge == "sheet" else None,
            bonus=abilities.knowledge_bonus(game, duellist),
        ),
        events.StrikesLine(
            blow=duellist.body + WEAPON_DAMAGE[USUAL_WEAPON[BLOW]],
            shot=duellist.mind + WEAPON_DAMAGE[USUAL_WEAPON[SHOT]],
            battlizer=duellist.battlizer,
        ),
        *(
            describe(each, abilities.knowledge_bonus(game, duellist), duellist.charges_used.get(each.name, 0))
            for each in abilities.held(game, duellist)
        ),
        events.StandingOrdersLine(last_stand=stand, auto=duellist.auto),
    ]


def describe(ability: Ability, bonus: int = 0, used: int = 0) -> events.AbilityLine:
    return events.AbilityLine(
        name=ability.name,
        artefact=isinstance(ability, Artefact),
        effect=ability.effect,
        amount=ability.amount + bonus,
        cost=ability.cost,
        turns=ability.turns,
        limited=ability.charges is not None,
        charges=max(0, (ability.charges or 0) - used),
        passive=ability.passive,
    )

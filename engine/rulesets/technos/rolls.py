"""The d100, with everything that is added to it."""

from collections.abc import Mapping

from engine.rulesets.technos.events import Shift, SpellLost, Throw
from engine.rulesets.technos.gear import Spell
from engine.rulesets.technos.state import Fighter, TechnosTurn

FUMBLE, CRITICAL = 1, 100
SHAKEN_PENALTY = 25
WOUND_PENALTY = 15


def throw(
    turn: TechnosTurn,
    actor: Fighter,
    what: str,
    bonus: int,
    *,
    needs: int | None = None,
    against: str | None = None,
    shifts: Mapping[str, int] | None = None,
) -> Throw:
    die = turn.die(actor.name, what, 100)
    applied = [Shift.model_validate({"why": why, "by": by}) for why, by in (shifts or {}).items() if by]
    total = die + bonus + sum(shift.by for shift in applied)
    result = Throw(
        actor=actor.name,
        what=what,
        die=die,
        bonus=bonus,
        shifts=applied,
        total=total,
        needs=needs,
        against=against,
    )
    turn.tell(result)
    return result


def casting_penalties(caster: Fighter) -> dict[str, int]:
    """T10, T11."""
    quarters_lost = 4 * (caster.max_hp - max(caster.hp, 0)) // caster.max_hp
    return {"shaken": -SHAKEN_PENALTY * caster.shaken, "wounds": -WOUND_PENALTY * quarters_lost}


def can_cast(caster: Fighter, spell: Spell) -> bool:
    return not spell.lost and spell.cost <= caster.store


def cast(turn: TechnosTurn, caster: Fighter, spell: Spell, shifts: Mapping[str, int] | None = None) -> Throw:
    """T8, T9: the energy is paid whatever comes of it."""
    bonus = turn.game.bonus(caster, "might") + spell.bonus + caster.modifier("casting")
    shifts = {**casting_penalties(caster), **(shifts or {})}
    caster.store -= spell.cost
    return throw(turn, caster, "cast", bonus, needs=spell.difficulty, shifts=shifts)


def took_effect(casting: Throw, spell: Spell) -> bool:
    return casting.die == CRITICAL or (casting.die != FUMBLE and casting.total >= spell.difficulty)


def lose_if_fumbled(turn: TechnosTurn, caster: Fighter, spell: Spell, casting: Throw) -> None:
    """T16."""
    if casting.die == FUMBLE and caster.in_fight:
        spell.lost = True
        turn.tell(SpellLost(actor=caster.name, spell=spell.name))

"""Losing HP, falling, and getting HP back. `Ruleset.fall` says what a fall is in each system."""

from collections.abc import Iterable
from typing import Any

from engine.game import Character
from engine.turn import Turn


def deal(turn: Turn[Any], victim: Character, amount: int, *, by: Character | None = None) -> None:
    """Wounds, and fells at once."""
    wound(turn, victim, amount, by=by)
    fell(turn, [victim])


def wound(turn: Turn[Any], victim: Character, amount: int, *, by: Character | None = None) -> None:
    """Takes the HP and no more. Where blows land together, `fell` follows the last of them."""
    if amount <= 0:
        return
    victim.hp -= amount if turn.ruleset.hp_goes_negative else min(amount, max(0, victim.hp))
    if by is not None and by is not victim:
        victim.hurt_by = [by.name, *(name for name in victim.hurt_by if name != by.name)]


def fell(turn: Turn[Any], characters: Iterable[Character]) -> None:
    """Those of them who have no HP left fall together, unless they lie already."""
    standing = (character for character in characters if character.status not in ("down", "dead"))
    if fallen := [character for character in standing if character.hp <= 0]:
        turn.ruleset.fall(turn, fallen)


def heal(turn: Turn[Any], patient: Character, amount: int) -> int:
    """Returns how many HP came back."""
    before = patient.hp if turn.ruleset.hp_goes_negative else max(0, patient.hp)
    patient.hp = max(before, min(patient.max_hp, before + amount))
    return patient.hp - before


def revive(turn: Turn[Any], patient: Character) -> None:
    """One who is down and has HP again gets up."""
    if patient.status == "down" and patient.hp > 0:
        turn.ruleset.rise(turn, patient)

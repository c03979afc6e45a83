"""Choosing among the readings of a declaration. A reading is a whole list of orders."""

from collections.abc import Callable, Iterable
from typing import Any

from engine.game import C, Character
from engine.model import Refusal
from engine.orders import MOST_READINGS, Order
from engine.turn import Turn

Reading = list[Order]
# Gives the reading as the rules would keep it, or refuses it.
Check = Callable[[Reading], Reading]


def legal(candidates: Iterable[Reading], check: Check = list) -> list[Reading]:
    """The first few that differ and pass, so give the likeliest first. If all are refused, so is this."""
    readings: list[Reading] = []
    refusals: list[Refusal] = []
    for candidate in candidates:
        try:
            reading = check(candidate)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        if reading not in readings:
            readings.append(reading)
        if len(readings) == MOST_READINGS:
            break
    if refusals and not readings:
        raise refusals[0]
    return readings


def ask(
    turn: Turn[Any],
    character: Character,
    reason: str,
    candidates: Iterable[Reading],
    check: Check = list,
    *,
    word: str = "",
) -> None:
    """Asks even if only one is legal, since none of them is just what was said."""
    turn.ask(character, reason, legal(candidates, check), word)


def choose(
    turn: Turn[Any], character: Character, reason: str, candidates: Iterable[Reading], check: Check = list
) -> Reading | None:
    """The only legal reading. With several it asks, and gives None."""
    readings = legal(candidates, check)
    if len(readings) == 1:
        return readings[0]
    turn.ask(character, reason, readings)
    return None


def likeliest_targets(character: Character, foes: Iterable[C]) -> list[C]:
    """Last round's targets, then whoever has wounded the character, then the rest as they came."""
    likely = [*(order.target for order in character.last_orders), *character.hurt_by]
    return sorted(foes, key=lambda foe: likely.index(foe.name) if foe.name in likely else len(likely))

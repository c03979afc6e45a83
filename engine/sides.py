"""A bout: a fight in which some of the party stand on the other side, until it ends."""

from typing import Any

from engine.game import Character, Game, Side
from engine.model import Refusal


def implied_rivals(game: Game[Any], named: list[Character]) -> list[Character]:
    """Two who are named with no enemy to fight can only mean to fight each other."""
    enemies = (sheet for sheet in game.characters.values() if sheet.side == "enemy" and not sheet.reserve)
    return named[1:] if len(named) == 2 and not any(enemy.active for enemy in enemies) else []


def set_against(allies: list[Character], rivals: list[Character]) -> None:
    if both := [character for character in allies if character in rivals]:
        raise Refusal("on-both-sides", name=both[0].name)
    # `/fight Орк против Маши` is an ordinary fight.
    if all(ally.side == "enemy" for ally in allies) and all(rival.side == "party" for rival in rivals):
        allies, rivals = rivals, allies
    for character in (*allies, *rivals):
        side: Side = "enemy" if character in rivals else "party"
        if character.side != side:
            character.home_side, character.side = character.side, side


def is_bout(game: Game[Any]) -> bool:
    """Nobody in it is the party's real enemy, so it has winners but no victory."""
    fighters = [character for character in game.seated if character.in_fight]
    return any(fighter.home_side for fighter in fighters) and not any(
        fighter.is_enemy for fighter in fighters
    )

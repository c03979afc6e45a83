"""Going out of a fight without falling: by the GM's word, or because the player has left the table."""

from typing import Any

from engine import events
from engine.game import Character, Game
from engine.orders import LEAVE_FIGHT, SURRENDER
from engine.turn import Turn


def carry_out_exits(turn: Turn[Any]) -> None:
    """After the round's blows, so whoever they felled goes nowhere."""
    standing = [fighter for fighter in turn.game.fighters if fighter.active]
    for action, status, event in (
        (LEAVE_FIGHT, "retreated", events.LeftFight),
        (SURRENDER, "surrendered", events.Surrendered),
    ):
        going = [fighter for fighter in standing if fighter.exit == action]
        for fighter in going:
            fighter.status = status
        if going:
            turn.tell(event(names=[fighter.name for fighter in going]))


def bench(game: Game[Any], character: Character) -> None:
    character.left_in, character.question, character.leaving = game.round_key, None, False
    game.bench[character.name] = game.characters.pop(character.name)


def bench_leavers(game: Game[Any]) -> None:
    """One who has fallen stays on the field, for allies to save or for the death clock to take."""
    for character in list(game.characters.values()):
        if character.leaving and not (character.in_fight and character.status in ("down", "dead")):
            bench(game, character)

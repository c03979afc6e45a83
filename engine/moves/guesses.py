"""A question that nobody answered: the close plays its likeliest reading, where that is safe."""

from typing import Any

from engine import events, views
from engine.moves.declarations import try_declaring
from engine.turn import Turn

# The rules may ask in their turn about the reading, as when it costs more than the dice show.
_MOST_QUESTIONS = 2


def play_guesses(turn: Turn[Any]) -> None:
    for name in [fighter.name for fighter in turn.game.fighters if fighter.question]:
        _play_guess(turn, name)
    turn.whisper_to = None


def _play_guess(turn: Turn[Any], name: str) -> None:
    character = turn.game.characters[name]
    turn.whisper_to = [name] if character.secret or character.question.secret else None
    for _ in range(_MOST_QUESTIONS):
        reading = views.guess(turn.game, character)
        if not reading or try_declaring(turn, name, reading, "button"):
            return
        if character.question is None:
            turn.tell(events.Guessed(actor=name, orders=character.orders))
            return

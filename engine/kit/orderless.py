"""Characters who do not act on an order: the bot picks their move, or the GM has them hold back."""

from typing import Any

from engine.events import Event, RoundClosed
from engine.game import Character
from engine.orders import PASS
from engine.turn import Turn


class BotChose(Event):
    names: list[str]
    only_target: bool  # the move was ordered, but at nobody


def mark_bots_choice(turn: Turn[Any], character: Character, *, only_target: bool = False) -> None:
    """Call it on picking a move or a target. All whom it was done for share a line under the heading."""
    marks = [event for event in turn.events if isinstance(event, BotChose)]
    if any(character.name in mark.names for mark in marks):
        return
    if line := next((mark for mark in marks if mark.only_target == only_target), None):
        line.names.append(character.name)
    else:
        headings = (at for at, event in enumerate(turn.events, 1) if isinstance(event, RoundClosed))
        line = BotChose(names=[character.name], only_target=only_target)
        turn.events.insert(next(headings, len(turn.events)), line)


def passes(character: Character) -> bool:
    return [order.action for order in character.orders] == [PASS] and character.use is None


def rests(character: Character) -> bool:
    """The GM has it skip its turn, in whatever way."""
    return character.owner is None and passes(character)


def gives_up(character: Character) -> bool:
    """It is stunned, or only leaves or surrenders, so it does not even roll to defend itself.

    The table tells why, and the rules need not say that it passes.
    """
    return passes(character) and (character.exit is not None or character.stun is not None)


def holds_back(character: Character) -> bool:
    """It gives up, or the GM's post has it idle: any blow of its own, even a free one, would belie that.

    A pass by `/order` is the rulebooks' own, which saves the turn for reactions.
    """
    idle_in_story = rests(character) and bool(character.orders[0].post)
    return idle_in_story or gives_up(character)

"""`/set Пёс игрок=Оля`: a character changes hands, so a member may play several."""

from typing import Any

from engine import events, views
from engine.game import Character, Game, Member
from engine.model import Refusal
from engine.turn import Turn


class CharacterHandedOver(events.Event):
    always_public = True
    name: str
    member: int
    several: bool  # they have it besides another character


class CharacterTakenBack(events.Event):
    """The GM plays it from now on."""

    always_public = True
    name: str


def hand_over(turn: Turn[Any], character: Character, to: int | None, member: Member | None) -> None:
    game = turn.game
    if to == character.owner and not (character.leaving or character.name in game.bench):
        raise Refusal("same-player", name=character.name)
    if not character.handed_over:
        character.handed_over, character.first_owner = True, character.owner
    character.owner, character.away = to, False
    character.choosing, character.unread, character.nudged = False, [], False
    if character.question and character.question.secret:
        character.question = None
    if to is None:
        turn.tell(CharacterTakenBack(name=character.name))
    else:
        if member:
            game.members.setdefault(to, member)
        others = [other for other in game.characters_of(to) if other is not character]
        turn.tell(
            CharacterHandedOver(name=character.name, member=to, several=bool(others) and character.lent)
        )
    bring_back(turn, character)


def bring_back(turn: Turn[Any], character: Character) -> None:
    """From the bench, or from its way there."""
    game = turn.game
    benched = game.bench.pop(character.name, None) is not None
    game.characters[character.name] = character
    if benched and character.left_in != game.round_key:
        character.forget_round()
    character.left_in, character.away, character.leaving = None, False, False
    if character.in_fight and benched:
        turn.ruleset.enter_fight(turn, [character], opening=False)


def call_new_players(turn: Turn[Any], names: list[str]) -> None:
    """Where sides take turns, the call to move has gone to the one before."""
    called = any(isinstance(event, events.Prompted) for event in turn.events)
    for character in views.awaited(turn.game) if turn.ruleset.takes_turns and not called else ():
        if character.name in names:
            turn.tell(events.Prompted(actor=character.name))


def gone_with(game: Game[Any], member: int | None) -> list[Character]:
    """All the characters that a member took along on leaving the table."""
    own = (character for character in game.seated if character.owner == member)
    return [character for character in own if character.leaving or character.name in game.bench]

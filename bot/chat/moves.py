"""A player's words as a move for the engine."""

from collections.abc import Sequence

from bot.chat import bare_table, companions, fallen_targets
from bot.chat.visit import Visit
from bot.incoming import Span
from bot.reading.answers import read_answer
from bot.reading.posts import read_post
from bot.reading.result import Reading
from engine import views
from engine.commands.declaring import Answer, Ask, Declare, Move, RollPool
from engine.events import Declared
from engine.game import Character
from engine.model import Refusal
from engine.orders import Manner
from engine.scene import Scene


def own_character(visit: Visit) -> Character:
    if (character := companions.speaker(visit)) is None:
        raise Refusal("no-character", gm=visit.by_gm)
    return character


def read(
    visit: Visit, character: Character, text: str, spans: Sequence[Span] = (), *, explicit: bool
) -> Reading:
    game = visit.game
    scene = views.scene(game, character, visit.viewer)

    def read_in(scene: Scene) -> Reading:
        return read_post(text, scene, game.rules.language, game.system, spans=tuple(spans), explicit=explicit)

    if bare_table.is_bare(scene):
        return bare_table.reading_of(text, scene, read_in)
    return fallen_targets.checked_reading(text, scene, game.rules.language, read_in)


def typed_answer(visit: Visit, character: Character, text: str) -> Answer | None:
    """A secret question is answered only in private, and an open one only in the group."""
    question, game = character.question, visit.game
    if question is None or question.secret != visit.private:
        return None
    scene = views.scene(game, character, visit.viewer)
    choice = read_answer(text, question, scene, visit.words, game.rules.language)
    if choice is None:
        return None
    actor = companions.actor(visit, character)
    return Answer(actor=actor, question=question.serial, option=choice.option, target=choice.target)


def tell_left_out(visit: Visit, reading: Reading) -> None:
    """For after the reading has been played."""
    if reading.left_out and any(isinstance(event, Declared) for event in visit.events):
        visit.add_postscript(visit.texts.say("left-out", words=reading.left_out))


def move_of(reading: Reading, post: int, *, explicit: bool, actor: str | None = None) -> Move | None:
    manner: Manner = "command" if explicit else "prose"
    if reading.question:
        return Ask(actor=actor, question=reading.question, adds=reading.adds, post=post)
    if reading.orders:
        return Declare(actor=actor, orders=reading.orders, manner=manner, adds=reading.adds, post=post)
    return RollPool(actor=actor, manner=manner) if reading.roll else None

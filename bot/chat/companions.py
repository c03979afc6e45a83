"""A player's other characters: the moves that a post gives them, and the buttons that lead to theirs."""

import re
from collections.abc import Sequence

from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.incoming import Span
from bot.outgoing import Keyboard
from bot.reading.lexicon.names import take_names
from bot.reading.lexicon.words import lexicon_of
from bot.reading.posts import read_post, read_story
from bot.reading.text.passages import passages_of
from engine import views
from engine.commands.declaring import Ask, Declare, Move, Withdraw
from engine.game import Character
from engine.model import Refusal
from engine.orders import Question

_WORD = re.compile(r"\w+")
_STATEMENT = re.compile(r"(?<!\w)\w[^.!?…\n]*+(?!\?)")


def in_play(visit: Visit) -> list[Character]:
    """The sender's characters that can move: those in the fight, if any of them is."""
    own = [sheet for sheet in visit.game.characters_of(visit.author.id) if sheet.active]
    return [sheet for sheet in own if sheet.in_fight] or own


def speaker(visit: Visit) -> Character | None:
    """Whom the sender means by «I»: their own character, unless only one that is lent to them can fight."""
    own, playing = visit.character, in_play(visit)
    hero = len(playing) == 1 and playing[0].in_fight and playing[0].first_owner is not None
    return playing[0] if hero else own


def actor(visit: Visit, character: Character) -> str | None:
    """For `Move.actor`."""
    return None if character is visit.character else character.name


def owing(visit: Visit, author: Character) -> Character:
    """Whose move an unread post may hide: the author's or, once that is made, a companion's."""
    awaited = [sheet for sheet in views.awaited(visit.game) if sheet.owner == author.owner]
    return author if author in awaited else next(iter(awaited), author)


def moves_told(visit: Visit, author: Character, post: int, text: str, spans: Sequence[Span]) -> list[Move]:
    """«Пёс кусает орка». An edit that drops those words takes the order back."""
    game = visit.game
    others = [sheet for sheet in in_play(visit) if sheet.in_fight and sheet is not author]
    if not others:
        return []
    scenes = [views.scene(game, sheet, visit.viewer) for sheet in others]
    story = passages_of(text, spans, scenes[0], lexicon_of(game.system), lambda _: False).text
    # In «Пёс прикрывает меня» it is not the dog that speaks.
    named = _WORD.sub(lambda word: author.name if visit.words.meaning("speaker", word[0]) else word[0], story)
    if named != story:
        text, spans = named, ()
    told = read_story(text, scenes, game.rules.language, game.system, spans=tuple(spans))
    moves: list[Move] = []
    for sheet in others:
        if orders := told.get(sheet.name):
            moves.append(Declare(actor=sheet.name, orders=orders, manner="prose", post=post))
        elif question := _doubt_about(visit, sheet, named):
            moves.append(Ask(actor=sheet.name, question=question, post=post))
        elif any(order.post == post for order in sheet.orders):
            moves.append(Withdraw(actor=sheet.name, post=post))
    return moves


def _doubt_about(visit: Visit, companion: Character, text: str) -> Question | None:
    """A sentence that opens with its name and would do as an order, but is not plain enough to record."""
    game = visit.game
    if companion.orders or not game.rules.prose:
        return None
    scene = views.scene(game, companion, visit.viewer)
    for sentence in _STATEMENT.findall(text):
        names, rest = take_names(sentence, scene.figures, game.rules.language, 1)
        if names != [companion.name] or not (rest := rest.strip(" ,:—")):
            continue
        reading = read_post(rest, scene, game.rules.language, game.system, explicit=True)
        options = reading.question.options if reading.question else [reading.orders]
        if plain := [orders for orders in options if orders and not any(order.text for order in orders)]:
            return Question(reason="guess", options=plain, doubts_move=True)
    return None


def play(visit: Visit, moves: list[Move], round_key: str) -> None:
    """A companion's refused move must not take its player's own with it."""
    if not moves:
        return
    awaited = [sheet.name for sheet in views.awaited(visit.game)]
    for move in sorted(moves, key=lambda move: move.actor in awaited):
        if visit.game.round_key != round_key:
            return
        try:
            visit.play(move)
        except Refusal as refusal:
            why = visit.texts.markup(visit.texts.refusal(refusal))
            visit.add_postscript(visit.texts.say("companion-refused", name=move.actor, why=why))


def next_to_move(visit: Visit, mover: Character) -> Keyboard:
    """Buttons for the same player's characters whom the round still awaits."""
    if not mover.orders or len(visit.game.characters_of(mover.owner)) < 2:
        return []
    waiting = [
        sheet for sheet in views.awaited(visit.game) if sheet.owner == mover.owner and sheet is not mover
    ]
    keyboards, texts = Keyboards(visit.table, visit.texts), visit.texts.briefly()
    return [
        [keyboards.button(texts.say("button-move-of", name=sheet.name), "reorder", sheet)]
        for sheet in waiting
    ]

"""Lets both readers take told places as they take cells.

«Ныряю за колонну» is read as «бегу на Z99», a cell that no field has, and the order's Z99 becomes the place.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, get_args

from bot.incoming import Span
from bot.reading.lexicon.names import Roster, roster_of
from bot.reading.places.moves import APPROACH, Move, moves_in
from bot.reading.places.phrases import Names, Stretch
from bot.reading.places.words import meanings, plain, plain_verb
from bot.reading.result import Reading
from bot.reading.text.tokens import Token, tokenize
from engine.maps.state import Terrain
from engine.orders import Order
from engine.scene import Scene

_STAND_INS = [f"Z{row}" for row in range(99, 59, -1)]
_AT_ARMS_LENGTH = ("attack", "heal", "repair")
_DASHES = ("—", "–", "-", ":")
_SENTENCE_END = re.compile(r"[.!?…;\n\[\](){}/]|\.{2,}")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Rewritten:
    text: str
    spans: list[Span]
    moves: dict[str, Move]  # by the cells that stand in for their places
    typed: dict[str, str]  # what was written in place of each such cell and its preposition
    distances: dict[str | None, int]  # from the author to each figure, and under None to the nearest foe

    def orders(self, orders: list[Order]) -> list[Order]:
        placed = (self._order(order, orders[at + 1 :]) for at, order in enumerate(orders))
        return [order for order in placed if order]

    def is_used_in(self, orders: list[Order]) -> bool:
        moves = ((at, order) for at, order in enumerate(orders) if order.cell in self.moves)
        return any(self._order(order, orders[at + 1 :]) for at, order in moves)

    def scene(self, scene: Scene) -> Scene:
        return replace(scene, ruling=lambda orders: self._ruled(scene, orders))

    def reading(self, reading: Reading) -> Reading | None:
        """None if no order has taken a place, so that the post is better read as it was written."""
        question = reading.question
        # Taken by itself a run-up is no move, so a doubtful one is no reason to ask.
        asks_of_one = question and any(
            self.is_used_in([order]) for option in question.options for order in option
        )
        if not (asks_of_one or self.is_used_in(reading.orders)):
            return None
        return self.restored(reading)

    def restored(self, reading: Reading) -> Reading:
        """With the places, and the words as typed, where the stand-in cells were."""
        if question := reading.question:
            question = question.model_copy(
                update={"options": [*filter(None, map(self.orders, question.options))]}
            )
        left_out = self._as_typed(reading.left_out)
        return replace(reading, orders=self.orders(reading.orders), question=question, left_out=left_out)

    def _ruled(self, scene: Scene, orders: list[Order]) -> list[list[Order]]:
        """The rules' answer would have true cells, which the reader could not tell from other readings."""
        ruled = scene.ruling(self.orders(orders))
        return [orders] if ruled and self.is_used_in(orders) else ruled

    def _order(self, order: Order, later: list[Order]) -> Order | None:
        move = self.moves.get(order.cell or "")
        if move is None:
            return order.model_copy(update={"text": order.text and self._as_typed(order.text)})
        if move.gait == APPROACH:
            deed = next((deed for deed in later if deed.action in _AT_ARMS_LENGTH), None)
            target = move.place.who or (deed.target if deed else None)
            is_far = deed is not None and self.distances.get(target, 0) > 1
            return order.model_copy(update={"cell": None, "target": target}) if is_far else None
        # A knife that is thrown at a door is aimed at nobody.
        idle = move.gait == "aim" and order.action in ("attack", "shoot")
        return None if idle else order.model_copy(update={"cell": move.place.as_cell()})

    def _as_typed(self, text: str) -> str:
        for stand_in, typed in self.typed.items():
            text = text.replace(stand_in, typed)
        return text


def rewritten(
    text: str,
    spans: Sequence[Span],
    scene: Scene,
    language: str,
    *,
    explicit: bool = False,
    story: bool = False,
) -> Rewritten | None:
    """None if the text tells no place. In a `story`, a dash may stand for the verb: «орк — к двери»."""
    if scene.scenery is None or not scene.fighting:
        return None
    kinds = frozenset(scene.scenery) & frozenset(get_args(Terrain))
    things = _things(tuple(name for name in scene.scenery if name not in kinds), language)
    names = Names(roster_of(scene.figures, language), things, kinds)
    foes = [figure.name for figure in scene.figures if figure.standing and figure.foe]
    edits, moves, typed, sentences = list[Edit](), dict[str, Move](), dict[str, str](), [*_sentences(text)]
    for tokens, bracketed in sentences:
        stretch = Stretch(tokens, names)
        dashed = story and any(token.text in _DASHES for token in tokens[1:4])
        verbless = explicit or bracketed or dashed or (len(sentences) == 1 and _is_bare_place(stretch, text))
        if not (verbless or any("verbs" in meanings(token.text) for token in tokens)):
            continue
        found = moves_in(stretch, verbless=verbless, foes=foes)
        for move, cell in zip(found, _STAND_INS[len(moves) :], strict=False):
            words = [tokens[at] for at in move.words]
            stand_in = f"{plain('at', _a_word(words))} {cell}"
            moves[cell] = move
            typed[stand_in] = text[words[0].start : words[-1].end] if move.gait != APPROACH else ""
            edits += _edits(move, tokens, stand_in, text)
    return Rewritten(*_edited(text, spans, edits), moves, typed, _distances(scene)) if moves else None


def _is_bare_place(stretch: Stretch, text: str) -> bool:
    """«На три клетки вверх» as a whole post. «В укрытие!» is a shout."""
    phrase = stretch.thing(0) or stretch.course(0)
    return phrase is not None and phrase.end == len(stretch.tokens) and not {"!", "?"} & {*text}


def _distances(scene: Scene) -> dict[str | None, int]:
    known = [(figure, figure.distance) for figure in scene.figures if figure.distance is not None]
    nearest = min((distance for figure, distance in known if figure.foe and figure.standing), default=0)
    return {None: nearest, **{figure.name: distance for figure, distance in known}}


def _a_word(tokens: list[Token]) -> str:
    """To tell the language by."""
    return next((token.text for token in tokens if token.kind == "word"), "")


@lru_cache(64)
def _things(names: tuple[str, ...], language: str) -> Roster:
    return Roster(((name, name) for name in names), language)


def _sentences(text: str) -> Iterator[tuple[list[Token], bool]]:
    """Each with whether it opens a line of mechanics."""
    opener = ""
    for ends, group in groupby(tokenize(text), _ends_sentence):
        tokens = [*group]
        if ends:
            opener = tokens[-1].text
        else:
            yield tokens, opener in ("[", "{", "/")


def _ends_sentence(token: Token) -> bool:
    return token.kind == "sign" and bool(_SENTENCE_END.fullmatch(token.text))


def _edits(move: Move, tokens: list[Token], stand_in: str, text: str) -> Iterator[Edit]:
    def stretch_of(words: range) -> tuple[int, int]:
        return tokens[words[0]].start, tokens[words[-1]].end

    like = _a_word([tokens[at] for at in move.words])
    if move.gait == APPROACH:
        stand_in = f"{_said('run', tokens[move.words[0]], text)} {stand_in}"
    elif move.verb is None or move.verb in move.words:
        stand_in = f"{plain('bare', like)} {stand_in}"
    elif move.gait != "aim":
        verb = tokens[move.verb]
        yield Edit(verb.start, verb.end, _said("walk" if move.gait == "hide" else move.gait, verb, text))
    yield Edit(*stretch_of(move.words), stand_in)
    for start, end in map(stretch_of, move.spare):
        yield Edit(start - (text[start - 1 : start] == "-"), end, "")  # «отойду-ка»
    if move.name:
        # The name stays, for a later «его» to refer to.
        start, end = stretch_of(move.name)
        yield Edit(start, end, f"{plain('to', like)} {text[start:end]}")


def _said(gait: str, verb: Token, text: str) -> str:
    said = plain_verb(gait, verb.text) or text[verb.start : verb.end]
    return said.capitalize() if verb.capital else said


def _edited(text: str, spans: Sequence[Span], edits: list[Edit]) -> tuple[str, list[Span]]:
    moved, limit = [*spans], len(text)
    for edit in sorted(edits, reverse=True):
        if edit.end <= limit:
            text, limit = text[: edit.start] + edit.text + text[edit.end :], edit.start
            moved = [Span(span.kind, _shifted(span.start, edit), _shifted(span.end, edit)) for span in moved]
    return text, moved


def _shifted(offset: int, edit: Edit) -> int:
    return offset if offset <= edit.start else max(offset, edit.end) - edit.end + edit.start + len(edit.text)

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
from bot.reading.places.moves import Move, moves_in
from bot.reading.places.phrases import Names, Stretch
from bot.reading.places.words import meanings, plain, plain_verb
from bot.reading.result import Reading
from bot.reading.text.tokens import Token, tokenize
from engine.maps.places import Place
from engine.maps.state import Terrain
from engine.orders import Order
from engine.scene import Scene

_STAND_INS = [f"Z{row}" for row in range(99, 59, -1)]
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
    places: dict[str, Place]  # by the cells that stand in for them
    typed: dict[str, str]  # what was written in place of each such cell and its preposition

    def orders(self, orders: list[Order]) -> list[Order]:
        return [self._order(order) for order in orders]

    def is_used_in(self, orders: list[Order]) -> bool:
        return any(order.cell in self.places for order in orders)

    def scene(self, scene: Scene) -> Scene:
        return replace(scene, ruling=lambda orders: self._ruled(scene, orders))

    def reading(self, reading: Reading) -> Reading | None:
        """None if no order has taken a place, so that the post is better read as it was written."""
        question = reading.question
        if not any(map(self.is_used_in, [reading.orders, *(question.options if question else [])])):
            return None
        if question:
            question = question.model_copy(update={"options": [*map(self.orders, question.options)]})
        left_out = self._as_typed(reading.left_out)
        return replace(reading, orders=self.orders(reading.orders), question=question, left_out=left_out)

    def _ruled(self, scene: Scene, orders: list[Order]) -> list[list[Order]]:
        """The rules' answer would have true cells, which the reader could not tell from other readings."""
        ruled = scene.ruling(self.orders(orders))
        return [orders] if ruled and self.is_used_in(orders) else ruled

    def _order(self, order: Order) -> Order:
        cell = self.places[order.cell].as_cell() if order.cell in self.places else order.cell
        return order.model_copy(update={"cell": cell, "text": order.text and self._as_typed(order.text)})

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
    edits, places, typed = list[Edit](), dict[str, Place](), dict[str, str]()
    for tokens, bracketed in _sentences(text):
        dashed = story and any(token.text in _DASHES for token in tokens[1:4])
        verbless = explicit or bracketed or dashed
        if not (verbless or any("verbs" in meanings(token.text) for token in tokens)):
            continue
        moves = moves_in(Stretch(tokens, names), verbless=verbless, foes=foes)
        for move, cell in zip(moves, _STAND_INS[len(places) :], strict=False):
            first, last = tokens[move.phrases[0].start], tokens[move.phrases[0].end - 1]
            stand_in = f"{plain('at', first.text if first.kind == 'word' else last.text)} {cell}"
            places[cell], typed[stand_in] = move.place, text[first.start : last.end]
            edits += _edits(move, tokens, stand_in, text)
    return Rewritten(*_edited(text, spans, edits), places, typed) if places else None


@lru_cache(64)
def _things(names: tuple[str, ...], language: str) -> Roster:
    return Roster(((name, name) for name in names), language)


def _sentences(text: str) -> Iterator[tuple[list[Token], bool]]:
    """Each with whether it opens a line of mechanics."""
    opener = ""
    for ends, group in groupby(tokenize(text), lambda token: bool(_SENTENCE_END.fullmatch(token.text))):
        tokens = [*group]
        if ends:
            opener = tokens[-1].text
        else:
            yield tokens, opener in ("[", "{", "/")


def _edits(move: Move, tokens: list[Token], stand_in: str, text: str) -> Iterator[Edit]:
    main, *others = move.phrases
    like = tokens[main.end - 1].text if tokens[main.start].kind != "word" else tokens[main.start].text
    if move.verb is None or main.start <= move.verb < main.end:
        stand_in = f"{plain('bare', like)} {stand_in}"
    elif move.gait != "aim":
        verb = tokens[move.verb]
        if said := plain_verb("walk" if move.gait == "hide" else move.gait, verb.text):
            yield Edit(verb.start, verb.end, said.capitalize() if verb.capital else said)
    yield Edit(tokens[main.start].start, tokens[main.end - 1].end, stand_in)
    for phrase in others:
        start, end = tokens[phrase.start].start, tokens[phrase.end - 1].end
        # A name stays, for a later «его» to refer to.
        is_name = phrase.place == Place(relation="to")
        start -= text[start - 1 : start] == "-"  # «отойду-ка»
        yield Edit(start, end, f"{plain('to', like)} {text[start:end]}" if is_name else "")


def _edited(text: str, spans: Sequence[Span], edits: list[Edit]) -> tuple[str, list[Span]]:
    moved, limit = [*spans], len(text)
    for edit in sorted(edits, reverse=True):
        if edit.end <= limit:
            text, limit = text[: edit.start] + edit.text + text[edit.end :], edit.start
            moved = [Span(span.kind, _shifted(span.start, edit), _shifted(span.end, edit)) for span in moved]
    return text, moved


def _shifted(offset: int, edit: Edit) -> int:
    return offset if offset <= edit.start else max(offset, edit.end) - edit.end + edit.start + len(edit.text)

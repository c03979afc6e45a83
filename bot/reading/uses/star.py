"""The named moves and things that a star post has the GM's characters use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.story.deeds import Deed
from bot.reading.syntax.parsing import parse
from bot.reading.text.tokens import tokenize
from bot.reading.uses.aims import ways_to_aim
from bot.reading.uses.finding import Certainty, Found, span_of, uses_in
from bot.reading.uses.words import named_in
from engine.orders import Order
from engine.scene import Scene

_Aimed = tuple[Found, list[list[Order]]]  # a use, and the ways to aim it


@dataclass(frozen=True)
class ToldUse:
    name: str
    orders: list[Order]  # none if the post may mean a use, and is not sure enough to play it
    unclear: bool


def uses_told(
    text: str, spans: Sequence[Span], scenes: Sequence[Scene], deeds: list[Deed], language: str, system: str
) -> Iterator[ToldUse]:
    """`deeds` say who acts in each clause."""
    read: dict[object, list[_Aimed]] = {}
    for scene in scenes:
        # Twins are read once.
        alike = scene.usables, tuple(figure.foe for figure in scene.figures)
        if alike not in read:
            read[alike] = _uses_open_to(scene, text, spans, language, system)
        for use, ways in reversed(read[alike]):
            usable = use.named.usables[0]
            holders = [other.author for other in scenes if usable in other.usables]
            deed = _deed_at(use, deeds)
            if not usable.held or not _is_users(scene.author, holders, use, deed):
                continue
            orders = _aimed_by(deed, ways[0]) if usable.aim == "foe" else ways[0]
            is_sure = deed.who.sure if deed and scene.author in deed.who.names else len(holders) == 1
            plain = use.certainty == Certainty.SURE and is_sure and len(ways) == len(use.named.usables) == 1
            if plain or (use.certainty > Certainty.MENTIONED and not usable.is_thing):
                yield ToldUse(scene.author, orders, unclear=not plain)
            elif use.verb or not usable.is_thing:
                yield ToldUse(scene.author, [], unclear=True)
            else:
                continue
            break


def _uses_open_to(scene: Scene, text: str, spans: Sequence[Span], language: str, system: str) -> list[_Aimed]:
    if not any(named.usables[0].held for named in named_in(tokenize(text), scene.usables, language)):
        return []
    post = parse(text, spans, ReadContext(scene, language, system))
    found = uses_in(post, language, by_anyone=True)
    return [(use, ways_to_aim(use, use.named.usables[0], post)) for use in found]


def _deed_at(use: Found, deeds: list[Deed]) -> Deed | None:
    """The one told in its clause, or else the last before it in its sentence."""
    clause = use.clauses[-1]
    earlier = [deed for deed in deeds if clause.sentence.start <= deed.start < span_of(clause).stop]
    return max(earlier, key=lambda deed: deed.start, default=None)


def _is_users(name: str, holders: list[str], use: Found, deed: Deed | None) -> bool:
    """A named move may be told with no doer: «огненная волна катится по залу»."""
    if deed and not set(deed.who.names).isdisjoint(holders):
        return name in deed.who.names
    subject = use.clauses[-1].agent
    if subject is not None and subject.kind == "name":
        return name == next((holder for holder in holders if holder in subject.names), None)
    return not use.named.usables[0].is_thing and name == holders[0]


def _aimed_by(deed: Deed | None, orders: list[Order]) -> list[Order]:
    """The story knows whom «тебя» means."""
    if deed is None or not deed.targets or orders[0].target or orders[0].cell:
        return orders
    return [orders[0].model_copy(update={"target": name}) for name in deed.targets]

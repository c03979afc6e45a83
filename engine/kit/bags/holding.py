"""What characters and the party carry.

A rule that uses a thing up needs only `carried`, `spelling` and `spend`.
"""

from dataclasses import dataclass, field
from typing import Any

from engine.command import Shortcut
from engine.game import Character, Game
from engine.kit.bags.state import MOST_KINDS, MOST_OF_A_KIND, Lot, Pile, Stash
from engine.model import Record, Refusal, fold
from engine.secrecy import redacted
from engine.turn import Turn

Holder = Character | Stash


@dataclass
class Goods:
    """Things on their way from one holder to another."""

    thing: str
    count: int  # of plain things or coins
    gear: list[Record] = field(default_factory=list)  # and the pieces that have figures


class BagRules:
    """A system whose sheets hold gear or money extends this, so that those are the bag and not its twin."""

    coins: tuple[str, ...] = ()  # by their canonical names, which the vocabulary has as `values.coins`
    tallies: tuple[str, ...] = ("bag",)  # the fields of a sheet that change as things change hands
    kinds: tuple[str, ...] = ("item",)  # of the library's entries that are things

    def on_sheet(self, game: Any, character: Any) -> dict[str, int]:
        """The gear and money that the system keeps itself."""
        return {}

    def pieces(self, character: Any) -> list[str]:
        """The names that tell one piece of gear from its like."""
        return []

    def make(self, game: Any, lot: Lot) -> Goods:
        """New things from the GM, with whatever figures the library gives them."""
        return Goods(lot.thing, lot.count)

    def take(self, turn: Turn[Any], character: Any, lot: Lot) -> Goods:
        """Takes off the sheet what `on_sheet` or `pieces` has."""
        raise NotImplementedError

    def put(self, turn: Turn[Any], character: Any, goods: Goods) -> int:
        """Puts on the sheet what belongs there. Returns how many plain things that leaves for the bag."""
        return goods.count

    def strip(self, turn: Turn[Any], character: Any) -> list[Goods]:
        """Takes all that can be taken off the sheet of one who has fallen."""
        return []

    def restore(self, turn: Turn[Any], character: Any, pile: Pile) -> None:
        """Gives one who has been revived what is left of their pile."""
        for thing, count in pile.things.items():
            character.bag[thing] = min(MOST_OF_A_KIND, character.bag.get(thing, 0) + count)

    def is_shop_open(self, game: Any) -> bool:
        return False

    def shop(self, game: Any, character: Any) -> dict[str, list[Shortcut]]:
        """The deals that a player may make now, by section. Empty while there is no shop."""
        return {}


def carried(rules: BagRules, game: Game[Any], holder: Holder) -> dict[str, int]:
    """How many of each thing, the system's own gear and money included. `rules` is `Ruleset.bags`."""
    if isinstance(holder, Stash):
        return holder.contents
    things = rules.on_sheet(game, holder)
    return things | {thing: count + things.get(thing, 0) for thing, count in holder.bag.items()}


def spelling(things: dict[str, int], thing: str) -> str | None:
    """The thing as the bag spells it, or None if it has none."""
    return next((name for name in things if fold(name) == fold(thing)), None)


def spend(turn: Turn[Any], character: Character, thing: str) -> None:
    """Uses one up without a word, or refuses."""
    take(turn, character, Lot(thing=thing))


def take(turn: Turn[Any], holder: Holder, lot: Lot) -> Goods:
    """Plain things go before gear of the same name."""
    rules = turn.ruleset.bags
    things = carried(rules, turn.game, holder)
    if isinstance(holder, Character):
        things = dict.fromkeys(rules.pieces(holder), 1) | things
    thing = spelling(things, lot.thing) or lot.thing
    if things.get(thing, 0) < lot.count:
        raise _lack(holder, Lot(thing=thing, count=lot.count), things.get(thing, 0))
    plain = _plain_things(holder)
    count = min(lot.count, plain.get(thing, 0))
    if count:
        plain[thing] -= count
        if not plain[thing]:
            del plain[thing]
    if count == lot.count:
        return Goods(thing, count)
    if isinstance(holder, Character):
        goods = rules.take(turn, holder, Lot(thing=thing, count=lot.count - count))
        return Goods(goods.thing, goods.count + count, goods.gear)
    places = [place for place, piece in enumerate(holder.gear) if piece["name"] == thing]
    return Goods(thing, count, [holder.gear.pop(place) for place in places[: lot.count - count][::-1]])


def put(turn: Turn[Any], holder: Holder, goods: Goods) -> None:
    if isinstance(holder, Character):
        count = turn.ruleset.bags.put(turn, holder, goods)
    else:
        count = goods.count
        holder.gear += goods.gear
    plain = _plain_things(holder)
    thing = spelling(plain, goods.thing) or goods.thing
    if count:
        plain[thing] = plain.get(thing, 0) + count
    if plain.get(thing, 0) > MOST_OF_A_KIND:
        raise Refusal("too-many-things", thing=thing, limit=MOST_OF_A_KIND)
    if len(plain) + (len(holder.gear) if isinstance(holder, Stash) else 0) > MOST_KINDS:
        raise Refusal("bag-full", limit=MOST_KINDS)


def _plain_things(holder: Holder) -> dict[str, int]:
    return holder.bag if isinstance(holder, Character) else holder.things


def _lack(holder: Holder, wanted: Lot, has: int) -> Refusal:
    if isinstance(holder, Character):
        return Refusal("lacks-thing", name=holder.name, lot=wanted, **redacted(holder, has=has))
    return Refusal("lacks-thing", name=None, lot=wanted, has=has)

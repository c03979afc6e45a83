"""A typed list of things as lots: «+2 аптечки, 15 крон, -верёвку»."""

import re
from collections.abc import Iterable

from bot.chat.bags import thing_names
from bot.chat.commands.arguments import unquoted
from bot.chat.visit import Visit
from engine import limits, views
from engine.commands.bags import ruled_things
from engine.kit.bags.holding import Holder, carried
from engine.kit.bags.state import Lot, read_lot
from engine.model import Refusal, fold
from engine.views.bags import shows_bag

MINUS = "‐‑–—−-"  # the hyphen comes last, for a character class
_QUOTED = r"«[^«»]*»|\"[^\"]*\""
# A sign starts an item unless only a number follows, as in «меч +1» and «стрелы — 20».
_BREAK = rf"[;\n]|(?<!\d),|,(?!\d)|(?<=\s)(?=[+{MINUS}](?!\s*\d+\s*(?:[,;\n]|$|[xх×]\s*\d)))"


def read_lots(visit: Visit, text: str, holder: Holder | None, *, giving: bool = False) -> list[Lot]:
    """A sign holds until the next one. What is removed or given is looked for in the holder's bag."""
    held = held_by(visit, holder) if holder is not None else {}
    lots: list[Lot] = []
    removing = False
    for item in _items(visit, text, held):
        if item[0] in f"+{MINUS}":
            removing, item = item[0] != "+", item[1:].strip()
        if not item:
            raise Refusal("sign-alone")
        if (removing or giving) and held and visit.words.meaning("bag", item) == "all":
            everything = carried(visit.ruleset.bags, visit.game, holder) if holder else {}
            lots += [
                Lot(thing=name, count=-count if removing else count) for name, count in everything.items()
            ]
            continue
        lot = _held_lot(visit, item, held) if removing or giving else _new_lot(visit, item, held, lots)
        lots.append(Lot(thing=lot.thing, count=-lot.count if removing else lot.count))
    return lots


def without_reason(visit: Visit, text: str) -> tuple[str, str]:
    """«+15 крон за квест» is money and its reason. «Награда за голову» is one thing."""
    words = text.split(" ")
    for place in range(2, len(words) - 1):
        paid = visit.words.meaning("money", words[place - 1]) or _coin(visit, words[place - 1])
        if paid and visit.words.meaning("bag", words[place]) == "for":
            reason, *others = re.split(r"[,;\n]|\s(?=\+)", " ".join(words[place:]), maxsplit=1)
            return ", ".join([" ".join(words[:place]), *others]), reason
    return text, ""


def parted(visit: Visit, text: str) -> list[str]:
    """By its commas and its «и»."""
    return _split(text, f",|{_joiner(visit)}")


def held_by(visit: Visit, holder: Holder) -> dict[str, int]:
    rules = visit.ruleset.bags
    pieces = [] if holder is visit.game.bag else rules.pieces(holder)
    things = carried(rules, visit.game, holder)
    return things | {piece: 1 for piece in pieces if piece not in things}


def known_things(visit: Visit, *, secret_too: bool) -> list[str]:
    """The library's first, and then what the table carries, so that all bags spell a thing alike."""
    game = visit.game
    open_bags = [own.bag for own in game.characters.values() if shows_bag(game, own, views.TABLE)]
    entries = ruled_things(game, visit.ruleset, secret_too=secret_too)
    return [*entries, *game.bag.things, *(thing for bag in open_bags for thing in bag)]


def _name_of(visit: Visit, lot: Lot, known: Iterable[str], *, counted_first: bool) -> str:
    if coin := _coin(visit, lot.thing):
        return coin
    same = thing_names.same_thing(lot.thing, known)
    if not same and visit.words.meaning("money", lot.thing):
        return lot.thing.lower()  # money is only ever named with a count, so it stays as first typed
    return same or thing_names.plain_name(lot.thing, lot.count, counted_first=counted_first)


def spellings(visit: Visit, lots: list[Lot]) -> dict[str, str]:
    """For things that the GM wrote on a sheet or in a pack, as in «15 крон»: how bags spell each."""
    known = known_things(visit, secret_too=True) if lots else []
    names: dict[str, str] = {}
    for lot in lots:
        if lot.thing not in names:
            names[lot.thing] = _name_of(visit, lot, [*known, *names.values()], counted_first=lot.count > 1)
    return names


def _items(visit: Visit, text: str, held: dict[str, int]) -> list[str]:
    items = []
    for part in _split(text, _BREAK):
        whole = thing_names.same_thing(part.lstrip(f"+{MINUS} "), held)
        items += [part] if whole else _split(part, _joiner(visit))
    if len(items) > limits.LIST_ITEMS:
        raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
    return items


def _joiner(visit: Visit) -> str:
    joiners = "|".join(word for word, meaning in visit.words.spellings("bag").items() if meaning == "and")
    return rf"\s(?:{joiners})(?!\S)"


def _split(text: str, pattern: str) -> list[str]:
    """Never inside quotes."""
    masked = re.sub(_QUOTED, lambda quote: "_" * len(quote[0]), text)
    cuts = [0, *(end for cut in re.finditer(pattern, masked, re.IGNORECASE) for end in cut.span()), len(text)]
    parts = (
        " ".join(text[start:end].split()).rstrip(".!")
        for start, end in zip(cuts[::2], cuts[1::2], strict=True)
    )
    return [part for part in parts if part]


def _counted(visit: Visit, item: str) -> tuple[Lot, bool]:
    """The lot as typed, and whether its count came first."""
    if unquoted(item) != item:
        lot = read_lot(f"1 {unquoted(item)}")
        return lot, False
    words = [word for word in item.split() if visit.words.meaning("bag", word.rstrip(".")) != "pieces"]
    if len(words) > 1:
        words[0] = visit.words.meaning("bag-numbers", words[0]) or words[0]
    lot = read_lot(text := " ".join(words))
    return Lot(thing=unquoted(lot.thing), count=lot.count), not text.startswith(lot.thing)


def _new_lot(visit: Visit, item: str, held: dict[str, int], earlier: list[Lot]) -> Lot:
    known = [*known_things(visit, secret_too=visit.by_gm), *held, *(lot.thing for lot in earlier)]
    lot, counted_first = _counted(visit, item)
    if whole := next((name for name in known if fold(name) == fold(item) and name not in held), None):
        return Lot(thing=whole)
    return Lot(thing=_name_of(visit, lot, known, counted_first=counted_first), count=lot.count)


def _held_lot(visit: Visit, item: str, held: dict[str, int]) -> Lot:
    if whole := next((name for name in held if fold(name) == fold(item)), None):
        return Lot(thing=whole)
    first, _, rest = item.partition(" ")
    everything = bool(rest) and visit.words.meaning("bag", first) == "all"
    lot, counted_first = _counted(visit, rest if everything else item)
    thing = _coin(visit, lot.thing) or thing_names.held_thing(lot.thing, held)
    thing = thing or thing_names.plain_name(lot.thing, lot.count, counted_first=counted_first)
    return Lot(thing=thing, count=held.get(thing, 1) if everything else lot.count)


def _coin(visit: Visit, thing: str) -> str | None:
    coin = visit.words.meaning("values.coins", thing)
    return coin if coin in visit.ruleset.bags.coins else None

"""/bag, /give and /loot."""

import re

from bot.chat.bags import lists, loot, thing_names
from bot.chat.commands import arguments
from bot.chat.keyboards import Keyboards, rows
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from engine import limits, views
from engine.commands.bags import ChangeBag, GiveThings
from engine.game import Character
from engine.model import Refusal
from engine.views.bags import BagShown, lots_of, shows_bag

_SIGN = re.compile(rf"\+|(?<![^\s:,;])[{lists.MINUS}]")
_LONGEST_NAME = 4  # words


async def bag(visit: Visit, args: str) -> None:
    if not _SIGN.search(args):
        names, store = _holders(visit, args, signed=False)
        _show(visit, [visit.game.character(name) for name in names], store=store)
        return
    first, *more = [_change(visit, part) for part in _by_holder(visit, args)]
    visit.play(first.model_copy(update={"more": more}))


async def give(visit: Visit, args: str) -> None:
    if not args:
        visit.explain("give")
        return
    takers, text = _takers(visit, args)
    giver, text = _giver(visit, text)
    if giver and not visit.by_gm and giver.owner != visit.author.id:
        raise Refusal("not-your-bag", name=giver.name)
    if lots := lists.read_lots(visit, text, giver or visit.game.bag, giving=True):
        name = giver.name if giver else None
        visit.play(GiveThings(giver=name, from_store=giver is None, takers=takers, lots=lots))
    else:
        visit.explain("give")


async def show_loot(visit: Visit, _: str) -> None:
    if not visit.game.piles:
        raise Refusal("no-loot")
    loot.offer(visit)


async def show_own(visit: Visit, _: str) -> None:
    _show(visit, [], store=False)


def _by_holder(visit: Visit, args: str) -> list[str]:
    """«Маша +фляга; Артём +топор» changes two bags."""
    parts: list[str] = []
    for piece in re.split(r"(?<=[;,\n])", args):
        sign = _SIGN.search(piece)
        head = piece[: sign.start()].strip(" :") if sign else ""
        if not parts or (head and _SIGN.search(parts[-1]) and _names_holders(visit, head)):
            parts.append("")
        parts[-1] += piece
    if len(parts) > limits.LIST_ITEMS:
        raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
    return parts


def _names_holders(visit: Visit, text: str) -> bool:
    names, rest = arguments.several_names(visit, text)
    return _means_store(visit, text) or bool(names and not rest)


def _holders(visit: Visit, text: str, *, signed: bool) -> tuple[list[str], bool]:
    """The characters named, and whether the party's store is among them."""
    parts = lists.parted(visit, text.strip(" :,.\n"))
    others = [part for part in parts if not _means_store(visit, part)]
    store = others != parts
    names, rest = arguments.several_names(visit, ", ".join(others) if store else text)
    if rest := rest.strip(" ,.;:\n"):
        if signed or (not names and rest.istitle()):
            arguments.one_name(visit, arguments.without_joiners(visit, rest))
        raise Refusal("bag-needs-sign", text=rest[:60])
    return names, store


def _change(visit: Visit, text: str) -> ChangeBag:
    sign = next(_SIGN.finditer(text))
    names, store = _holders(visit, text[: sign.start()], signed=True)
    if not (names or store or visit.character) and visit.by_gm:
        raise Refusal("whose-bag")
    owners = [visit.game.character(name) for name in names]
    if others := [owner.name for owner in owners if owner.owner != visit.author.id and not visit.by_gm]:
        raise Refusal("not-your-bag", name=others[0])
    holder = owners[0] if owners else visit.game.bag if store else visit.character
    things, reason = lists.without_reason(visit, text[sign.start() :])
    return ChangeBag(names=names, store=store, lots=lists.read_lots(visit, things, holder), reason=reason)


def _show(visit: Visit, named: list[Character], *, store: bool) -> None:
    game = visit.game
    own = [character for character in game.players if character.owner == visit.author.id]
    owners = [] if store else named or own or game.players
    if any(character not in views.visible(game, visit.viewer) for character in named):
        raise Refusal("hidden-sheet")
    if closed := [character.name for character in named if not shows_bag(game, character, visit.viewer)]:
        raise Refusal("bag-is-secret", name=closed[0])
    lines = [
        BagShown(name=owner.name, lots=lots_of(game, owner))
        for owner in owners
        if shows_bag(game, owner, visit.viewer)
    ]
    lines.append(BagShown(name=None, lots=lots_of(game, game.bag)))
    hint = [] if any(line.lots for line in lines) else [visit.texts.say("usage-bag")]
    visit.answer("\n".join([*map(visit.texts.fact, lines), *hint]), _keyboard(visit, owners))


def _keyboard(visit: Visit, owners: list[Character]) -> Keyboard:
    game, keyboards = visit.game, Keyboards(visit.table, visit.texts)
    buttons = [keyboards.named("loot")] if game.piles else []
    if len(owners) == 1 and (owner := owners[0]).owner is not None and owner.status != "dead":
        if game.rules.bags == "players":
            buttons += [keyboards.named("hand", owner)] if lots_of(game, owner) else []
            buttons += [keyboards.named("fetch", owner)] if game.bag.contents else []
        buttons += [keyboards.named("shop")] if visit.ruleset.bags.shop(game, owner) else []
    return rows(buttons)


def _means_store(visit: Visit, text: str) -> bool:
    return visit.words.meaning("bag", text.strip(" :,.")) == "party"


def _takers(visit: Visit, text: str) -> tuple[list[str], str]:
    """They come first or, as in «аптечку Артёму», last. Nobody stands for the party's store."""
    gaps = [gap.span() for gap in re.finditer(r"\s+|$", text)]
    for start, end in gaps[:2]:
        if _means_store(visit, text[:start]):
            return [], text[end:]
    first, own = text.split()[0], visit.character
    if own and visit.words.meaning("bag", first) == "me":
        return [own.name], text.removeprefix(first)
    names, rest = arguments.several_names(visit, text, joined=True)
    # «Все кроны Артёму» names no takers at its start.
    at_start = names and not arguments.means_everyone(visit.words, first)
    last = None if at_start else _last_takers(visit, text, gaps)
    if last is None and not names:
        if own and thing_names.held_thing(text, lists.held_by(visit, own)):
            raise Refusal("give-to-whom")
        arguments.one_name(visit, first)
    return last or (names, rest.lstrip(" :,"))


def _last_takers(visit: Visit, text: str, gaps: list[tuple[int, int]]) -> tuple[list[str], str] | None:
    for start, end in gaps[-_LONGEST_NAME - 1 : -1]:
        if visit.words.meaning("bag", text[:start].split()[-1]) == "from":
            return None
        if _means_store(visit, text[end:]):
            return [], text[:start]
        names, rest = arguments.several_names(visit, text[end:])
        if names and not rest.strip(" ."):
            return names, text[:start]
    return None


def _giver(visit: Visit, text: str) -> tuple[Character | None, str]:
    """«…из отряда», «…от Маши», or else the sender. None is the store, which is all that a GM has."""
    own, words = visit.character, text.split(" ")
    if own is None and not visit.by_gm:
        raise Refusal("no-character", gm=False)
    if own and thing_names.same_thing(text, lists.held_by(visit, own)):
        return own, text
    for place in reversed(range(1, len(words) - 1)[-_LONGEST_NAME:]):
        if visit.words.meaning("bag", words[place]) == "from":
            things, source = " ".join(words[:place]), " ".join(words[place + 1 :])
            if _means_store(visit, source):
                return None, things
            names, rest = arguments.leading_names(visit, source, 1)
            if names and not rest.strip(" ."):
                return visit.game.character(names[0]), things
    return own, text

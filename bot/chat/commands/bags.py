"""/bag, /give and /loot."""

import re

from bot.chat import bags_lists, bags_names, loot
from bot.chat.commands import arguments
from bot.chat.keyboards import Keyboards, rows
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from engine import views
from engine.commands.bags import ChangeBag, GiveThings
from engine.game import Character
from engine.model import Refusal
from engine.views.bags import BagShown, lots_of, shows_bag

_FIRST_SIGN = re.compile(rf"\+|(?<![^\s:,])[{bags_lists.MINUS}]")
_LONGEST_NAME = 4  # words


async def bag(visit: Visit, args: str) -> None:
    sign = _FIRST_SIGN.search(args)
    head, changes = (args[: sign.start()], args[sign.start() :]) if sign else (args, "")
    head = head.strip(" :,\n")
    store = _means_store(visit, head)
    names, rest = ([], "") if store else arguments.several_names(visit, head)
    if rest.strip(" ,.;:"):
        if sign or (not names and len(head.split()) == 1 and not visit.character):
            arguments.one_name(visit, rest)
        raise Refusal("bag-needs-sign", text=rest[:60])
    if not changes:
        _show(visit, [visit.game.character(name) for name in names], store=store)
        return
    if not (names or store or visit.character) and visit.by_gm:
        raise Refusal("whose-bag")
    owner = visit.game.character(names[0]) if names else visit.character
    if owner and not visit.by_gm and owner.owner != visit.author.id:
        raise Refusal("not-yours", name=owner.name)
    lots = bags_lists.read_lots(visit, changes, visit.game.bag if store else owner)
    visit.play(ChangeBag(names=names, store=store, lots=lots))


async def give(visit: Visit, args: str) -> None:
    if not args:
        visit.explain("give")
        return
    takers, text = _takers(visit, args)
    giver, text = _giver(visit, text)
    if giver and not visit.by_gm and giver.owner != visit.author.id:
        raise Refusal("not-yours", name=giver.name)
    lots = bags_lists.read_lots(visit, text, giver or visit.game.bag, giving=True)
    if not lots:
        visit.explain("give")
        return
    visit.play(
        GiveThings(giver=giver.name if giver else None, from_store=giver is None, takers=takers, lots=lots)
    )


async def show_loot(visit: Visit, _: str) -> None:
    if not visit.game.piles:
        raise Refusal("no-loot")
    loot.offer(visit)


def show_bag(visit: Visit, character: Character) -> None:
    _show(visit, [character], store=False)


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
    names, rest = arguments.several_names(visit, text)
    # «Все кроны Артёму» names no takers at its start.
    last = (
        _last_takers(visit, text, gaps)
        if not names or arguments.means_everyone(visit.words, text.split()[0])
        else None
    )
    if last is None and not names:
        arguments.one_name(visit, text.split()[0])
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
    if own and bags_names.same_thing(text, bags_lists.held_by(visit, own)):
        return own, text
    for place in reversed(range(1, len(words) - 1)):
        if visit.words.meaning("bag", words[place]) == "from":
            things, source = " ".join(words[:place]), " ".join(words[place + 1 :])
            if _means_store(visit, source):
                return None, things
            names, rest = arguments.leading_names(visit, source, 1)
            if names and not rest.strip(" ."):
                return visit.game.character(names[0]), things
    return own, text

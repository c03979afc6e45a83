"""Moves given by a command: a player's /roll and /do, and the GM's /order."""

import re
from dataclasses import replace

from bot.chat import companions, menus, moves
from bot.chat.commands import arguments
from bot.chat.commands.checks import answer_owed, roll_own
from bot.chat.visit import Visit
from bot.reading.result import Reading
from bot.reading.story.exits import split_exit
from bot.render import markup
from engine import limits, views
from engine.commands.declaring import GiveOrders, Move, RollPool
from engine.game import Character
from engine.model import Refusal
from engine.orders import SURRENDER

_MISTYPED_DICE = re.compile(r"\d*[^\W\d]\d+[\d\s+-]*")


async def roll(visit: Visit, args: str) -> None:
    """With dice after it, `find_call` has made it a /r."""
    if _MISTYPED_DICE.fullmatch(args):
        raise Refusal("bad-formula", text=args[:20], place="")
    if args and visit.by_gm and visit.character is None:
        for name in arguments.all_names(visit, args):
            visit.play(RollPool(actor=name))
        return
    character = moves.own_character(visit)
    actor = companions.actor(visit, character)
    reading = moves.read(visit, character, args, explicit=False) if args else Reading()
    move = moves.move_of(reading, visit.post_id, explicit=True, actor=actor)
    declares = bool(reading.orders or reading.question)
    if answer_owed(visit, args, only_by_label=declares):
        return
    label = markup.shorten(args, limits.TEXT_LENGTH)
    if move and declares:
        visit.play(move)
    elif args and not (visit.ruleset.rolls_first or character.in_fight):
        roll_own(visit, actor, label)
    else:
        visit.play(RollPool(actor=actor, label=label))


async def do(visit: Visit, args: str) -> None:
    if visit.by_gm and visit.character is None and not args and visit.game.fight:
        menus.choose_whom_to_order(visit)
        return
    character = moves.own_character(visit)
    if not args:
        menus.choose_own(visit, companions.in_play(visit) or [character])
        return
    reading = moves.read(visit, character, args, explicit=True)
    if move := moves.move_of(reading, visit.post_id, explicit=True, actor=companions.actor(visit, character)):
        visit.play(move)
        moves.tell_left_out(visit, reading)
    else:
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")


async def order(visit: Visit, args: str) -> None:
    """A player who has a companion or a substitute's character comes here too."""
    own = visit.game.characters_of(visit.author.id)
    if not any(character.lent for character in own):
        visit.require_gm()
    given: list[Move] = []
    for line in filter(str.strip, re.sub(r"(?<=[:,])\s*\n", " ", args).splitlines()):
        names, text = _addressees(visit, line)
        for name in names:
            character = visit.game.character(name)
            if not visit.by_gm and character not in own:
                raise Refusal("not-yours", name=name)
            if not text.strip():
                menus.show_menu(visit, character)
                return
            reading = _read_order(visit, character, text)
            move = moves.move_of(reading, 0, explicit=True, actor=name)
            if move is None:
                visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-order')}")
                return
            given.append(move)
    if given:
        visit.play(given[0] if len(given) == 1 and not visit.by_gm else GiveOrders(moves=given))
    elif visit.by_gm:
        menus.choose_whom_to_order(visit)
    else:
        await do(visit, "")


def _read_order(visit: Visit, character: Character, text: str) -> Reading:
    """The GM's word takes the GM's own characters out of a fight. A player's it can only have surrender."""
    parting, going = split_exit(text, views.scene(visit.game, character, visit.viewer))
    if going is None or not (character.owner is None or (visit.by_gm and going.action == SURRENDER)):
        return moves.read(visit, character, text, explicit=True)
    if not parting:
        return Reading([going])
    reading = moves.read(visit, character, parting, explicit=True)
    if reading.question:
        reading.question.options = [[*option, going] for option in reading.question.options]
    return replace(reading, orders=[*reading.orders, going]) if reading.orders else reading


def takes_orders(visit: Visit, head: str) -> bool:
    try:
        _addressees(visit, f"{head}:")
    except Refusal as refusal:
        return refusal.code != "no-such-name" or len(head.split()) == 1  # one word is a slip, to be told of
    return True


def _addressees(visit: Visit, line: str) -> tuple[list[str], str]:
    head, colon, text = line.partition(":")
    if colon and head.strip():
        return _named(visit, head), text
    if arguments.means_everyone(visit.words, first := line.split()[0]):
        return _named(visit, first), line.strip().removeprefix(first)
    names, text = arguments.several_names(visit, line, joined=True)
    return names or [arguments.one_name(visit, first)], text


def _named(visit: Visit, head: str) -> list[str]:
    """Here «все» are all whom the sender leads."""
    whom, spared = arguments.parted_by(visit.words, "except", head)
    if not (arguments.means_everyone(visit.words, whom) or visit.words.kind(whom) == "enemy"):
        return arguments.all_names(visit, head)
    enemies = [
        fighter for fighter in visit.game.fighters if fighter.owner is None and fighter.side == "enemy"
    ]
    led = [
        character for character in (enemies if visit.by_gm else companions.in_play(visit)) if character.active
    ]
    if not led:
        raise Refusal("no-enemies")
    spared_names = arguments.all_names(visit, spared or "")
    if not (names := [character.name for character in led if character.name not in spared_names]):
        raise Refusal("nobody-left")
    return names

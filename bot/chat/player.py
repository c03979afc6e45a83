"""The commands that anyone at the table may give."""

import re
from collections.abc import Sequence

from bot.chat import arguments
from bot.chat.cards import send_picture
from bot.chat.keyboards import ADDING, AFRESH, Keyboards
from bot.chat.visit import Handler, Visit
from bot.incoming import THE_GROUP, Person, Span
from bot.reading.posts import read_post
from bot.reading.result import Reading
from bot.render.card import card_text, sheet_text
from engine import views
from engine.commands.declaring import Ask, Declare, Move, RollPool
from engine.commands.seats import GoAway, Join, Leave
from engine.game import Character, Member
from engine.model import Refusal
from engine.orders import Manner

_DICE_NOTATION = re.compile(r"\d*[^\W\d]\d+[\d\s+-]*")


def member_of(person: Person) -> Member:
    return Member(name=person.name, username=person.username)


def own_character(visit: Visit) -> Character:
    if visit.character is None:
        raise Refusal("no-character", gm=visit.by_gm)
    return visit.character


def read(
    visit: Visit, character: Character, text: str, spans: Sequence[Span] = (), *, explicit: bool
) -> Reading:
    game = visit.game
    scene = views.scene(game, character, visit.viewer)
    return read_post(text, scene, game.rules.language, game.system, spans=tuple(spans), explicit=explicit)


def move_of(reading: Reading, post: int, *, explicit: bool, actor: str | None = None) -> Move | None:
    manner: Manner = "command" if explicit else "prose"
    if reading.question:
        return Ask(actor=actor, question=reading.question, adds=reading.adds, post=post)
    if reading.orders:
        return Declare(actor=actor, orders=reading.orders, manner=manner, adds=reading.adds, post=post)
    return RollPool(actor=actor, manner=manner) if reading.roll else None


def refuse_if_secret(visit: Visit, character: Character) -> None:
    if character.secret and not visit.private:
        raise Refusal("rolled-in-secret")


def show_menu(visit: Visit, character: Character, mode: str | None = None, group: str = "") -> None:
    refuse_if_secret(visit, character)
    if character.hidden and not visit.private:
        raise Refusal("hidden-menu", name=character.name)
    if mode is None:
        mode = AFRESH if character.orders and not views.offers(visit.game, character) else ADDING
    keyboard = Keyboards(visit.table, visit.texts).menu(character, mode, group)
    if not keyboard:
        raise Refusal(
            "nothing-to-do", name=character.name, status=character.status, fighting=character.in_fight
        )
    intent = visit.ruleset.intent(visit.game, character)
    afresh = mode == AFRESH and bool(character.orders)
    started = bool(intent.dice or intent.orders)
    text = visit.texts.say("choose", actor=character.name, intent=intent if started else None, afresh=afresh)
    visit.answer(text, keyboard)


def choose_whom_to_order(visit: Visit) -> None:
    known = views.visible(visit.game, visit.viewer)
    own = [each for each in known if each.owner is None and each.active and each.in_fight]
    own = [each for each in own if views.offers(visit.game, each, afresh=True)]
    if not own:
        visit.answer(visit.texts.say("usage-order"))
    elif len(own) == 1:
        show_menu(visit, own[0])
    else:
        visit.answer(
            visit.texts.say("whom-to-order"), Keyboards(visit.table, visit.texts).choice_of("change", own)
        )


def show_sheet(visit: Visit, character: Character) -> None:
    visit.answer(sheet_text(visit.texts, views.sheet(visit.game, character, visit.viewer)))


async def join(visit: Visit, args: str) -> None:
    if visit.author.id == THE_GROUP:
        raise Refusal("anonymous-player")
    name, settings = arguments.new_sheet(visit.words, args)
    try:
        visit.play(Join(member=member_of(visit.author), name=name, settings=settings))
    except Refusal as refusal:
        if refusal.code != "name-needed":
            raise
        visit.answer(visit.texts.say("usage-join"))
    else:
        visit.link_private_chat(visit.author.id)


async def leave(visit: Visit, _: str) -> None:
    visit.play(Leave())


async def roll(visit: Visit, args: str) -> None:
    if _DICE_NOTATION.fullmatch(args):
        raise Refusal("roll-takes-no-dice", dice=args[:20])
    if args and visit.by_gm and visit.character is None:
        visit.play(RollPool(actor=arguments.one_name(visit, args)))
        return
    reading = read(visit, own_character(visit), args, explicit=False) if args else Reading()
    visit.play(move_of(reading, visit.post_id, explicit=True) or RollPool())


async def do(visit: Visit, args: str) -> None:
    if visit.by_gm and visit.character is None and not args and visit.game.fight:
        choose_whom_to_order(visit)
    elif not args:
        show_menu(visit, own_character(visit))
    elif move := move_of(
        read(visit, own_character(visit), args, explicit=True), visit.post_id, explicit=True
    ):
        visit.play(move)
    else:
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")


async def status(visit: Visit, _: str) -> None:
    if visit.game.fight and not visit.private:
        visit.resend_card = True
        return
    text = card_text(visit.texts, views.card(visit.game, visit.viewer))
    visit.answer(text, Keyboards(visit.table, visit.texts).card() if visit.game.players else None)


async def sheet(visit: Visit, args: str) -> None:
    known = views.visible(visit.game, visit.viewer)
    if args:
        character = visit.game.character(arguments.one_name(visit, args))
        if character not in known:
            raise Refusal("hidden-sheet")
        show_sheet(visit, character)
    elif visit.character:
        show_sheet(visit, visit.character)
    elif known:
        visit.answer(
            visit.texts.say("whose-sheet"), Keyboards(visit.table, visit.texts).choice_of("sheet", known)
        )
    else:
        raise Refusal("no-party")


async def map_(visit: Visit, _: str) -> None:
    if not send_picture(visit, visit.place, visit.author.id):
        raise Refusal("no-map")


async def away(visit: Visit, args: str) -> None:
    """A player may add a reason, which the table can read for itself; a GM may name a player."""
    switched_off = visit.words.value("away", args) == "no"
    name = arguments.one_name(visit, args) if args and visit.by_gm and not switched_off else None
    visit.play(GoAway(name=name, away=False if switched_off else True if args and not name else None))


async def back(visit: Visit, args: str) -> None:
    visit.play(GoAway(name=arguments.one_name(visit, args) if args and visit.by_gm else None, away=False))


COMMANDS: dict[str, Handler] = {
    "join": join,
    "roll": roll,
    "do": do,
    "status": status,
    "sheet": sheet,
    "map": map_,
    "away": away,
    "back": back,
    "leave": leave,
}

"""The commands with which a GM runs the game."""

import re
from itertools import takewhile

from bot.chat import arguments, player
from bot.chat.visit import Handler, Visit
from bot.history import Entry, UndoRecord
from bot.reading.names import match_name
from bot.render.markup import plain
from engine import limits
from engine.command import Special
from engine.commands import fighting, keeping, pacing, seats
from engine.commands.declaring import GiveOrders, Move
from engine.commands.free_rolls import FreeRoll
from engine.keys import NO, values_of
from engine.model import Refusal, fold
from engine.scene import Figure
from engine.undo import Undo

_AMOUNT = r"[+−–-]?\s?[0-9]{1,9}"


def usage(visit: Visit, command: str) -> None:
    visit.answer(visit.texts.say(f"usage-{command}"))


async def enemy(visit: Visit, args: str) -> None:
    args, number = arguments.take_copies(visit.words, args)
    name, settings = arguments.new_sheet(visit.words, args)
    if not name:
        usage(visit, "enemy")
        return
    similar = [] if settings or visit.game.look_up("enemy", name) else _similar_enemies(visit, name)
    visit.play(keeping.AddEnemy(name=name, settings=settings, number=number, similar=similar))


def _similar_enemies(visit: Visit, name: str) -> list[str]:
    game = visit.game
    secret = [] if visit.private else game.secret_entries.get("enemy", [])
    known = [Figure(name=each) for each in game.library.get("enemy", {}) if each not in secret]
    return match_name(name, known, game.rules.language)


async def fight(visit: Visit, args: str) -> None:
    head, settings = arguments.split_settings(visit.words, args)
    names = arguments.all_names(visit, head)
    if arguments.means_everyone(visit.words, head):
        names = [name for name in names if not visit.game.characters[name].in_fight]
    visit.play(fighting.StartFight(names=names, settings=settings))


async def endfight(visit: Visit, _: str) -> None:
    visit.play(fighting.EndFight())


async def order(visit: Visit, args: str) -> None:
    moves: list[Move] = []
    for line in filter(str.strip, re.sub(r"(?<=[:,])\s*\n", " ", args).splitlines()):
        names, text = _addressees(visit, line)
        for name in names:
            character = visit.game.character(name)
            if not text.strip():
                player.show_menu(visit, character)
                return
            reading = player.read(visit, character, text, explicit=True)
            move = player.move_of(reading, 0, explicit=True, actor=name)
            if move is None:
                visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-order')}")
                return
            moves.append(move)
    if moves:
        visit.play(GiveOrders(moves=moves))
    else:
        player.choose_whom_to_order(visit)


def takes_orders(visit: Visit, head: str) -> bool:
    try:
        _addressees(visit, f"{head}:")
    except Refusal as refusal:
        return refusal.code != "no-such-name" or len(head.split()) == 1  # one word is a slip, to be told of
    return True


def _addressees(visit: Visit, line: str) -> tuple[list[str], str]:
    head, colon, text = line.partition(":")
    if colon and (arguments.means_everyone(visit.words, head) or visit.words.kind(head) == "enemy"):
        own = [each for each in visit.game.fighters if each.owner is None and each.side == "enemy"]
        if not (names := [each.name for each in own if each.active]):
            raise Refusal("no-enemies")
        return names, text
    if colon and head.strip():
        return arguments.twins(visit, head) or arguments.all_names(visit, head), text
    names, text = arguments.leading_names(visit, line, 1)
    return names or [arguments.one_name(visit, line.split()[0])], text


async def next_(visit: Visit, _: str) -> None:
    visit.play(fighting.CloseRound(insisted=True))


async def deadline(visit: Visit, args: str) -> None:
    seconds = visit.words.duration(args.removeprefix("+"))
    if not args:
        visit.answer(visit.texts.say("usage-deadline", length=visit.game.clock.length))
    elif visit.words.value("deadline", args) == NO:
        visit.play(pacing.SetDeadline(seconds=None))
    elif seconds is None:
        raise Refusal("not-a-duration", value=args[: limits.NAME_LENGTH])
    else:
        visit.play(pacing.Extend(seconds=seconds) if args[0] == "+" else pacing.SetDeadline(seconds=seconds))


async def set_(visit: Visit, args: str) -> None:
    """Players come here too, for their standing orders."""
    head, settings = arguments.sheet_settings(visit.words, args, name_first=False)
    if settings:
        visit.play(keeping.SetSheet(names=arguments.all_names(visit, head), settings=settings))
    else:
        usage(visit, "set")


async def xp(visit: Visit, args: str) -> None:
    args = " ".join(takewhile(lambda word: not visit.words.meaning("reasons", word), args.split()))
    last = re.fullmatch(rf"(?:(?P<who>.*?)[\s:=]+)??(?P<amount>{_AMOUNT})", args, re.DOTALL)
    found = last or re.fullmatch(rf"(?P<amount>{_AMOUNT})\s+(?P<who>.*)", args, re.DOTALL)
    if found is None:
        usage(visit, "xp")
        return
    amount = int(visit.words.value("xp", found["amount"]))
    visit.play(keeping.GiveXp(names=arguments.all_names(visit, found["who"] or ""), amount=amount))


async def rules(visit: Visit, args: str) -> None:
    """Anyone may read them."""
    head, settings = arguments.sheet_settings(visit.words, args, name_first=False)
    texts = visit.texts
    if head:
        raise Refusal("rules-need-sign", text=head[: limits.NAME_LENGTH])
    if not settings:
        lines = [
            texts.say("rules-line", key=each.key, value=each.value) for each in values_of(visit.game.rules)
        ]
        visit.answer("\n".join([texts.say("rules-title"), *lines, "", texts.say("usage-rules")]))
        return
    visit.play(keeping.SetRules(settings=settings))


async def words(visit: Visit, args: str) -> None:
    actions = {
        plain(visit.texts.say(f"action-{action}")): action
        for action in visit.ruleset.actions(visit.game, None)
        if visit.texts.has(f"action-{action}")
    }
    head, *rest = re.split(r"[:=]", args, maxsplit=1)
    meant = [action for name, action in actions.items() if fold(head) in (fold(name), action)]
    if not meant or not rest:
        visit.answer(visit.texts.say("usage-words", actions=list(actions)))
        return
    typed = [] if visit.words.value("words", rest[0]) == NO else rest[0].split(",")
    visit.play(keeping.SetWords(action=meant[0], words=[word.strip() for word in typed if word.strip()]))


async def pause(visit: Visit, _: str) -> None:
    visit.play(pacing.Pause())


async def resume(visit: Visit, _: str) -> None:
    assert visit.source is not None
    here = visit.source.place
    if here.chat == visit.table.place.chat and here != visit.table.place:
        visit.table.place, visit.resend_card = here, True
        visit.commit.links.append(here)
    visit.play(pacing.Resume())


async def undo(visit: Visit, _: str) -> None:
    stored = await visit.store.last_undo(visit.table.id)
    if stored is None:
        raise Refusal("nothing-to-undo", limit=limits.UNDO_STEPS)
    record = UndoRecord.model_validate_json(stored)
    since = await visit.journal(record.entry)
    rewinds = record.step.snapshot is not None
    undone = [each for each in since if each.command["kind"] != FreeRoll.kind] if rewinds else since[:1]
    command = Undo(
        step=record.step,
        secret=since[0].private,
        rolls=[roll for entry in undone for roll in entry.rolls],
        later_actors=_still_standing(since, record.entry),
    )
    visit.play(command, undoes=record.entry, rewinds=rewinds)
    visit.commit.undo_pop = True


def _still_standing(since: list[Entry], first: int) -> list[str]:
    """Whose moves came after the first entry and have not been undone already."""
    actors: dict[int, str] = {}
    for number, entry in enumerate(since[1:], first + 1):
        if entry.undoes is not None:
            last = number if entry.rewinds else entry.undoes
            actors = {at: name for at, name in actors.items() if not entry.undoes <= at <= last}
        elif entry.actor and (entry.rolls or entry.command["kind"] != "ask"):
            actors[number] = entry.actor
    return list(dict.fromkeys(actors.values()))


async def note(visit: Visit, args: str) -> None:
    if signed := re.fullmatch(r"([^+]+?)(?:\s*(\+)|\s+[-−–—])\s*(\S.*)", args, re.DOTALL):
        names, rest = arguments.leading_names(visit, signed[1], 1)
        if not names or not rest.strip(" :"):
            name = arguments.one_name(visit, signed[1].strip(" :"))
            visit.play(keeping.Note(name=name, text=" ".join(signed[3].split()), add=bool(signed[2])))
            return
    names, text = arguments.leading_names(visit, args, 1)
    if text.strip(" :+-") and args:
        name = names[0] if names else arguments.one_name(visit, args.split()[0])
        visit.play(keeping.Note(name=name, text=" ".join(text.lstrip(" :").split())))
    else:
        usage(visit, "note")


async def kick(visit: Visit, args: str) -> None:
    if args:
        visit.play(seats.Kick(name=arguments.one_name(visit, args, benched=True)))
    else:
        usage(visit, "kick")


async def reveal(visit: Visit, _: str) -> None:
    visit.play(fighting.RevealDice())


def run_special(visit: Visit, command: str, special: type[Special], args: str) -> None:
    if special.gm_only:
        visit.require_gm()
    if special.needs_arguments and not args:
        usage(visit, command)
        return
    head, settings = arguments.split_settings(visit.words, args)
    subjects, text = arguments.leading_names(visit, head, special.most_subjects)
    text = arguments.unquoted(text.strip(" :,"))
    section = f"values.{special.words_from or command}"
    meanings = [visit.words.meaning(section, word.strip(",.;:")) or word for word in text.split()]
    picture = visit.ruleset.picture(visit.game)
    visit.play(special(subjects=subjects, text=text, words=meanings, settings=settings))
    visit.show_picture = special.redraws and visit.ruleset.picture(visit.game) != picture


COMMANDS: dict[str, Handler] = {
    "enemy": enemy,
    "fight": fight,
    "order": order,
    "next": next_,
    "undo": undo,
    "endfight": endfight,
    "deadline": deadline,
    "pause": pause,
    "resume": resume,
    "xp": xp,
    "note": note,
    "words": words,
    "kick": kick,
    "reveal": reveal,
}
OPEN_COMMANDS: dict[str, Handler] = {"set": set_, "rules": rules}

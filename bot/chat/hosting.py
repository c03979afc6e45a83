"""Starting and ending a game, handing it over, and the way into the private chat."""

from bot.chat import arguments
from bot.chat.campaign import send_chronicle
from bot.chat.cards import CARD
from bot.chat.keyboards import Keyboards
from bot.chat.player import member_of
from bot.chat.visit import Handler, Visit
from bot.incoming import THE_GROUP, Person
from bot.outgoing import Button
from bot.packs.starter import starter_pack
from bot.tables import Table
from engine import limits
from engine.commands.keeping import SetRules
from engine.commands.seats import EndGame, HandOver, SwitchCoGm
from engine.model import Refusal, fold
from engine.referee import new_game
from engine.rulesets import SYSTEMS

_ID_LENGTH = 12


async def newgame(visit: Visit, args: str) -> None:
    assert visit.source is not None
    if visit.private:
        await start(visit, "")
        return
    if visit.found and not visit.game.ended:
        raise Refusal("game-is-on", name=visit.game.members[visit.game.gms[0]].name)
    head, settings = arguments.split_settings(visit.words, args)
    system = visit.words.meaning("values.newgame", head) if head else SYSTEMS[0]
    if system not in SYSTEMS:
        choices = [visit.texts.markup(visit.texts.say("system-choice", system=each)) for each in SYSTEMS]
        raise Refusal(
            "unknown-system", word=head[: limits.NAME_LENGTH], systems=visit.texts.markup("\n".join(choices))
        )

    started = new_game(system, visit.author.id, member_of(visit.author), visit.chance.secret())
    earlier = [*visit.table.earlier, visit.table.id] if visit.found else []
    game_id = visit.chance.secret()[:_ID_LENGTH]
    visit.found = Table(game_id, visit.source.place, started.game, visit.source.title, earlier=earlier)
    visit.before, visit.commit.claim = None, visit.source.place
    visit.record(started, {"kind": "new-game"}, started.game.round_key)
    visit.play(starter_pack(system, visit.game.rules.language))
    if settings:
        # Read again, now that the system's own keys are known.
        visit.play(SetRules(settings=arguments.split_settings(visit.words, args)[1]))
    visit.commit.undo_push = None
    visit.link_private_chat(visit.author.id)
    if not await visit.messenger.sees_posts(visit.place.chat):
        visit.send(visit.place, visit.texts.say("privacy-warning"))


async def start(visit: Visit, _: str) -> None:
    if visit.found and not visit.game.ended and visit.private:
        visit.answer(visit.texts.say("private-welcome", title=visit.table.title, gm=visit.by_gm))
    elif visit.private:
        link = f"https://t.me/{visit.messenger.username}?startgroup=new&admin=pin_messages"
        visit.answer(
            visit.texts.say("private-start"), [[Button(label=visit.texts.label("button-add"), url=link)]]
        )


async def secret(visit: Visit, _: str) -> None:
    if visit.private:
        await start(visit, "")
        return
    link = f"https://t.me/{visit.messenger.username}?start={visit.table.id}"
    visit.answer(
        visit.texts.say("secret-invitation"), [[Button(label=visit.texts.label("button-secret"), url=link)]]
    )


def _person(visit: Visit, args: str) -> Person | None:
    """Whom a command means: a member by name or username, a character's player, or the one replied to."""
    if not args:
        return visit.post.replied_to if visit.post else None
    members = visit.game.members
    named = [
        number
        for number, member in members.items()
        if fold(args) in (fold(member.name), fold(f"@{member.username}"))
    ]
    if len(named) != 1 and args.startswith("@"):
        raise Refusal("unknown-member", word=args[: limits.NAME_LENGTH])
    number = named[0] if len(named) == 1 else visit.game.character(arguments.one_name(visit, args)).owner
    if number is None:
        raise Refusal("unknown-member", word=args[: limits.NAME_LENGTH])
    return Person(number, members[number].name, members[number].username)


async def gm(visit: Visit, args: str) -> None:
    author, heir = visit.author, _person(visit, args)
    by_admin = author.id != visit.game.gms[0]
    if by_admin and author.id != THE_GROUP:
        is_admin = await visit.messenger.is_admin(visit.table.place.chat, author.id)
        if not is_admin:
            raise Refusal("admin-unknown" if is_admin is None else "gm-or-admin-only")
    if by_admin and (heir is None or (not args and heir.id == visit.game.gms[0])):
        heir = author
    if heir is None:
        visit.answer(visit.texts.say("usage-gm"))
        return
    visit.play(HandOver(to=heir.id, member=member_of(heir), by_admin=by_admin))
    visit.link_private_chat(heir.id)


async def cogm(visit: Visit, args: str) -> None:
    helper = _person(visit, args)
    if helper is None:
        visit.answer(
            visit.texts.say(
                "usage-cogm", names=[visit.game.members[each].name for each in visit.game.gms[1:]]
            )
        )
        return
    visit.play(SwitchCoGm(to=helper.id, member=member_of(helper)))
    visit.link_private_chat(helper.id)


async def endgame(visit: Visit, _: str) -> None:
    visit.play(EndGame())
    await send_chronicle(visit)


async def forget(visit: Visit, _: str) -> None:
    _require_head_gm(visit)
    keyboard = [[Keyboards(visit.table, visit.texts).named("forget", argument=str(visit.table.entries))]]
    visit.answer(visit.texts.say("forget-warning", games=1 + len(visit.table.earlier)), keyboard)


async def erase(visit: Visit, entries: str) -> None:
    _require_head_gm(visit)
    # The warning was about the game as it stood. Once play has gone on, a stray tap must not wipe it.
    if entries != str(visit.table.entries):
        raise Refusal("stale-button")
    visit.commit.erase = [visit.table.id, *visit.table.earlier]
    visit.send_as_is(visit.table.place, action="retire", slot=CARD)
    visit.send(visit.table.place, visit.texts.say("forgotten"))


def _require_head_gm(visit: Visit) -> None:
    if visit.author.id != visit.game.gms[0]:
        raise Refusal("head-gm-only")


OPEN_COMMANDS: dict[str, Handler] = {"secret": secret, "gm": gm}
COMMANDS: dict[str, Handler] = {"cogm": cogm, "endgame": endgame, "forget": forget}

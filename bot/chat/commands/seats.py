"""Who plays and who runs the game: /join, /leave, /away, /kick, /gm and /cogm."""

from bot.chat.commands import arguments
from bot.chat.visit import Visit
from bot.incoming import THE_GROUP, Person
from engine import limits
from engine.commands.seats import GoAway, HandOver, Join, Kick, Leave, SwitchCoGm
from engine.game import Member
from engine.model import Refusal, fold


def member_of(person: Person) -> Member:
    return Member(name=person.name, username=person.username)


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


async def away(visit: Visit, args: str) -> None:
    """A player may add a reason, which the table can read for itself; a GM may name a player."""
    switched_off = visit.words.value("away", args) == "no"
    name = arguments.one_name(visit, args) if args and visit.by_gm and not switched_off else None
    visit.play(GoAway(name=name, away=False if switched_off else True if args and not name else None))


async def back(visit: Visit, args: str) -> None:
    visit.play(GoAway(name=arguments.one_name(visit, args) if args and visit.by_gm else None, away=False))


async def kick(visit: Visit, args: str) -> None:
    if args:
        visit.play(Kick(name=arguments.one_name(visit, args, benched=True)))
    else:
        visit.explain("kick")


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

"""Who plays and who runs the game: /join, /leave, /away, /kick, /gm and /cogm."""

from bot.chat import sheet_buttons
from bot.chat.bags import lists
from bot.chat.commands import arguments, forms, heroes
from bot.chat.visit import Visit
from bot.incoming import THE_GROUP, Person
from bot.reading.lexicon.names import match_name
from engine import limits
from engine.commands.bags import ChangeBag
from engine.commands.heroes import outfit
from engine.commands.seats import GoAway, HandOver, Join, Kick, Leave, SwitchCoGm
from engine.events import Joined
from engine.game import Member
from engine.keys import NO
from engine.kit.bags.state import read_loot
from engine.model import Refusal, fold
from engine.scene import Figure
from engine.sheets import namesake

_ONLOOKERS = 20


def member_of(person: Person) -> Member:
    return Member(name=person.name, username=person.username)


async def join(visit: Visit, args: str) -> None:
    if visit.author.id == THE_GROUP:
        raise Refusal("anonymous-player")
    sheet = forms.new_sheet(visit, args, with_bag=True)
    lots = [lot for thing in sheet.things for lot in lists.read_lots(visit, thing, None)]
    spellings = lists.spellings(visit, [*map(read_loot, outfit(visit.game, sheet.name, sheet.settings))])
    member = member_of(visit.author)
    try:
        outcome = visit.play(
            Join(member=member, name=sheet.name, settings=sheet.settings, spellings=spellings)
        )
    except Refusal as refusal:
        if refusal.code != "name-needed":
            raise
        heroes.offer_heroes(visit, visit.texts.say("usage-join"))
        return
    visit.link_private_chat(visit.author.id)
    for event in outcome.events:
        if isinstance(event, Joined):
            if lots:
                visit.play(ChangeBag(names=[event.name], lots=lots))
            for remark in sheet.remarks:
                visit.add_postscript(remark)
            if "gender" not in sheet.settings:
                sheet_buttons.show_gender(visit, visit.game.character(event.name))


async def take_hero(visit: Visit, argument: str) -> None:
    await join(visit, f"hero={heroes.hero_on_button(visit, argument)}")


async def leave(visit: Visit, _: str) -> None:
    visit.play(Leave())


def _absentees(visit: Visit, args: str) -> list[str]:
    """A GM may name any players, and a player their own characters. Anything else from them is a reason."""
    if visit.by_gm:
        return arguments.all_names(visit, args)
    own = [character.name for character in visit.game.characters_of(visit.author.id)]
    names, rest = arguments.leading_names(visit, args, len(own))
    return names if {*names} <= {*own} and not rest.strip(" .") else []


def _go_away(visit: Visit, names: list[str], *, away: bool | None) -> None:
    visit.play(GoAway(name=names[0] if names else None, others=names[1:], away=away))


async def away(visit: Visit, args: str) -> None:
    if visit.words.value("away", args) == NO:
        _go_away(visit, [], away=False)
        return
    names = _absentees(visit, args)
    switches = not args or (visit.by_gm and len(names) == 1)
    _go_away(visit, names, away=None if switches else True)


async def back(visit: Visit, args: str) -> None:
    _go_away(visit, _absentees(visit, args), away=False)


async def kick(visit: Visit, args: str) -> None:
    if names := arguments.all_names(visit, args, benched=True):
        visit.play(Kick(name=names[0], others=names[1:]))
    else:
        visit.explain("kick")


def note_onlooker(visit: Visit) -> None:
    """Only the name is kept, so that the GM can hand a character to someone who has just offered to play."""
    author, known = visit.author, visit.table.onlookers
    if author.id > 0 and known.get(author.id) != (author.name, author.username):
        latest = [*known.items(), (author.id, (author.name, author.username))]
        visit.table.onlookers, visit.changed = dict(latest[-_ONLOOKERS:]), True


def _people(visit: Visit) -> list[Person]:
    people = {number: Person(number, *names) for number, names in visit.table.onlookers.items()}
    for number, member in visit.game.members.items():
        people[number] = Person(number, member.name, member.username)
    if visit.post and visit.post.replied_to:
        people[visit.post.replied_to.id] = visit.post.replied_to
    return list(people.values())


def _person(visit: Visit, args: str) -> Person | None:
    """Whom a command means: someone by name or username, a character's player, or the one replied to."""
    replied_to = visit.post.replied_to if visit.post else None
    if not args:
        return replied_to
    people, game, word = _people(visit), visit.game, args[: limits.NAME_LENGTH]
    named = [person for person in people if fold(args) in (fold(person.name), fold(f"@{person.username}"))]
    # Anyone can take a member's name, or a character's, so the table's own come first.
    sheet = namesake(game, args)
    seated = [person for person in named if person.id in game.members or person == replied_to]
    named = seated or [person for person in people if sheet and person.id == sheet.owner] or named
    if not named and not args.startswith("@"):
        owners = {character.name: character.owner for character in game.seated}
        figures = [Figure(name=str(person.id), nicknames=(person.name,)) for person in people]
        figures += [figure for figure in arguments.figures(visit) if owners[figure.name] is not None]
        found = {owners.get(name) or int(name) for name in match_name(args, figures, game.rules.language)}
        named = [person for person in people if person.id in found]
    if replied_to in named:
        return replied_to
    if len(named) != 1:
        raise Refusal("which-member" if named else "unknown-member", word=word)
    return named[0]


def with_player(visit: Visit, settings: dict[str, str]) -> tuple[dict[str, str], Member | None]:
    """The settings with the key `player` as a member's number, and that member."""
    typed = settings.get("player")
    if typed in (None, NO) or not visit.by_gm:
        return settings, None
    assert typed is not None
    meaning = visit.words.meaning("players", typed)
    if meaning == "gm":
        return settings | {"player": NO}, None
    person = visit.author if meaning == "me" else _person(visit, typed)
    if person is None:
        raise Refusal("no-value", key="player")
    if person.id == THE_GROUP:
        raise Refusal("anonymous-player")
    return settings | {"player": str(person.id)}, member_of(person)


def welcome(visit: Visit, settings: dict[str, str]) -> None:
    """Follows a command whose settings came from `with_player`."""
    if (player := settings.get("player", NO)) != NO:
        visit.link_private_chat(int(player))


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
            visit.texts.say("usage-cogm", names=[visit.game.members[gm].name for gm in visit.game.gms[1:]])
        )
        return
    visit.play(SwitchCoGm(to=helper.id, member=member_of(helper)))
    visit.link_private_chat(helper.id)

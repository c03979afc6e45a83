"""What befalls a table unasked: the bot is added or silenced, a member goes, a rule breaks."""

from bot.chat.commands.help import how_to_start
from bot.chat.privacy import address_commands
from bot.chat.visit import Visit
from bot.incoming import BotAdded, ChatMoved, MemberLeft, Place, Post, Reach, Sight
from engine.commands.pacing import SetReach
from engine.commands.seats import Depart

_FAULT_NOTICE_SECONDS = 600


async def greet(visit: Visit, added: BotAdded) -> None:
    """Running games, in whatever topic, get a `Sight` instead."""
    parts = [how_to_start(visit.texts)]
    visit.send(
        added.place, "\n\n".join(parts if added.sees_posts else [*parts, visit.texts.say("privacy-warning")])
    )
    if not added.sees_posts:
        address_commands(visit)


async def heed(visit: Visit, notice: MemberLeft | ChatMoved | Reach | Sight) -> None:
    table = visit.found
    if table is None or table.place.chat != (notice.old if isinstance(notice, ChatMoved) else notice.chat):
        return
    if isinstance(notice, MemberLeft) and notice.member in {*table.game.members} - {*table.gone}:
        table.gone.append(notice.member)
        visit.changed = True
    elif isinstance(notice, MemberLeft):
        return
    if isinstance(notice, ChatMoved):
        table.place, table.first_post = Place(notice.new), 0
        visit.commit.links.append(table.place)
        visit.changed = visit.resend_card = True
    elif table.game.ended:
        return
    elif isinstance(notice, MemberLeft):
        visit.play(Depart(member=notice.member))
    elif isinstance(notice, Sight):
        visit.changed = table.posts_hidden == notice.sees_posts
        table.posts_hidden = not notice.sees_posts
        if table.posts_hidden:
            visit.send(
                table.place,
                visit.texts.say("privacy-add-again" if notice.switched_off else "privacy-warning"),
            )
    elif notice.topic in (None, table.place.topic):
        visit.play(SetReach(reachable=notice.reachable))
        # A card edited now could not be delivered, and one edited later may be far up the chat.
        visit.keep_card = notice.reachable
        visit.resend_card = visit.changed


def report_fault(visit: Visit) -> None:
    table = visit.found
    if table is None:
        if visit.source:
            visit.answer(visit.texts.say("fault-without-game"))
        return
    clock, wake_at = table.game.clock, table.game.wake_at
    stopped = visit.source is None and wake_at is not None and wake_at <= visit.now
    if stopped:
        # Or the same fault would come back with every look at the clock.
        clock.set_paused(True, visit.now, table.game.rules)
    chatter = isinstance(visit.source, Post) and not visit.source.text.startswith("/")
    if stopped or not chatter or visit.now - table.faulted_at > _FAULT_NOTICE_SECONDS:
        table.faulted_at, visit.changed = int(visit.now), True
        visit.answer(visit.texts.say("fault", members=table.game.gms[:1], stopped=stopped, game=table.id))

"""Keeps a game from those who have left its group, whether or not Telegram has said that they left."""

from bot.chat.keyboards import Tap
from bot.chat.visit import Visit
from bot.incoming import Post, Press, Roster
from engine.model import Refusal


class NotInGroup(Refusal):
    def __init__(self, *, is_news: bool) -> None:
        super().__init__("not-in-group")
        self.is_news = is_news  # the game still counts them in


async def admit(visit: Visit) -> None:
    """A post in the group proves membership. A private message does not, nor does a button."""
    table, source = visit.found, visit.source
    if table is None or source is None:
        return
    member, known_gone = source.author.id, source.author.id in table.gone
    if isinstance(source, Press):
        in_doubt = source.place.private or known_gone or Tap.of(source.data).verb == "forget"
    else:
        in_doubt = source.place.private
        if in_doubt and _only_warns(visit, source):
            return
        if not in_doubt and source.edited_at is not None:  # reactions to old posts come as edits
            return
    if in_doubt and not await _is_member(visit, member):
        raise NotInGroup(is_news=not known_gone)
    if known_gone:
        table.gone.remove(member)
        visit.changed = True


def _only_warns(visit: Visit, post: Post) -> bool:
    """/forget shows and changes nothing. Its button erases, and that is checked wherever it is pressed."""
    return post.text.startswith("/") and visit.words.command(post.text[1:]) == "forget"


async def withhold_from_absent(visit: Visit) -> None:
    """The last GM stays on record after leaving, but gets no more of the table's secrets."""
    if visit.found is None:
        return
    own = visit.source.place.chat if visit.source else None
    for member in {message.chat for message in visit.commit.messages if message.chat > 0} - {own}:
        assert member is not None
        # Deadlines are served one by one, and must not wait for Telegram.
        if not (await _is_member(visit, member) if visit.source else member not in visit.table.gone):
            visit.commit.messages = [message for message in visit.commit.messages if message.chat != member]


async def _is_member(visit: Visit, member: int) -> bool:
    """Where Telegram does not say, the table's own record decides."""
    messenger, table = visit.messenger, visit.table
    told = await messenger.is_member(table.place.chat, member) if isinstance(messenger, Roster) else None
    return member not in table.gone if told is None else told

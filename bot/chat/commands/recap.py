"""/recap tells what has happened since the sender's last post. It reads only the end of the journal."""

from bot.chat.command_text import find_call
from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.chronicle.archive import Undoings
from bot.chronicle.posts import repeats
from bot.chronicle.prose import Editor
from bot.chronicle.recap import after_last_move, recap_lines
from bot.render.markup import shorten
from bot.store.records import Entry
from engine.views import memory

ENTRIES_READ = 300
_EXCERPT_LENGTH = 300
_ALL = "all"


def note_post(visit: Visit, entries_before: int) -> None:
    """The author has seen the game as it was. Chatter in which nothing happens writes no game."""
    table, author = visit.table, str(visit.author.id)
    seen = [entries_before, *table.gm_posts[-1:]]
    if table.last_seen.get(author) != seen:
        table.last_seen[author], visit.changed = seen, True


async def recap(visit: Visit, args: str) -> None:
    table, texts = visit.table, visit.texts
    whole = visit.words.meaning("recap", args) == _ALL
    if args and not whole:
        visit.explain("recap")
        return
    since, *posts_seen = [0] if whole else table.last_seen.get(str(visit.author.id), [0])
    first = max(since, table.entries - ENTRIES_READ)
    stored = await visit.store.journal(table.id, first, ENTRIES_READ)
    journal = dict(enumerate(map(Entry.model_validate_json, stored), first))
    moved = 0 if whole else after_last_move(journal, visit.author.id)
    news = {number: entry for number, entry in journal.items() if number >= moved}
    posts = await _story_posts(visit, max(first, moved), posts_seen)
    lines, cut = recap_lines(news, Undoings.found_in(stored, first), visit.viewer, texts, posts)

    cut = cut or first > max(since, moved)
    heading = texts.say("recap-heading", whole=whole) if lines or cut else texts.say("recap-nothing")
    keyboards = Keyboards(table, texts)
    buttons = (
        [] if whole or cut else [keyboards.button(texts.say("button-recap-all"), "recap", argument=_ALL)]
    )
    if memory.notes(visit.game, visit.viewer) or memory.clocks(visit.game, visit.viewer):
        buttons.append(keyboards.named("notes"))
    text = "\n".join([heading, *([texts.say("recap-cut")] if cut else []), *lines])
    visit.answer(text, [buttons] if buttons else None)


async def _story_posts(visit: Visit, first_entry: int, posts_seen: list[int]) -> dict[int, list[str]]:
    """The beginnings of the GMs' last few posts in the group, by the entry that each came before."""
    editor, lines = Editor(visit.game, visit.words, find_call), dict[int, list[str]]()
    ids = visit.table.gm_posts
    seen = max((ids.index(post_id) + 1 for post_id in posts_seen if post_id in ids), default=0)
    stored = [await visit.stored_post(post_id, visit.table.place) for post_id in ids[seen:]]
    told = [(post, " ".join(editor.story(post).split())) for post in stored if post]
    for at, (post, story) in enumerate(told):
        rewritten = any(repeats(newer, text, post, story) for newer, text in told[at + 1 :] if text)
        if post.entry >= first_entry and story and not rewritten:
            line = visit.texts.say("recap-post", name=post.name, text=shorten(story, _EXCERPT_LENGTH))
            lines.setdefault(post.entry, []).append(line)
    return lines

"""The part of a post that is no command: a star, a move, or neither."""

from bot.chat import companions, edits, gm_story, inline_rolls, model_calls, moves, star_posts
from bot.chat.command_text import Call
from bot.chat.commands import lifecycle
from bot.chat.in_step import in_step
from bot.chat.keyboards import Keyboards
from bot.chat.stored_posts import whole
from bot.chat.visit import Visit
from bot.incoming import Place, Post
from bot.render import markup
from bot.store.records import StoredPost
from engine import views
from engine.commands.declaring import MarkUnread, Move, Withdraw
from engine.commands.fighting import TakeBackStar
from engine.events import ReviewOpened
from engine.game import UnreadPost
from engine.model import Refusal

_EXCERPT_LENGTH = 50
# A supergroup's id is its number in links, taken from this.
_SUPERGROUPS = -(10**12)


def prose_of(stored: StoredPost, call: Call | None) -> StoredPost:
    """Without its command. It counts as a command if that is what made its move."""
    if call is None:
        return stored
    made_move = call.command in edits.MOVE_COMMANDS and bool(call.args)
    return stored.model_copy(update={"text": call.prose, "command": made_move})


async def handle_prose(
    visit: Visit, post: Post, call: Call | None, stored: StoredPost, earlier: StoredPost | None
) -> None:
    prose, earlier = prose_of(stored, call), earlier and prose_of(earlier, edits.call_in(visit, earlier))
    first, text, spans = await whole(visit, post, prose)
    text = inline_rolls.without_rolls(visit, text)
    if not text.strip() and not earlier:
        return
    if visit.by_gm and not visit.private and call is None:
        gm_story.note_story(visit, post.id, text)
    if star_posts.closes_round(visit, prose):
        if not stored.starred:
            star_posts.play_star(visit, first, text, spans, again=stored.reviewed)
            stored.reviewed = any(isinstance(event, ReviewOpened) for event in visit.events)
            stored.starred = not stored.reviewed
            if stored.reviewed:
                await model_calls.ask_about_star(visit, first, text)
        return
    if stored.reviewed and visit.by_gm and visit.game.fight:
        stored.reviewed = False
        visit.play(TakeBackStar(post=first))
        return
    character = companions.speaker(visit)
    if character is None or (earlier and earlier.acted and not edits.is_pending(visit)):
        if visit.private and not earlier:
            await lifecycle.start(visit, "")
        return

    own = [character, *(sheet for sheet in companions.in_play(visit) if sheet is not character)]
    answers = (moves.typed_answer(visit, sheet, text) for sheet in own)
    if earlier is None and (answer := next(filter(None, answers), None)):
        visit.play(answer)
        return
    await in_step()
    reading = moves.read(visit, character, text, spans, explicit=False)
    await in_step()
    told, unchanged = companions.moves_told(visit, character, first, text, spans), False
    previous = earlier or (await visit.stored_post(stored.head) if stored.head else None)
    if previous and previous.acted and not previous.command:
        _, old_text, old_spans = await whole(visit, post, previous)
        old_text = inline_rolls.without_rolls(visit, old_text)
        unchanged = reading == moves.read(visit, character, old_text, old_spans, explicit=False)
        told_before = companions.moves_told(visit, character, first, old_text, old_spans)
        told = [move for move in told if move not in told_before]

    # The last awaited move may close the round, so it goes last.
    round_key, actor = visit.game.round_key, companions.actor(visit, character)
    if told and character in views.awaited(visit.game):
        companions.play(visit, told, round_key)
        told = []
    if unchanged:
        companions.play(visit, told, round_key)
        return
    if move := moves.move_of(reading, first, explicit=False, actor=actor):
        _play_move(visit, move, first, text, alone=call is None)
        moves.tell_left_out(visit, reading)
        if reading.question and not reading.adds:
            await model_calls.ask_about_post(visit, character.name, first, text)
    elif (
        earlier
        and earlier.acted
        and (character.question or any(order.post == first for order in character.declared))
    ):
        visit.play(Withdraw(actor=actor, post=first))
    elif visit.private and not (earlier or told or visit.events or visit.postscript):
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")
    elif reading.in_character and not visit.private and not visit.by_gm:
        owing = character if told else companions.owing(visit, character)
        visit.play(MarkUnread(actor=companions.actor(visit, owing), post=_unread(visit, first, text)))
        if any(unread.id == first for unread in visit.game.characters[owing.name].unread):
            await model_calls.ask_about_post(visit, owing.name, first, text)
    companions.play(visit, told, round_key)


def _play_move(visit: Visit, move: Move, post_id: int, text: str, *, alone: bool) -> None:
    """A move that the rules refuse is still owed, and the GM's review must show that."""
    try:
        visit.play(move)
    except Refusal as refusal:
        character = companions.speaker(visit)
        owed = character and not character.orders and character in views.awaited(visit.game)
        if not (alone and owed) or visit.private or refusal.code == "too-late":
            raise
        assert character is not None
        visit.answer(visit.texts.refusal(refusal), Keyboards(visit.table, visit.texts).unread(character))
        visit.play(MarkUnread(actor=move.actor, post=_unread(visit, post_id, text), answered=True))


def _unread(visit: Visit, post_id: int, text: str) -> UnreadPost:
    excerpt = markup.shorten(" ".join(text.split()), _EXCERPT_LENGTH)
    return UnreadPost(id=post_id, excerpt=excerpt, link=link_to(visit.table.place, post_id))


def link_to(place: Place, post_id: int) -> str:
    """Only a supergroup's messages have links."""
    if place.chat > _SUPERGROUPS:
        return ""
    topic = f"{place.topic}/" if place.topic else ""
    return f"https://t.me/c/{_SUPERGROUPS - place.chat}/{topic}{post_id}"

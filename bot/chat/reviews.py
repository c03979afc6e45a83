"""Shows the review of a round, and keeps it current until the GM decides."""

from bot.chat.keyboards import Keyboards, Tap
from bot.chat.visit import Visit
from bot.incoming import Press
from bot.render.review import review_text
from engine.events import ReviewOpened
from engine.views.review import review

REVIEW = "review"


def keep_review(visit: Visit) -> None:
    place, present = visit.table.place, review(visit.game)
    earlier = review(visit.before) if visit.before and visit.changed else None
    if present is None:
        if earlier and not _was_pressed(visit):
            visit.send_as_is(place, action="retire", slot=REVIEW)
        return
    text, keyboard = review_text(visit.texts, present), Keyboards(visit.table, visit.texts).review(present)
    if any(isinstance(event, ReviewOpened) for event in visit.events):
        reply_to = visit.post.id if visit.post and visit.post.place == place else None
        visit.send_as_is(place, text=text, keyboard=keyboard, slot=REVIEW, reply_to=reply_to)
    elif earlier and earlier != present:
        visit.send_as_is(place, action="edit", text=text, keyboard=keyboard, slot=REVIEW)


def _was_pressed(visit: Visit) -> bool:
    return isinstance(visit.source, Press) and Tap.of(visit.source.data).verb in ("close", "wait")

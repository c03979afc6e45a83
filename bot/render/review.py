"""The review that a star shows before it closes a doubtful round."""

from bot.render import markup
from bot.render.texts import Texts
from engine.views.review import Review


def review_text(texts: Texts, review: Review) -> str:
    """One message, as it is edited in place. At a crowded table the clear moves give way first."""
    doubtful = [move for move in review.moves if move.doubt]
    for moves in (review.moves, doubtful):
        left_out = len(review.moves) - len(moves)
        blocks = [
            [texts.say("review-title", round=review.round)],
            [*map(texts.fact, moves), *([texts.say("review-more", number=left_out)] if left_out else [])],
            [*map(texts.fact, review.loose_ends)],
        ]
        text = "\n\n".join("\n".join(block) for block in blocks if block)
        if markup.fits(whole := f"{text}\n\n{texts.say('review-prompt')}"):
            return whole
    return markup.split(text)[0]

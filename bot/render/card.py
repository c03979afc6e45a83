"""The round card."""

from bot.render import markup
from bot.render.texts import Texts
from engine.views import Card, Row

# The card is edited in place, so it must stay one message however crowded the table is.
_INTENT_LENGTHS = (400, 60, 0)


def card_text(texts: Texts, card: Card) -> str:
    """Long orders give way first, and then the last rows. Who is awaited and the deadline always stay."""
    texts, rows = texts.briefly(), len(card.rows)
    attempts = [(length, rows) for length in _INTENT_LENGTHS] + [
        (0, fewer) for fewer in range(rows - 1, -1, -4)
    ]
    for intent_length, shown in attempts:
        if markup.fits(text := _card(texts, card, intent_length, shown)):
            return text
    return "\n".join(_footer(texts, card)[-1:])


def _card(texts: Texts, card: Card, intent_length: int, shown: int) -> str:
    title = texts.say("card-round", round=card.round) if card.round else texts.say("card-no-fight")
    blocks = [[title, *map(texts.line, card.headlines)]]
    for side in ("party", "enemy"):
        blocks.append(
            [_row(texts, row, intent_length) for row in card.rows[:shown] if row.standing.side == side]
        )
    if shown < len(card.rows):
        blocks.append([texts.say("card-more", number=len(card.rows) - shown)])
    if not card.rows:
        blocks.append([texts.say("card-empty")])
    blocks.append(_footer(texts, card))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _row(texts: Texts, row: Row, intent_length: int) -> str:
    line = texts.line(row.standing)
    if row.away:
        line = texts.say("card-away", line=texts.markup(line))
    if row.intent is None:
        doing = texts.say("card-secret")
    elif row.intent.dice or row.intent.orders:
        doing = texts.line(row.intent)
        if len(doing) > intent_length:
            doing = markup.escape(markup.shorten(markup.plain(doing), intent_length)) if intent_length else ""
    else:
        doing = ""
    if row.intent is not None and (row.asked or row.unread):
        doing = " · ".join(filter(None, [doing, texts.say("card-asked" if row.asked else "card-unread")]))
    return f"{line}\n{texts.say('card-doing', doing=texts.markup(doing))}" if doing else line


def _footer(texts: Texts, card: Card) -> list[str]:
    lines = [texts.say("card-bystanders", names=card.bystanders)] if card.bystanders else []
    if card.round:
        lines.append(texts.say("card-awaited", names=card.awaited))
    if card.paused:
        lines.append(texts.say("card-paused"))
    elif card.round:
        lines.append(texts.say("card-deadline", deadline=card.deadline))
    return lines

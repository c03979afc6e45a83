"""A character's sheet: who it is, what it can do, what it has, and last how it is set up."""

from bot.render import markup
from bot.render.texts import Texts
from engine.views import Sheet

# A longer description is folded, so that the figures stay on the first screen.
_OPEN_DESCRIPTION = 300


def sheet_text(texts: Texts, sheet: Sheet) -> str:
    portrait = [texts.fact(sheet.standing), *map(texts.fact, sheet.identity), *_description(texts, sheet)]
    notes = [texts.say("sheet-note", text=note) for note in sheet.notes]
    blocks = [portrait, [*map(texts.fact, sheet.lines)], [*map(texts.fact, sheet.belongings), *notes]]
    gap = "\n\n" if sheet.description or sum(map(len, blocks)) > 6 else "\n"
    text = gap.join("\n".join(block) for block in blocks if block)
    orders = [texts.say("sheet-standing-orders"), *map(texts.fact, sheet.standing_orders)]
    return f"{text}\n{markup.folded(orders)}" if sheet.standing_orders else text


def _description(texts: Texts, sheet: Sheet) -> list[str]:
    if not sheet.description:
        return []
    text = texts.say("sheet-description", text=sheet.description)
    return [markup.folded([text]) if len(sheet.description) > _OPEN_DESCRIPTION else text]

"""Events as one message: the results first, then everyone's HP, and the dice in a folded quote."""

from collections.abc import Sequence

from bot.render import markup
from bot.render.texts import Texts
from engine.model import Record


def tell(texts: Texts, events: Sequence[Record]) -> str:
    lines: list[str] = []
    details: list[str] = []
    for event in events:
        if event["kind"] == "standings":
            rows = sorted(event["rows"], key=lambda row: row["side"] != "party")
            lines += ["", *map(texts.fact, rows), ""]
        elif text := texts.fact(event):
            (details if event.get("folded") else lines).append(text)
    results = "\n".join(lines).strip()
    return "\n".join(part for part in (results, markup.folded(details) if details else "") if part)

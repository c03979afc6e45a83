"""A fight's HP by round: a strip of columns for each fighter, so that any number of them fits a phone."""

from html import escape

from bot.render.texts import Texts
from engine.model import Record

_HEIGHT = 40
_STEP = 10
_MOST_TICKS = 8
_FEWEST_SLOTS = 6  # so that a fight of one round is not one slab
# Past this many rounds the gaps between columns would be thinner than a pixel.
_MOST_SPACED = 60


def chart(standings: dict[int, list[Record]], texts: Texts) -> str:
    """`standings` holds each round's rows. Those whose HP is hidden have no strip."""
    rounds = sorted(standings)
    fighters: dict[str, dict[int, Record]] = {}
    for place, number in enumerate(rounds):
        for row in standings[number]:
            if row["hp"] is not None:
                fighters.setdefault(row["name"], {})[place] = row
    if not fighters:
        return ""
    ranked = sorted(fighters.values(), key=lambda rows: rows[max(rows)]["side"] != "party")
    strips = "".join(_strip(rows, rounds, texts) for rows in ranked)
    caption = texts.say("chronicle-chart")
    return f"<figure><figcaption>{caption}</figcaption>{strips}{_axis(rounds)}</figure>"


def _strip(rows: dict[int, Record], rounds: list[int], texts: Texts) -> str:
    last, top = rows[max(rows)], max(1, *(row["max_hp"] for row in rows.values()))
    gap = 1 if len(rounds) <= _MOST_SPACED else 0

    def column(place: int, height: float) -> str:
        return f"M{place * _STEP + gap / 2:g} {_HEIGHT}v-{height:.3g}h{_STEP - gap}V{_HEIGHT}z"

    layers = {
        "most": [column(place, _HEIGHT * row["max_hp"] / top) for place, row in rows.items()],
        "left": [
            column(place, max(2, _HEIGHT * row["hp"] / top)) for place, row in rows.items() if row["hp"] > 0
        ],
        "fallen": [column(place, 4) for place, row in rows.items() if row["hp"] <= 0],
    }
    paths = "".join(f'<path class="{name}" d="{"".join(parts)}"/>' for name, parts in layers.items() if parts)
    spoken = texts.label("chronicle-strip", name=last["name"], values=[row["hp"] for row in rows.values()])
    return (
        f'<div class="strip {escape(last["side"])}"><div><bdi>{escape(last["name"])}</bdi>'
        f"<span>{last['hp']}/{last['max_hp']}</span></div>"
        f'<svg viewBox="0 0 {_slots(rounds) * _STEP} {_HEIGHT}" preserveAspectRatio="none" role="img"'
        f' aria-label="{escape(spoken)}">{paths}</svg></div>'
    )


def _slots(rounds: list[int]) -> int:
    return max(len(rounds), _FEWEST_SLOTS)


def _axis(rounds: list[int]) -> str:
    steps = (base * 10**power for power in range(9) for base in (1, 2, 5))
    step = next(each for each in steps if len(rounds) <= each * _MOST_TICKS)
    ticks = "".join(
        f'<span style="left:{100 * (place + 0.5) / _slots(rounds):.1f}%">{number}</span>'
        for place, number in enumerate(rounds)
        if place == 0 or number % step == 0
    )
    return f'<div class="axis" aria-hidden="true">{ticks}</div>'

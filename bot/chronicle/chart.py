"""A fight's HP by round: a strip of columns for each fighter, so that any number of them fits a phone."""

from typing import NamedTuple

from engine.model import Record

_HEIGHT = 40
_STEP = 10
_MOST_TICKS = 8
_FEWEST_SLOTS = 6  # so that a fight of one round is not one slab
# Past this many rounds the gaps between columns would be thinner than a pixel.
_MOST_SPACED = 60


class Strip(NamedTuple):
    last: Record  # the fighter's last row of the standings
    hp: list[int]
    layers: dict[str, str]  # SVG paths, by their class


class Chart(NamedTuple):
    width: int
    height: int
    strips: list[Strip]
    ticks: dict[int, float]  # a round -> how far along the axis it is, in per cent


def chart(standings: dict[int, list[Record]]) -> Chart:
    """`standings` holds each round's rows. Those whose HP is hidden have no strip."""
    rounds = sorted(standings)
    fighters: dict[str, dict[int, Record]] = {}
    for place, number in enumerate(rounds):
        for row in standings[number]:
            if row["hp"] is not None:
                fighters.setdefault(row["name"], {})[place] = row
    ranked = sorted(fighters.values(), key=lambda rows: rows[max(rows)]["side"] != "party")
    gap = 1 if len(rounds) <= _MOST_SPACED else 0
    slots = max(len(rounds), _FEWEST_SLOTS)
    return Chart(slots * _STEP, _HEIGHT, [_strip(rows, gap) for rows in ranked], _ticks(rounds, slots))


def _strip(rows: dict[int, Record], gap: int) -> Strip:
    top = max(1, *(row["max_hp"] for row in rows.values()))

    def column(place: int, height: float) -> str:
        return f"M{place * _STEP + gap / 2:g} {_HEIGHT}v-{height:.3g}h{_STEP - gap}V{_HEIGHT}z"

    layers = {
        "most": [column(place, _HEIGHT * row["max_hp"] / top) for place, row in rows.items()],
        "left": [
            column(place, max(2, _HEIGHT * row["hp"] / top)) for place, row in rows.items() if row["hp"] > 0
        ],
        "fallen": [column(place, 4) for place, row in rows.items() if row["hp"] <= 0],
    }
    paths = {name: "".join(columns) for name, columns in layers.items() if columns}
    return Strip(rows[max(rows)], [row["hp"] for row in rows.values()], paths)


def _ticks(rounds: list[int], slots: int) -> dict[int, float]:
    steps = (base * 10**power for power in range(9) for base in (1, 2, 5))
    step = next(step for step in steps if len(rounds) <= step * _MOST_TICKS)
    return {
        number: round(100 * (place + 0.5) / slots, 1)
        for place, number in enumerate(rounds)
        if place == 0 or number % step == 0
    }

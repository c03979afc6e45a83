"""Each player's dice beside what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

from bot.dice.chances import decimal
from bot.render.texts import Texts
from bot.store.records import Entry
from engine.commands.free_rolls import GUEST
from engine.events import Joined
from engine.game import Character

# Of each player's kinds of dice, the most thrown.
_MOST_KINDS = 3
_ENOUGH_TO_JUDGE = 10

Tally = dict[int, Counter[int]]  # sides -> face -> times


def tally(journal: Iterable[Entry], sheets: Iterable[Character] = ()) -> dict[str | None, Tally]:
    """By player's character; None stands for all who are the GM's."""
    tallies: dict[str | None, Tally] = defaultdict(lambda: defaultdict(Counter))
    # Dice bear the name that a character was first rolled under.
    players = {sheet.dice_name or sheet.name: sheet.name for sheet in sheets if sheet.owner is not None}
    counted = set()
    for entry in journal:
        for event in entry.events:
            if event["kind"] == Joined.kind:
                players.setdefault(event["name"], event["name"])
        for roll in entry.rolls:
            if roll.secret or roll.purpose == GUEST or roll.purpose.startswith("pick:"):
                continue
            # A round that is undone and played again shows the same dice again.
            for die, face in roll.dice():
                if (die, roll.epoch) not in counted:
                    counted.add((die, roll.epoch))
                    tallies[players.get(roll.who)][roll.sides][face] += 1
    return tallies


def word_luck(
    journal: Iterable[Entry], texts: Texts, sheets: Sequence[Character], names: Collection[str] = ()
) -> str:
    """With no `names` it tells of everyone."""
    tallies = tally(journal, sheets)
    if names:
        meant = {None if sheet.owner is None else sheet.name for sheet in sheets if sheet.name in names}
        tallies = {name: kinds for name, kinds in tallies.items() if name in meant}
    if not tallies:
        return texts.say("luck-nothing")
    blocks = [texts.say("luck-head")]
    for name in sorted(tallies, key=lambda name: name is None):
        kinds = sorted(tallies[name].items(), key=lambda kind: -kind[1].total())[:_MOST_KINDS]
        lines = [_line(sides, faces, texts) for sides, faces in kinds]
        blocks.append("\n".join([texts.say("luck-name", name=name), *lines]))
    return "\n\n".join([*blocks, texts.say("luck-foot")])


def verdict(sides: int, faces: Counter[int]) -> str:
    """Fair dice stray two standard deviations from their mean about one time in twenty."""
    number = faces.total()
    excess = sum(faces.elements()) - Fraction(number * (sides + 1), 2)
    if number < _ENOUGH_TO_JUDGE:
        return "few"
    if excess**2 <= 4 * Fraction(number * (sides**2 - 1), 12):
        return "usual"
    return "high" if excess > 0 else "low"


def _line(sides: int, faces: Counter[int], texts: Texts) -> str:
    number = faces.total()
    return texts.say(
        "luck-line",
        number=number,
        sides=sides,
        mean=decimal(Fraction(sum(faces.elements()), number), 2, texts),
        expected=decimal(Fraction(sides + 1, 2), 2, texts),
        verdict=verdict(sides, faces),
        top=faces[5] + faces[6],
        expected_top=decimal(Fraction(number, 3), 1, texts),
    )

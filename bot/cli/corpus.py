"""Labelled posts: their files, their scenes, and how a reading is judged against a label."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import permutations
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.cli.rehearsal.script import statements
from engine.model import Record
from engine.orders import MOST_READINGS

Verdict = Literal["right", "tap", "astray", "silent", "wrong"]
VERDICTS: tuple[Verdict, ...] = ("right", "tap", "astray", "silent", "wrong")
Label = list[Record] | Literal["ask"]
_READYING = ("draw", "swap")  # the rules add these by themselves
_STANCES = ("dodge", "block")


class Unusable(Exception):
    """A file or a scene that cannot be scored."""


class Setup(BaseModel, frozen=True):
    """A scene: the script that sets it, and who posts next."""

    author: str
    speaker: str
    setup: tuple[str, ...]
    # A built-in scene ends with the author's roll, and its labels are strict about sequence and repeats.
    built_in: bool = False


class Case(BaseModel):
    """One line of a file. A field that is null or absent matches anything, and a list any of its values."""

    scene: str
    text: str
    expect: Label
    also: list[Label] = []
    kind: str = ""

    @property
    def labels(self) -> list[Label]:
        return [self.expect, *self.also]


class Outcome(BaseModel):
    """The part of a character's state that a post decides."""

    orders: list[Record] = []
    asked: bool = False
    options: list[list[Record]] = []


def cases_in(path: Path) -> Iterator[tuple[Case, Setup]]:
    """`path` is a file of posts, or a folder with posts.jsonl. A scenes.json beside the posts adds scenes."""
    path = path / "posts.jsonl" if path.is_dir() else path
    lines = corpus_text(path).split("\n")
    if not any(map(str.strip, lines)):
        raise Unusable(f"{path}: no posts; give one JSON object a line, with scene, text and expect")
    setups = _built_in_setups() | _setups_in(path.with_name("scenes.json"))
    for number, line in enumerate(lines, 1):
        if line.strip():
            case = parsed_json(TypeAdapter(Case), line, f"{path}:{number}")
            if case.scene not in setups:
                known = ", ".join(sorted(setups))
                raise Unusable(f"{path}:{number}: no scene {case.scene!r}; there are {known}")
            yield case, setups[case.scene]


def corpus_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise Unusable(f"{path}: cannot read it as UTF-8 text: {error}") from None


def parsed_json(shape: TypeAdapter[Any], text: str, where: str) -> Any:
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(f"{where}: {' '.join(map(str, first['loc'][:2]))} {first['msg']}") from None


def _setups_in(path: Path) -> dict[str, Setup]:
    return parsed_json(TypeAdapter(dict[str, Setup]), corpus_text(path), str(path)) if path.exists() else {}


def _built_in_setups() -> dict[str, Setup]:
    setups = {}
    for script in (files("locales") / "ru" / "scoring").iterdir():
        lines = tuple(line for _, line in statements(script.read_text("utf-8").splitlines()))
        author = lines[-1].partition(":")[0]
        setups[script.name.removesuffix(".play")] = Setup(
            author=author, speaker=author, setup=lines, built_in=True
        )
    return setups


def verdict(labels: Sequence[Label], outcome: Outcome, *, strict: bool, sequenced: bool = False) -> Verdict:
    """A question is a `tap` if one of its buttons gives the label, and else `astray`."""

    def is_labelled(orders: list[Record]) -> bool:
        wanted = (label for label in labels if label != "ask")
        return any(
            _is_same(label, orders) if strict else _is_alike(label, orders, sequenced) for label in wanted
        )

    if outcome.asked:
        if "ask" in labels:
            return "right"
        return "tap" if any(map(is_labelled, [[], *outcome.options[:MOST_READINGS]])) else "astray"
    if is_labelled(outcome.orders):
        return "right"
    return "wrong" if outcome.orders else "silent"


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _fits(wanted: Record, order: Record) -> bool:
    return all(value is None or order.get(key) in listed(value) for key, value in wanted.items())


def _is_same(label: Sequence[Record], orders: Sequence[Record]) -> bool:
    return len(label) == len(orders) and all(map(_fits, label, orders))


def _is_alike(label: list[Record], orders: list[Record], sequenced: bool) -> bool:
    orders = _tidied(orders, {action for wanted in label for action in listed(wanted["action"])})
    if sequenced:
        return _is_same(_stances_first(label), _stances_first(orders))
    return len(label) == len(orders) and any(_is_same(label, sequence) for sequence in permutations(orders))


def _stances_first(orders: list[Record]) -> list[Record]:
    return sorted(orders, key=lambda order: order["action"] not in _STANCES)


def _tidied(orders: list[Record], labelled: set[str]) -> list[Record]:
    """Without the weapon draws that the rules add, and with repeats of one order merged."""
    kept: list[Record] = []
    for order in orders:
        last = kept[-1] if kept else {}
        added = order["action"] in _READYING and order["action"] not in labelled and len(orders) > 1
        if added or order["action"] == last.get("action") == "wide_strike":
            continue
        if order.get("count") and last.get("count") and order | {"count": 0} == last | {"count": 0}:
            last["count"] += order["count"]
        else:
            kept.append(dict(order))
    return kept


def shown(label: Label) -> str:
    if label == "ask":
        return "a question"
    orders = (["/".join(map(str, listed(value))) for value in order.values() if value] for order in label)
    return ", ".join(map(" ".join, orders)) or "nothing"

"""`starpost score`: plays labelled posts at the rehearsal table and compares what the game records."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.cli.rehearsal.running import faults_counted
from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal, statements
from bot.render.texts import texts_for

# In per cent of each file's posts.
LEAST_RIGHT, MOST_WRONG = 95, 1

Verdict = Literal["right", "asked", "silent", "wrong"]


class Recorded(BaseModel):
    action: str
    target: str | None = None
    count: int | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.action, self.target, self.count) if part is not None)


Outcome = list[Recorded] | Literal["ask"]


class Case(BaseModel):
    """One line of a file. A null count or target is one that the post does not give."""

    scene: str
    text: str
    expect: Outcome


class Unusable(Exception):
    """A file or a scene that cannot be scored."""


def main(paths: Sequence[Path]) -> int:
    """0 if every file meets the bar, 1 if one does not, 2 if one cannot be read."""
    try:
        corpora = [(path, list(_cases(path))) for path in paths]
        passed = [asyncio.run(_score(path, cases)) for path, cases in corpora]
        return 0 if all(passed) else 1
    except Unusable as problem:
        print(problem, file=sys.stderr)
        return 2


def verdict(expected: Outcome, found: Outcome) -> Verdict:
    if found == "ask":
        return "right" if expected == "ask" else "asked"
    if not found:
        return "right" if expected == [] else "silent"
    if expected == "ask" or len(expected) != len(found):
        return "wrong"
    agree = (
        wanted.action == got.action
        and wanted.target in (None, got.target)
        and wanted.count in (None, got.count)
        for wanted, got in zip(expected, found, strict=True)
    )
    return "right" if all(agree) else "wrong"


def _cases(path: Path) -> Iterator[Case]:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise Unusable(f"{path}: cannot read it as UTF-8 text: {error}") from None
    if not any(map(str.strip, lines)):
        raise Unusable(f"{path}: no posts; give one JSON object a line, with scene, text and expect")
    scenes = _scenes()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            raise Unusable(
                f"{path}:{number}: {' '.join(map(str, first['loc'][:1]))} {first['msg']}"
            ) from None
        if case.scene not in scenes:
            raise Unusable(f"{path}:{number}: no scene {case.scene!r}; there are {', '.join(sorted(scenes))}")
        yield case


def _scenes() -> dict[str, str]:
    scripts = (files("locales") / "ru" / "scoring").iterdir()
    return {script.name.removesuffix(".play"): script.read_text("utf-8") for script in scripts}


async def _score(path: Path, cases: list[Case]) -> bool:
    tally: Counter[Verdict] = Counter()
    scenes = _scenes()
    for case in cases:
        found = await _play(scenes[case.scene], case.text)
        result = verdict(case.expect, found)
        tally[result] += 1
        if result != "right":
            print(f"{result}: {case.text!r}\n  expected {_shown(case.expect)}; got {_shown(found)}")
    verdicts: tuple[Verdict, ...] = ("right", "asked", "silent", "wrong")
    shares = ", ".join(f"{tally[each]} {each} ({tally[each] / len(cases):.1%})" for each in verdicts)
    print(f"{path}: {len(cases)} posts: {shares}")
    return tally["right"] * 100 >= LEAST_RIGHT * len(cases) and tally["wrong"] * 100 <= MOST_WRONG * len(
        cases
    )


async def _play(scene: str, text: str) -> Outcome:
    """The author has rolled, unless the rules allow the post only before the roll, like healing."""
    *setup, roll = statements(scene.splitlines())
    author = roll[1].partition(":")[0]
    outcome, answered = await _post([*setup, roll], author, text)
    if answered and not outcome:
        outcome, _ = await _post(setup, author, text)
    return outcome


async def _post(script: list[tuple[int, str]], author: str, text: str) -> tuple[Outcome, bool]:
    """What the game holds after the post, and whether the bot answered it."""
    failures: list[str] = []
    rehearsal = Rehearsal(Screen(texts_for("ru", None), lambda _: None, save_files=False), failures.append)
    with faults_counted(rehearsal):
        for number, statement in script:
            await rehearsal.play("scene", number, statement)
        rehearsal.sent.clear()
        await rehearsal.chat.post(author, text)
    state = await rehearsal.state()
    await rehearsal.chat.store.close()
    if failures or not state["fight"]:
        raise Unusable(f"the scene failed on {text!r}: {'; '.join(failures) or 'no fight began'}")
    sheet = state["characters"][author]
    return "ask" if sheet["asked"] else [Recorded(**order) for order in sheet["orders"]], bool(rehearsal.sent)


def _shown(outcome: Outcome) -> str:
    return "a question" if outcome == "ask" else ", ".join(map(str, outcome)) or "nothing"

"""The processor time that reading a post takes, once the vocabulary and the post's words are cached."""

import asyncio
import json
import statistics
import time
from importlib.resources import files
from pathlib import Path

from benchmarks.figures import Figure
from bot.cli.corpus import Setup, cases_in
from bot.cli.corpus_table import table_of
from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal, statements
from bot.reading.posts import read_post, warm_up
from bot.render.texts import texts_for
from engine import views
from engine.scene import Scene

_CORPUS = Path(__file__).parent.parent / "tests" / "reading" / "corpus"
_SHORT, _LONG = 400, 4000
_LONG_POSTS = 8
_REPEATS = 15
_CROWDED = ("doomsday", "technos", "styles")


async def measure() -> list[Figure]:
    stories = await asyncio.to_thread(_stories)  # a corpus table runs an event loop of its own
    scene = await _ground()
    warm_up()
    lines = [
        line for path in sorted(_CORPUS.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()
    ]
    cases = [case for case in map(json.loads, lines) if case["scene"] == "ground"]
    first = [_cost(case["text"], scene, repeats=1) for case in cases]
    warm = [_cost(case["text"], scene) for case in cases]

    # The short posts are the long ones cut in ten, so both sizes hold the same text.
    story = "\n".join(case["text"] for case in cases if case["kind"] == "literary")
    story = (story * _LONG_POSTS)[: _LONG * _LONG_POSTS]
    longs, shorts = [], []
    for start in range(0, len(story), _LONG):  # in turns, because a shared machine's speed drifts
        longs.append(_cost(story[start : start + _LONG], scene))
        shorts += [_cost(story[at : at + _SHORT], scene) for at in range(start, start + _LONG, _SHORT)]
    short, long = statistics.mean(shorts), statistics.mean(longs)
    typical = statistics.median(warm)
    return [
        Figure("Reading a post, median", f"{typical:.2f} ms", "at most 1 ms", typical <= 1),
        Figure("…95th percentile", f"{statistics.quantiles(warm, n=20)[-1]:.2f} ms"),
        Figure("…at first sight, median", f"{statistics.median(first):.2f} ms"),
        Figure(
            "Reading 4,000 characters against 400",
            f"{long:.1f} ms / {short:.1f} ms = {long / short:.1f}×",
            "at most 10",
            long <= 10 * short,
        ),
        *stories,
    ]


def _stories() -> list[Figure]:
    cases = [(case.text, table_of(setup)) for case, setup in cases_in(_CORPUS / "train-a")]
    usual = statistics.median(
        _cost(text, views.scene(table.game, table.game.character(table.setup.author)), repeats=3)
        for text, table in cases
        if 500 < len(text) < 700
    )
    story = "\n".join(text for text, _ in cases if len(text) > 500)
    posts = [story[start : start + _LONG] for start in range(0, _LONG * _LONG_POSTS, _LONG)]
    worst = max(
        _cost(post, _crowd(system), repeats=3, system=system) for system in _CROWDED for post in posts
    )
    return [
        Figure("Reading 600 characters of story, median", f"{usual:.1f} ms", "about 10 ms", usual <= 12),
        Figure("…4,000 at a table of 60, the slowest", f"{worst:.0f} ms", "about 100 ms", worst <= 120),
    ]


def _crowd(system: str) -> Scene:
    enemies = (f"Мастер: /enemy {name} x10" for name in ("Гоблин", "Орк", "Волк", "Скелет", "Бандит"))
    lines = (
        f"Мастер: /newgame {system}",
        "Артём: /join Артём",
        *enemies,
        "Мастер: /enemy Тролль x9",
        "Мастер: /fight",
    )
    game = table_of(Setup(author="Артём", speaker="Артём", setup=lines)).game
    return views.scene(game, game.character("Артём"))


async def _ground() -> Scene:
    def fail(message: str) -> None:
        raise RuntimeError(message)

    rehearsal = Rehearsal(Screen(texts_for("ru", None), lambda _: None, save_files=False), fail)
    script = (files("locales") / "ru" / "scoring" / "ground.play").read_text("utf-8")
    for number, statement in statements(script.splitlines()):
        await rehearsal.play("ground", number, statement)
    game = await rehearsal.chat.game()
    assert game
    await rehearsal.chat.store.close()
    return views.scene(game, game.character("Артём"))


def _cost(text: str, scene: Scene, repeats: int = _REPEATS, system: str = "doomsday") -> float:
    """Milliseconds, of the quickest run."""
    costs = []
    for _ in range(repeats):
        start = time.process_time()
        read_post(text, scene, "ru", system)
        costs.append(time.process_time() - start)
    return min(costs) * 1000


if __name__ == "__main__":
    print(*asyncio.run(measure()), sep="\n")

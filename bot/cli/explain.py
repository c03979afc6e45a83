"""`starpost explain`: plays a script and shows how its last post was read."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path

from bot.cli.corpus import shown
from bot.cli.rehearsal.running import faults_counted
from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal, statements
from bot.reading.explain import explanation
from bot.reading.model.interface import LanguageModel, Prompt
from bot.reading.posts import reading_of
from bot.reading.trace import watched
from bot.render.texts import texts_for
from engine.orders import Order

_NOT_ASKED = "not asked: the post is settled, or the table has not agreed with /rules model=yes"


@dataclass
class _NotingModel:
    model: LanguageModel
    answer: str = _NOT_ASKED

    @property
    def daily_calls(self) -> int:
        return self.model.daily_calls

    async def read(self, prompt: Prompt) -> dict[str, list[Order]]:
        self.answer = "the call failed"
        moves = await self.model.read(prompt)
        fields = {"action", "target", "count", "cell", "using"}
        self.answer = shown(
            [order.model_dump(include=fields) for orders in moves.values() for order in orders]
        )
        return moves


def main(path: Path, language: str, model: LanguageModel | None = None) -> int:
    """0 if the post was read, 1 if it was not or the script failed, 2 if the script cannot be read."""
    try:
        script = list(statements(path.read_text("utf-8-sig").splitlines()))
    except (OSError, UnicodeDecodeError) as error:
        print(f"{path}: cannot read it as UTF-8 text: {error}", file=sys.stderr)
        return 2
    posts = [at for at, (_, line) in enumerate(script) if _is_post(line)]
    if not posts:
        print(f"{path}: no posts; a post is a line like «Маша: бью гоблина»", file=sys.stderr)
        return 2
    return asyncio.run(_explain(path, script[: posts[-1] + 1], language, model))


def _is_post(line: str) -> bool:
    return not line.startswith("~") or line.lstrip("~ ").lower().startswith(("edit", "private"))


async def _explain(
    path: Path, script: list[tuple[int, str]], language: str, model: LanguageModel | None
) -> int:
    noting = _NotingModel(model) if model else None
    chat: list[str] = []
    screen = Screen(texts_for(language, None), chat.append, save_files=False)
    rehearsal = Rehearsal(screen, lambda failure: print(failure, file=sys.stderr), noting)
    with faults_counted(rehearsal):
        for number, line in script[:-1]:
            await rehearsal.play(str(path), number, line)
        chat.clear()
        if noting:
            noting.answer = _NOT_ASKED
        with watched() as traces:
            await rehearsal.play(str(path), *script[-1])
    await rehearsal.chat.store.close()
    print(*chat, "", sep="\n")
    if not traces:
        print(
            "The last post was not read as a move: it is a command, an answer or the GM's story.",
            file=sys.stderr,
        )
        return 1
    print(*explanation(traces[0], reading_of(traces[0])), sep="\n")
    if noting:
        print(f"Model\n  {noting.answer}")
    return int(rehearsal.failures > 0)

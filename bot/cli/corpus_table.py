"""A scene of the corpus, played once, at which any number of posts can then be tried."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from bot.chat.moves import move_of
from bot.cli.corpus import Case, Outcome, Setup, Unusable, Verdict, verdict
from bot.cli.rehearsal.running import faults_counted
from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal
from bot.reading.model.interface import LanguageModel
from bot.reading.posts import read_post
from bot.reading.result import Reading
from bot.render.texts import texts_for
from engine import views
from engine.game import Game
from engine.model import Refusal
from engine.orders import Order
from engine.referee import play
from engine.turn import Context

_COMMAND = re.compile(r"^\s*/\w", re.M)
_SEQUENCED = "technos"  # the only system in which a label's sequence matters


class CorpusTable:
    def __init__(self, setup: Setup, lines: Sequence[str]) -> None:
        self.setup, self._lines = setup, lines
        self.game, self._dice, self._now = asyncio.run(play_scene(lines))
        if setup.author not in self.game.characters:
            raise Unusable(f"a scene has no character {setup.author!r}")
        self._author = self.game.character(setup.author)
        self.scene = views.scene(self.game, self._author)
        self._outcomes: dict[str, Outcome] = {}
        self._rulings: dict[str, list[list[Order]]] = {}
        self._ruling, self.scene = self.scene.ruling, replace(self.scene, ruling=self.ruling)

    def ruling(self, orders: list[Order]) -> list[list[Order]]:
        key = repr([order.__dict__ for order in orders])
        if key not in self._rulings:
            self._rulings[key] = self._ruling(orders) or (
                self._earlier.ruling(orders) if self._earlier else []
            )
        return self._rulings[key]

    @property
    def _earlier(self) -> "CorpusTable | None":
        """A built-in scene before its roll, as the rules allow some moves, like healing, only then."""
        return _before_roll(self.setup) if self.setup.built_in and self._lines == self.setup.setup else None

    def outcome_of_post(self, text: str) -> Outcome:
        if _COMMAND.search(text):
            return self.outcome_in_chat(text)
        return self.outcome_of(read_post(text, self.scene, self.game.rules.language, self.game.system))

    def outcome_in_chat(self, text: str, model: LanguageModel | None = None) -> Outcome:
        """The slow way: the whole scene again, and then the post."""
        return self._outcome_in(game_after_post(self._lines, self.setup.speaker, text, model))

    def outcome_of(self, reading: Reading) -> Outcome:
        """What the rules make of a reading."""
        move = move_of(reading, 1, explicit=False)
        key = move.model_dump_json() if move else ""
        if key not in self._outcomes:
            context = Context(self._author.owner, self._now, int(self._now), "0" * 64, loaded=self._dice)
            try:
                played = play(self.game, move, context) if move else None
                outcome = self._outcome_in(played.game if played else self.game)
                if played and reading.orders and played.events and self._is_carried_out(played.game, outcome):
                    orders = next(iter(self.ruling(reading.orders)), reading.orders)
                    outcome = Outcome(orders=[order.model_dump() for order in orders])
            except Refusal:
                outcome = Outcome()
            if move and outcome == Outcome() and self._earlier:
                outcome = self._earlier.outcome_of(reading)
            self._outcomes[key] = outcome
        return self._outcomes[key]

    def _is_carried_out(self, game: Game[Any], outcome: Outcome) -> bool:
        """The state does not keep a move made out of combat, or one that ends a duel's exchange."""
        if self.game.fight is None or not self._author.in_fight:
            return outcome == Outcome()
        return game.fight is None or game.fight.round != self.game.fight.round

    def verdict(self, case: Case, outcome: Outcome) -> Verdict:
        return verdict(
            case.labels, outcome, strict=self.setup.built_in, sequenced=self.game.system == _SEQUENCED
        )

    def _outcome_in(self, game: Game[Any]) -> Outcome:
        return Outcome(**views.state(game)["characters"][self.setup.author])


@cache
def table_of(setup: Setup) -> CorpusTable:
    return CorpusTable(setup, setup.setup)


@cache
def _before_roll(setup: Setup) -> CorpusTable:
    return CorpusTable(setup, setup.setup[:-1])


def game_after_post(
    lines: Sequence[str], speaker: str | None, text: str, model: LanguageModel | None, *rules: str
) -> Game[Any]:
    """With no speaker the post is the GM's. The table agrees to the model, as the scene is no one's game."""
    gm = lines[0].partition(":")[0]
    changes = [f"{gm}: /rules {rule}" for rule in ("model=yes", *rules) if model]
    return asyncio.run(play_scene([*lines, *changes, f"{speaker or gm}: {text}"], model))[0]


async def play_scene(
    lines: Sequence[str], model: LanguageModel | None = None
) -> tuple[Game[Any], Mapping[str, Sequence[int]], float]:
    """The game after these lines, the dice that they left fixed, and the time."""
    failures: list[str] = []
    rehearsal = Rehearsal(
        Screen(texts_for("ru", None), lambda _: None, save_files=False), failures.append, model
    )
    rehearsal.chat.dice.seeded = Random(0)  # or a scene's wounds would differ from run to run
    with faults_counted(rehearsal):
        for number, line in enumerate(lines, 1):
            await rehearsal.play("scene", number, line)
    game = await rehearsal.chat.game()
    await rehearsal.chat.store.close()
    if failures or game is None:
        raise Unusable(f"a scene failed: {'; '.join(failures) or 'no game began'}")
    return game, rehearsal.chat.dice.loaded, rehearsal.chat.now

"""`starpost score` for a GM's star posts: does the round go as told, open a review, or belie the story?"""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter

from bot.chat.star_posts import story_of
from bot.cli.corpus import Unusable, corpus_text, listed, parsed_json, shown
from bot.cli.corpus_table import game_after_post, play_scene
from bot.reading.model.interface import LanguageModel
from bot.reading.story.star import Story
from engine import views
from engine.commands.fighting import CloseRound
from engine.game import Character, Game
from engine.orders import EVERYONE, LEAVE_FIGHT, PASS, SURRENDER, Order
from engine.referee import play
from engine.turn import Context

Verdict = Literal["as told", "review", "contradicted"]
VERDICTS: tuple[Verdict, ...] = ("as told", "review", "contradicted")
LEAST_AS_TOLD, MOST_CONTRADICTED = 1 / 2, 2 / 30

# The actions that a label stands for. Any other label is an action's own name.
_ACTIONS = {
    "defend": {"defend", "dodge", "block", "parry", "cover", "weak_block"},
    "heal": {"heal", "cure", "repair", "cast"},
    "move": {"move", "step", "run", "walk", "jump", "leap", "escape", "flee", "fall_back", "back_off"},
    "pass": {PASS, "no_defence"},
    "leave": {LEAVE_FIGHT, "retreat", "disengage"},
    "surrender": {SURRENDER},
}
_HARMLESS = {"draw", "swap", "stand", *(action for actions in _ACTIONS.values() for action in actions)} - {
    "cast"
}


class Told(BaseModel):
    action: str
    target: str | list[str] | None = None  # a list if any of them will do


class StarCase(BaseModel):
    """One line of a file. Enemies that are only scenery are left out of `expect`."""

    scene: str
    text: str
    expect: dict[str, Told | list[Told]]


class StarScene(BaseModel):
    setup: tuple[str, ...]


@dataclass(frozen=True)
class ScoredStar:
    case: StarCase
    verdict: Verdict
    moves: dict[str, list[Order]]
    doubted: list[str]
    fits: bool  # the moves are those of the label, in doubt or not
    filled_as_told: bool | None = None  # by a language model, in the review


def has_stars(path: Path) -> bool:
    """A star post's label is an object, and a player's is a list."""
    try:
        return isinstance(json.loads(next(_lines(path))[1])["expect"], dict)
    except (Unusable, StopIteration, ValueError, LookupError, TypeError):
        return False


def star_cases(path: Path) -> Iterator[tuple[StarCase, Game[Any]]]:
    """Each with the game in which it is posted."""
    return ((case, _game_after(setup)[0]) for case, setup in _cases(path))


def _cases(path: Path) -> Iterator[tuple[StarCase, tuple[str, ...]]]:
    scenes_path = _posts_file(path).with_name("scenes.json")
    scenes = parsed_json(TypeAdapter(dict[str, StarScene]), corpus_text(scenes_path), str(scenes_path))
    for where, line in _lines(path):
        case = parsed_json(TypeAdapter(StarCase), line, where)
        if case.scene not in scenes:
            raise Unusable(f"{where}: no scene {case.scene!r}; there are {', '.join(sorted(scenes))}")
        yield case, scenes[case.scene].setup


def scored_stars(path: Path, model: LanguageModel | None = None) -> list[ScoredStar]:
    scored = []
    for case, setup in _cases(path):
        before, now = _game_after(setup)
        story = story_of(before, case.text)
        star = _judged(case, _held_at_review(story, before, now), story)
        if model and star.verdict == "review":
            filled = _judged(case, game_after_post(setup, None, case.text, model, "review=always"), story)
            star = replace(filled, verdict="review", filled_as_told=filled.fits)
        scored.append(star)
    return scored


def report_stars(path: Path, stars: Sequence[ScoredStar], totals_only: bool) -> bool:
    """Prints the figures, and says whether they meet the bar."""
    for star in stars:
        if star.verdict != "as told" and not totals_only:
            expected = {name: listed(told) for name, told in star.case.expect.items()}
            print(f"{star.verdict}: {star.case.text!r}\n  expected {_shown(expected)}")
            print(f"  got {_shown(star.moves)}; in doubt: {', '.join(star.doubted) or 'nobody'}")
    tally = Counter(star.verdict for star in stars)
    shares = ", ".join(f"{tally[name]} {name} ({tally[name] / len(stars):.1%})" for name in VERDICTS)
    if filled := [star.filled_as_told for star in stars if star.filled_as_told is not None]:
        print(f"  with the model, {sum(filled)} of {len(filled)} reviews show the moves as told")
    print(f"{path}: {len(stars)} star posts: {shares}")
    return tally["as told"] >= LEAST_AS_TOLD * len(stars) and tally[
        "contradicted"
    ] <= MOST_CONTRADICTED * len(stars)


def _posts_file(path: Path) -> Path:
    return path / "posts.jsonl" if path.is_dir() else path


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    lines = enumerate(corpus_text(_posts_file(path)).split("\n"), 1)
    return ((f"{path}:{number}", line) for number, line in lines if line.strip())


@cache
def _game_after(setup: tuple[str, ...]) -> tuple[Game[Any], float]:
    game, _, now = asyncio.run(play_scene(setup))
    if game.fight is None:
        raise Unusable(f"no fight began in the scene that starts with {setup[0]!r}")
    return game, now


def _held_at_review(story: Story, before: Game[Any], now: float) -> Game[Any]:
    """There the rules have accepted or refused each move."""
    star = CloseRound(story=story.orders, unclear=story.unclear, absent=story.absent, post=1, reviews=True)
    return play(before, star, Context(before.gms[0], now, int(now), "0" * 64)).game


def _judged(case: StarCase, game: Game[Any], story: Story) -> ScoredStar:
    enemies = [fighter for fighter in game.fighters if fighter.owner is None and fighter.side == "enemy"]
    moves = {enemy.name: _move_of(enemy) for enemy in enemies}
    doubted = [
        f"{enemy.name} ({enemy.doubt.refusal or story.doubts.get(enemy.name, enemy.doubt.kind)})"
        for enemy in enemies
        if enemy.doubt
    ]
    doubted += [f"{name} (not in the fight)" for name in story.absent]
    as_told = all(is_as_told(listed(case.expect.get(name, [])), moves[name], game, name) for name in moves)
    return ScoredStar(
        case, "review" if doubted else "as told" if as_told else "contradicted", moves, doubted, as_told
    )


def _move_of(enemy: Character) -> list[Order]:
    if enemy.exit is None:
        return enemy.orders
    return [*(order for order in enemy.orders if order.action != PASS), Order(action=enemy.exit)]


def is_as_told(label: list[Told], orders: list[Order], game: Game[Any], name: str) -> bool:
    foes = {
        figure.name
        for figure in views.scene(game, game.character(name)).figures
        if figure.foe and figure.standing
    }
    if not label:
        return not orders
    if label[0].action == "attack":
        struck: set[str | None] = (
            {order.target for order in orders if order.action not in _HARMLESS} if orders else {None}
        )
        stays = all(order.action not in (LEAVE_FIGHT, SURRENDER) for order in orders)
        return stays and _is_target(label[0].target, struck, foes)
    if len(label) > 1 or label[0].action not in _ACTIONS:
        return Counter(told.action for told in label) == Counter(order.action for order in orders)
    actions = _ACTIONS[label[0].action] | (
        {PASS} if label[0].action == "defend" and game.system == "technos" else set()
    )
    aimed = {order.target or name for order in orders}
    fits = label[0].action not in ("heal", "defend") or aimed == {label[0].target or name}
    return bool(orders) and all(order.action in actions for order in orders) and fits


def _is_target(wanted: str | list[str] | None, struck: set[str | None], foes: set[str]) -> bool:
    """None among the struck is the rules' own choice."""
    if not struck or wanted is None or len(foes) == 1:
        return bool(struck)
    if wanted == EVERYONE:
        return struck in ({EVERYONE}, foes)
    return struck <= set(listed(wanted)) or (struck == {None} and foes <= set(listed(wanted)))


def _shown(moves: dict[str, list[Any]]) -> str:
    told = {name: [order.model_dump() for order in orders] for name, orders in moves.items() if orders}
    brief = {name: [{key: order[key] for key in Told.model_fields} for order in told[name]] for name in told}
    return "; ".join(f"{name}: {shown(orders)}" for name, orders in brief.items()) or "nothing"

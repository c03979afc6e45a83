"""Brings a game or an undo step that an earlier release stored up to today's format, as it is read.

An upgrade changes a plain record in place. An undo step holds only a part of a game, so any key may be
missing. A new field with a default needs no upgrade. A system upgrades its own fields in `Ruleset.upgrade`.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from engine.model import Fact, Record, plain
from engine.rulesets import ruleset_of

FORMAT = 2


class NewerFormat(Exception):
    """Stored by a later release. It must be left as it is."""


def sheets_in(game: Record) -> Iterator[Record]:
    for seats in ("characters", "bench"):
        yield from (sheet for sheet in (game.get(seats) or {}).values() if isinstance(sheet, dict))


def _mark_doubting_questions(game: Record) -> None:
    for sheet in sheets_in(game):
        question = sheet.get("question")
        if question and question.get("reason") in ("guess", "unclear"):
            question["doubts_move"] = True


# By the format that each one leaves behind.
_UPGRADES: dict[int, Callable[[Record], None]] = {1: _mark_doubting_questions}


def upgrade_game(game: Record, system: str, stored_format: int) -> Record:
    for old_format in _formats_since(stored_format):
        _UPGRADES[old_format](game)
        ruleset_of(system).upgrade(game, old_format)
    return game


def upgrade_step(step: Record, system: str, stored_format: int) -> Record:
    """`step` is a stored `undo.Step`."""
    if not _formats_since(stored_format):
        return step

    def moved(path: list[str], value: object) -> list[tuple[list[str], Any]]:
        return list(_leaves(upgrade_game(_nested(path, value), system, stored_format), len(path)))

    if snapshot := step.get("snapshot"):
        # What the old release could not store was at its default then, and must go back to that.
        step["snapshot"] = _defaults(system) | upgrade_game(snapshot, system, stored_format)
    step["overwritten"] = [leaf for path, value in step.get("overwritten", []) for leaf in moved(path, value)]
    step["added"] = [new_path for path in step.get("added", []) for new_path, _ in moved(path, None)]
    return step


@cache
def fact_defaults(kind: str, system: str | None) -> Record:
    """What a record of this kind lacks if it was stored before a field was added."""
    if system:
        ruleset_of(system)  # its classes are imported on demand
    return {
        name: plain(field.get_default(call_default_factory=True))
        for fact_type in _descendants(Fact)
        if fact_type.kind == kind
        for name, field in fact_type.model_fields.items()
        if not field.is_required()
    }


def _descendants(base: type[Fact]) -> list[type[Fact]]:
    return [found for child in base.__subclasses__() for found in (child, *_descendants(child))]


def _formats_since(stored_format: int) -> range:
    if stored_format > FORMAT:
        raise NewerFormat(f"format {stored_format}; this release reads up to {FORMAT}")
    return range(stored_format, FORMAT)


def _defaults(system: str) -> Record:
    defaults: Record = ruleset_of(system).game_type.model_construct().model_dump(mode="json")
    return defaults


def _nested(path: list[str], value: object) -> Record:
    return {path[0]: _nested(path[1:], value) if path[1:] else value}


def _leaves(record: Record, depth: int) -> Iterator[tuple[list[str], Any]]:
    for key, value in record.items():
        below = _leaves(value, depth - 1) if depth > 1 else [([], value)]
        yield from (([key, *path], leaf) for path, leaf in below)

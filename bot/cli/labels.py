"""`starpost labels BACKUP FOLDER`: the players' answers to the bot's questions, as labelled posts."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.cli.corpus import Case, Setup
from bot.store import backup_file, tables
from bot.store.backup_file import BackupError, GameLine
from bot.store.interface import WholeGame
from bot.store.records import Entry, StoredPost, post_key
from engine.commands.declaring import Answer, Ask
from engine.events import Asked, QuestionDropped
from engine.game import Character
from engine.orders import EVERYONE, Order, Question
from engine.upgrades import NewerFormat

_FIELDS = {"action", "target", "count", "cell", "using"}
_SPEAKER = "Player"


def main(backup: Path, folder: Path) -> int:
    """0 if the folder was written, 2 if not."""
    cases, scenes = list[Case](), dict[str, Setup]()
    try:
        for _, line, _ in backup_file.read_lines(backup):
            if isinstance(line, GameLine):
                for case, setup in _labelled(line.game):
                    cases.append(case)
                    scenes[case.scene] = setup
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "posts.jsonl").open("x", encoding="utf-8") as posts:
            posts.writelines(case.model_dump_json(exclude_defaults=True) + "\n" for case in cases)
        setups = {name: setup.model_dump(exclude_defaults=True) for name, setup in scenes.items()}
        (folder / "scenes.json").write_text(json.dumps(setups, ensure_ascii=False, indent=1) + "\n", "utf-8")
    except (BackupError, NewerFormat, OSError) as error:
        print(f"starpost: {error}", file=sys.stderr)
        return 2
    print(f"Labelled posts written to {folder}: {len(cases)}")
    return 0


def _labelled(stored: WholeGame) -> Iterator[tuple[Case, Setup]]:
    table = tables.decode(stored.data)
    for actor, post_id, question, orders in _answers(stored.journal):
        post = stored.posts.get(post_key(table.place, post_id))
        if post is None:
            continue
        named = dict.fromkeys(order.target for option in [*question.options, orders] for order in option)
        others = {
            name: table.game.characters.get(name) for name in named if name and name not in (actor, EVERYONE)
        }
        case = Case(
            scene=" / ".join([table.game.system, actor, *others]),
            text=StoredPost.model_validate_json(post).text,
            expect=[order.model_dump(include=_FIELDS, exclude_none=True) for order in orders],
            kind="answered",
        )
        yield case, _setup(table.game.system, actor, others)


def _answers(journal: list[str]) -> Iterator[tuple[str, int, Question, list[Order]]]:
    """Who was asked, about which post, what, and what they chose. Secret moves are left out."""
    asked: dict[int, tuple[int, Question]] = {}
    for entry in map(Entry.model_validate_json, journal):
        command = entry.command
        if entry.private or entry.actor is None:
            continue
        if command["kind"] == Ask.kind:
            for event in (event for event in entry.events if event["kind"] == Asked.kind):
                question = Question.model_validate(_without_kinds(event["question"]))
                asked[question.serial] = command.get("post", 0), question
        elif command["kind"] == Answer.kind and command.get("question", 0) in asked:
            post, question = asked.pop(command.get("question", 0))
            yield entry.actor, post, question, _chosen(question, entry)


def _without_kinds(recorded: object) -> object:
    if isinstance(recorded, dict):
        return {key: _without_kinds(value) for key, value in recorded.items() if key != "kind"}
    return [*map(_without_kinds, recorded)] if isinstance(recorded, list) else recorded


def _chosen(question: Question, answer: Entry) -> list[Order]:
    if any(event["kind"] == QuestionDropped.kind for event in answer.events):
        return []
    option, target = answer.command.get("option", 0), answer.command.get("target")  # a 0 is not stored
    return question.retargeted(option, target) if target else question.options[option]


def _setup(system: str, author: str, others: dict[str, Character | None]) -> Setup:
    """Only the names: the journal does not keep the table as it stood."""
    seats = [
        f"Friend{number}: /join {name}" if sheet and sheet.owner is not None else f"GM: /enemy {name}"
        for number, (name, sheet) in enumerate(others.items())
    ]
    foe = [] if any(seat.startswith("GM") for seat in seats) else ["GM: /enemy Foe"]
    lines = [f"GM: /newgame {system}", f"{_SPEAKER}: /join {author}", *seats, *foe, "GM: /fight"]
    return Setup(author=author, speaker=_SPEAKER, setup=tuple(lines))

"""Taking back a step by restoring stored values. No rule is run again, and no die is new."""

from collections.abc import Collection, Iterator
from typing import Any

from engine import events, renaming, sheets
from engine.command import Command
from engine.dice import Roll
from engine.game import Character, Game
from engine.kit.bags import tallies
from engine.kit.checks import calling
from engine.kit.effects import shifts
from engine.model import Model, Record, Refusal, fold
from engine.turn import Turn

# Dice, and who is at the table, are no part of any step.
_NEVER_UNDONE = ("vault", "members", "gms")
_ABSENT = object()


class Step(Model):
    """How to go back. One that changed the round keeps the whole game; any other, only what it overwrote."""

    command: str
    snapshot: Record | None = None
    overwritten: list[tuple[list[str], Any]] = []
    added: list[list[str]] = []
    ordered: dict[str, list[Record]] = {}  # whose orders it changed, and to what
    counted: list[tuple[list[str], Any]] = []  # the tallies among those paths, as it left them
    renamed: dict[str, str] = {}  # new name -> old; all the above speaks of the new

    @property
    def empty(self) -> bool:
        return not (self.snapshot or self.overwritten or self.added or self.renamed)

    def paths_on(self, name: str) -> list[tuple[str, ...]]:
        """What it puts back on that character's sheet."""
        paths = [*self.added, *(path for path, _ in self.overwritten)]
        return [tuple(path[2:]) for path in paths if path[:2] == ["characters", name] and path[2:]]


def whole_step(command: str, before: Record) -> Step:
    return Step(command=command, snapshot={key: before[key] for key in before if key not in _NEVER_UNDONE})


def partial_step(command: str, before: Record, after: Record, sheet_tallies: Collection[str] = ()) -> Step:
    step = Step(command=command)
    if names := renaming.renames(before, after):
        step.renamed, before = {new: old for old, new in names.items()}, renaming.renamed(before, names)
    for path, existed, value in _differences(before, after, []):
        if path[0] in _NEVER_UNDONE:
            continue
        if existed:
            step.overwritten.append((path, value))
        else:
            step.added.append(path)
        if tallies.is_tally(path, sheet_tallies):
            step.counted.append((path, _holder(after, path).get(path[-1])))
        if path[0] == "characters" and path[2:] == ["orders"]:
            step.ordered[path[1]] = after["characters"][path[1]]["orders"]
    return step


def _differences(before: Record, after: Record, path: list[str]) -> Iterator[tuple[list[str], bool, Any]]:
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, [*path, key])
        elif old != new or (key in before) != (key in after):
            yield [*path, key], key in before, old


class Undo(Command):
    gm_only = True
    undoable = False
    step: Step
    secret: bool = False  # it was taken in the private chat
    rolls: list[Roll] = []  # that go with it
    later_actors: list[str] = []  # whose moves came after it
    things_moved: bool = False  # players have changed bags after it

    def record(self) -> Record:
        return {"kind": self.kind}

    def apply(self, turn: Turn[Any]) -> None:
        present = turn.game
        if self.step.renamed:
            _refuse_taken_names(present, self.step.renamed)
        paths = [*self.step.added, *(path for path, _ in self.step.overwritten)]
        if any(path[0] in ("library", "secret_entries") for path in paths):
            present.require_library()
        data = present.model_dump(mode="json")
        whole = True
        if self.step.snapshot is None:
            calling.take_back_rolls(data, paths)
            whole = self._put_back(data)
        else:
            data |= self.step.snapshot
        game = turn.game = type(present).model_validate(data)
        rewound = self.step.snapshot is not None
        if rewound:
            _keep_seating(game, present)
        _refuse_to_displace(game, present)
        kept = self._keep_newer_orders(game, present)
        for character in present.fighters:
            restored = game.characters.get(character.name)
            if restored and not restored.in_fight and not rewound:
                restored.leave_fight()
        for character in game.seated:
            shifts.follow_undo(character, self.step.paths_on(character.name))
        spare = _one_character_each(game)
        # It left with a substitute, and is the GM's again.
        for name in [name for name, sheet in game.bench.items() if sheet.owner is None]:
            game.characters[name] = game.bench.pop(name)
        game.characters = dict(sorted(game.characters.items(), key=lambda item: item[1].serial))
        game.vault.set_aside(self.rolls, game.fight.id if game.fight else None)

        overdue = game.clock.deadline is not None and game.clock.deadline <= turn.context.now
        if game.fight:
            game.fight.under_review = False
        if game.fight and (rewound or overdue):
            game.opened_at = turn.context.sent_at
            turn.restart_clock()
        cancelled = self.later_actors if rewound else sheets.drop_orphaned_orders(turn)
        reopened = game.fight.round if game.fight and rewound else None
        notice = events.Undone(
            step=self.step.command, round=reopened, cancelled=cancelled, kept=kept, spare=spare
        )
        if self.step.renamed:
            turn.game = type(game).model_validate(
                renaming.renamed(game.model_dump(mode="json"), self.step.renamed)
            )
        if self.secret and not rewound:
            if turn.context.private and not cancelled:
                notice.audience = []
            else:
                notice.step = "secret"
        turn.tell(notice)
        if not whole or (rewound and self.things_moved):
            turn.tell(tallies.BagsRewound() if whole else tallies.UndoFellShort(audience=notice.audience))
        if reopened and turn.ruleset.takes_turns:
            for character in turn.ruleset.awaited(game):
                turn.tell(events.Prompted(actor=character.name))

    def _keep_newer_orders(self, game: Game[Any], present: Game[Any]) -> list[str]:
        """A declaration made over the GM's order stays, with its dice and its secrecy. Returns whose."""
        kept = []
        for name, orders in self.step.ordered.items():
            current, restored = present.characters.get(name), game.characters.get(name)
            if current and restored and current.model_dump(mode="json")["orders"] not in ([], orders):
                for field in _round_fields(current) | _round_fields(restored):
                    setattr(restored, field, getattr(current, field))
                kept.append(name)
        return kept

    def _put_back(self, data: Record) -> bool:
        """False if players have passed on some of what the step gave them."""
        counted, whole = {tuple(path): after for path, after in self.step.counted}, True
        earlier = [*((path, _ABSENT) for path in self.step.added), *self.step.overwritten]
        for path, value in earlier:
            holder, key = _holder(data, path), path[-1]
            if tuple(path) in counted:
                before = None if value is _ABSENT else value
                value, in_full = tallies.taken_back(holder.get(key), before, counted[tuple(path)])
                whole &= in_full
                # A bag lists no thing of which it has none.
                if value is None or (value == 0 and path[-2] in ("bag", "things")):
                    value = _ABSENT
            if value is _ABSENT:
                holder.pop(key, None)
            else:
                holder[key] = value
        return whole


def _round_fields(character: Character) -> set[str]:
    """Those that hold something of this round."""
    blank = character.model_copy(deep=True)
    blank.forget_round()
    return {field for field, value in character if getattr(blank, field) != value}


def _holder(data: Record, path: list[str]) -> Record:
    """The dict that holds the path's last key, or a spare one if that is gone."""
    if len(path) > 2 and path[0] in ("characters", "bench"):
        # The player may have left or come back since.
        data, path = data["characters"] | data["bench"], path[1:]
    for key in path[:-1]:
        data = data[key] if isinstance(data.get(key), dict) else {}
    return data


def _keep_seating(game: Game[Any], present: Game[Any]) -> None:
    """Players who came or went after the step stay as they chose."""
    restored = {character.serial: character for character in game.seated}
    for seats, place in ((present.characters, game.characters), (present.bench, game.bench)):
        for current in seats.values():
            character = restored.get(current.serial)
            if current.owner is None or (character is None and sheets.namesake(game, current.name)):
                continue
            # Only the undone step can have put it in these hands.
            if current.handed_over and (character is None or character.owner != current.owner):
                continue
            if character is None:
                character = current
                character.leave_fight()
            sheets.remove(game, character)
            gone = current.leaving or place is game.bench
            # One who left in the reopened round faces its blows again.
            stays = not gone or (character.in_fight and (current.leaving or character.leaving))
            character.away, character.leaving = current.away, gone and stays
            character.left_in = None if stays else game.round_key
            (game.characters if stays else game.bench)[character.name] = character


def _refuse_taken_names(game: Game[Any], renamed: dict[str, str]) -> None:
    for new, old in renamed.items():
        if (taken := sheets.namesake(game, old)) and taken.name != new:
            raise Refusal("undo-name-taken", name=taken.name)


def _refuse_to_displace(game: Game[Any], present: Game[Any]) -> None:
    """Another player may have taken the name of someone whom the undo brings back."""
    for current in present.seated:
        for restored in game.seated:
            newcomer = current.owner not in (None, restored.owner) and current.serial > restored.serial
            if newcomer and fold(restored.name) == fold(current.name):
                raise Refusal("undo-name-taken", name=current.name)


def _one_character_each(game: Game[Any]) -> list[str]:
    """A player who gets an earlier character back keeps that one. Returns the newer, which the GM gets."""
    owners, spare = set(), []
    everyone = sorted(
        (sheet for sheet in game.seated if not sheet.handed_over), key=lambda sheet: sheet.serial
    )
    for character in sorted(everyone, key=lambda character: character.status == "dead"):
        if character.owner in owners:
            character.owner = None
            spare.append(character.name)
        elif character.owner is not None:
            owners.add(character.owner)
    return spare

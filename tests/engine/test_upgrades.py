"""Games and undo steps of an earlier format are upgraded as they are read."""

import json

import pytest

from bot.incoming import Place
from bot.store import tables
from bot.store.records import UndoRecord
from engine import upgrades
from engine.undo import Undo
from tests.support.table import Table

GUESS = {"reason": "guess", "options": [[{"action": "attack", "target": "Орк"}]]}


@pytest.fixture
def table():
    table = Table("doomsday")
    table.join("Маша")
    table.enemy("Орк")
    table.fight()
    return table


def old_step(**step):
    return UndoRecord.decode(json.dumps({"step": {"command": "note", **step}, "entry": 1}), "doomsday").step


def test_a_format_1_guess_only_doubts_the_move(table):
    stored = json.loads(tables.encode(tables.Table("id", Place(-1), table.game)))
    stored["format"], stored["game"]["characters"]["Маша"]["question"] = 1, GUESS
    assert tables.decode(json.dumps(stored)).game.characters["Маша"].question.doubts_move


def test_both_kinds_of_undo_step_are_upgraded(table):
    snapshot = table.game.model_dump(mode="json", include={"characters", "fight"})
    snapshot["characters"]["Маша"]["question"] = GUESS
    for step in (
        old_step(overwritten=[[["characters", "Маша", "question"], GUESS]]),
        old_step(snapshot=snapshot),
    ):
        table["Маша"].question = None
        table.play(Undo(step=step))
        assert table["Маша"].question.doubts_move


def test_a_renamed_field_follows_in_a_step(monkeypatch):
    def rename(game):
        for sheet in upgrades.sheets_in(game):
            sheet["hp"] = sheet.pop("health")

    monkeypatch.setitem(upgrades._UPGRADES, 1, rename)
    step = old_step(overwritten=[[["characters", "Маша", "health"], 3]], added=[["bench", "Ян", "health"]])
    assert (step.overwritten, step.added) == ([(["characters", "Маша", "hp"], 3)], [["bench", "Ян", "hp"]])


def test_a_step_of_a_later_format_is_refused():
    with pytest.raises(upgrades.NewerFormat):
        UndoRecord.decode('{"step": {"command": "note"}, "entry": 1, "format": 99}', "doomsday")

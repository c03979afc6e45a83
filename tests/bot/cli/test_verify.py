"""Provable dice: what `starpost verify` passes, what it fails, and what it owns up to."""

import copy
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.chronicle.archive import Archive, digest, entry_hash
from bot.chronicle.audit import audit
from bot.cli import verify
from engine.dice import derive
from tests.support.saga import exported, saga, seeded_chat, written

FIGHT = "Мастер: /newgame\nМаша: /join Маша хп=50\nМастер: /enemy Огр хп=50\nМастер: /fight"


@pytest.fixture(scope="module")
def original():
    return exported(saga(4))[1]


@pytest.fixture
def data(original):
    return copy.deepcopy(original)


@pytest.fixture
def check(tmp_path, capsys):
    def check(data):
        path = tmp_path / "export.json"
        path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return verify.main(path), "".join(capsys.readouterr())

    return check


def forged(data):
    """With its checksums made right again."""
    data = Archive.model_validate(data).model_dump(mode="json", exclude={"split"})
    data["journal"] = [entry | {"hash": entry_hash(entry)} for entry in data["journal"]]
    return data | {"fingerprint": digest(data)}


def rolls(data):
    return [roll for entry in data["journal"] for roll in entry["rolls"]]


def told(data, kind):
    return [event for entry in data["journal"] for event in entry["events"] if event["kind"] == kind]


def kinds_of_fault(data):
    return {fault["kind"] for fault in audit(data).faults}


def test_a_true_export_passes_and_says_what_was_left_unchecked(data, check):
    status, report = check(data)
    dice = {
        (roll["scope"], roll["who"], roll["purpose"], roll["place"] + place)
        for roll in rolls(data)
        for place in range(len(roll["faces"]))
        if roll["epoch"] >= 0
    }
    assert status == 0
    assert f"Кубов пересчитано: {len(dice)}." in report
    assert "Не проверено кубов: 4, их грани задал сценарий" in report
    assert data["fingerprint"] in report


def test_an_export_saved_again_by_an_editor_passes(data, check):
    text = json.dumps(data, ensure_ascii=False, indent=4, sort_keys=True).replace("\n", "\r\n")
    assert check(text.encode("utf-8-sig"))[0] == 0


def test_every_changed_face_fails_even_with_the_checksums_forged(data):
    for roll in rolls(data):
        face = roll["faces"][-1]
        roll["faces"][-1] = face % roll["sides"] + 1
        assert "verify-altered-entry" in kinds_of_fault(data)
        assert ("verify-wrong-faces" in kinds_of_fault(forged(data))) == (roll["epoch"] >= 0)
        roll["faces"][-1] = face
    assert not kinds_of_fault(data)


def test_a_face_changed_only_in_what_was_shown_fails(data, check):
    faces = told(data, "declared")[0]["intent"]["dice"]["faces"]
    faces[0] = faces[0] % 6 + 1
    status, report = check(data)
    assert status == 1
    assert "изменена после выгрузки" in report


def test_a_changed_post_or_a_dropped_entry_fails(data, original):
    data["posts"][0]["text"] += "!"
    assert kinds_of_fault(data) == {"verify-altered-file"}
    assert kinds_of_fault(original | {"journal": original["journal"][:-1]}) == {"verify-altered-file"}


def test_another_secret_or_a_missing_seal_fails(data, original):
    told(data, "secret-revealed")[0]["secret"] = "0" * 32
    assert "verify-wrong-secret" in kinds_of_fault(forged(data))
    assert "verify-unsealed" in kinds_of_fault(forged(original | {"journal": original["journal"][1:]}))


def test_a_new_roll_with_a_revealed_secret_fails(data):
    face = derive(told(data, "secret-revealed")[0]["secret"], "999|Маша|free|6|0", 6)
    roll = {"scope": "999", "who": "Маша", "purpose": "free", "faces": [face], "epoch": 0}
    data["journal"][-1]["rolls"].append(roll)
    assert kinds_of_fault(forged(data)) == {"verify-stale-secret"}


@pytest.mark.parametrize("reveal", ["/reveal", "/endfight\nМастер: /undo", "/endgame\nМастер: /undo"])
def test_a_revealed_secret_is_never_used_again(reveal):
    chat = seeded_chat(f"{FIGHT}\nМаша: /do атака\nМастер: /next\nМастер: {reveal}\nМастер: /undo")
    chat("~ expect round = 1\nМастер: /next\nМаша: /do атака\nМастер: /next\nМаша: /r 3к6")
    _, data = exported(chat)
    assert [(roll["who"], roll["epoch"]) for roll in rolls(data)] == [
        ("Маша", 0),
        ("Огр", 0),
        ("Огр", 0),  # the undone round, played again
        ("Маша", 1),
        ("Огр", 1),
        ("Маша", 1),
    ]
    assert rolls(data)[1] == rolls(data)[2]
    assert chat.game.vault.secret != told(data, "secret-revealed")[0]["secret"]
    result = audit(data)
    assert (result.faults, len(result.proved), len(result.unrevealed)) == ([], 5, 8)


def test_dice_first_thrown_in_secret_and_shown_after_an_undo_are_no_fault(check):
    chat = seeded_chat(f"{FIGHT}\nМастер: /next\n~ private Маша: /do атака\nМастер: /reveal\nМастер: /undo")
    chat("Мастер: /next\nМаша: /do атака")
    status, report = check(exported(chat)[1])
    assert status == 0
    assert "проверенных не до конца: 3" in report
    assert not audit(exported(chat, "~ private Мастер: /export")[1]).undated


def test_before_any_reveal_it_claims_nothing(check):
    status, report = check(exported(seeded_chat("GM: /newgame language=en\nGM: /r 2d6"), "GM: /export")[1])
    assert status == 0
    assert "No die was checked" in report
    assert "Dice not checked: 2, because their key is not revealed yet" in report


@pytest.mark.parametrize("content", [b"", b"<!doctype html>", b"[]", b"{}", b"\xff\x00\xfe", b"[" * 100_000])
def test_what_is_no_export_is_called_so(check, content):
    status, report = check(content)
    assert status == 2
    assert "not a Starpost chronicle" in report


def test_an_impossible_die_a_newer_format_and_a_missing_file(data, check, tmp_path):
    assert "newer Starpost" in check(data | {"version": 3})[1]
    rolls(data)[0]["sides"] = 2**300
    assert check(data)[0] == 2
    assert verify.main(tmp_path / "absent.json") == 2


def test_the_script_in_the_manual_agrees(data, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "export.md").read_text("utf-8")
    script = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "export.json").write_text(json.dumps(data))
    run = subprocess.run(
        [sys.executable, "-Xutf8", "-c", script, tmp_path / "export.json"], capture_output=True
    )
    assert run.returncode == 0, run.stderr
    assert len({*run.stdout.splitlines()}) == len(audit(data).proved)


@pytest.fixture
def parts(tmp_path):
    files = written(saga(4), tmp_path, part_bytes=13_000)
    return [file.path for file in files if file.path.suffix == ".json"]


def test_any_part_of_an_export_stands_for_all_of_them(parts, original, capsys):
    assert len(parts) > 2
    for path in parts:
        assert verify.main(path) == 0
        report = capsys.readouterr().out
        assert f"Кубов пересчитано: {len(audit(original).proved)}." in report
        assert all(json.loads(part.read_bytes())["fingerprint"] in report for part in parts)


@pytest.mark.parametrize("lost", [0, 1, -1])
def test_a_missing_part_is_named(parts, lost, capsys):
    parts[lost].unlink()
    assert verify.main(parts[2] if lost >= 0 else parts[0]) == 2
    assert f"part {lost % len(parts) + 1} is not beside it" in capsys.readouterr().err


def test_a_part_that_was_changed_and_signed_again_breaks_the_chain(parts, capsys):
    data = json.loads(parts[0].read_bytes())
    del data["fingerprint"]
    data["title"] += "!"
    parts[0].write_text(json.dumps(data | {"fingerprint": digest(data)}))
    assert verify.main(parts[0]) == 1
    assert "Часть 2 не продолжает" in capsys.readouterr().out

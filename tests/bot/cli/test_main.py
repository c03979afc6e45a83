import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli.main import main

SCRIPT = "Мастер: /newgame\nМаша: /join Маша хп=4\n"


def starpost(folder, *arguments, stdin=""):
    environment = {key: value for key, value in os.environ.items() if key not in ("BOT_TOKEN", "REDIS_URL")}
    environment["PYTHONPATH"] = str(Path(__file__).parents[3])
    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
    return subprocess.run(
        command, cwd=folder, env=environment, input=stdin, capture_output=True, encoding="utf-8"
    )


def play(tmp_path, capsys, *scripts):
    paths = [tmp_path / f"{number}.play" for number in range(len(scripts))]
    for path, script in zip(paths, scripts, strict=True):
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
    return main(["play", *map(str, paths)]), *capsys.readouterr()


def test_without_a_token_it_says_how_to_get_one_and_plays_a_fight(tmp_path):
    done = starpost(tmp_path)
    assert done.returncode == 0
    assert "@BotFather" in done.stdout
    assert "Раунд 1 — итоги" in done.stdout
    assert "aiogram" not in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_script_can_come_through_a_pipe(tmp_path):
    done = starpost(tmp_path, "play", stdin=SCRIPT + "~ state")
    (state,) = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    assert (done.returncode, state["characters"]["Маша"]["hp"]) == (0, 4)


@pytest.mark.parametrize(
    "line",
    [
        "~ expect characters.Маша.hp = 5",
        "~ expect characters.Оля.hp = 4",
        "~ expect fight = 0",
        "~ expect fight = нет",
        "~ dice Маша: 5 6",
        "~ dice Маша: пять",
        "~ press Маша: Полёт",
        "~ edit Оля: текст",
        "~ wait долго",
        "~ dance",
        "~",
        "просто текст",
    ],
)
def test_a_failure_names_its_line_and_the_script_plays_on(tmp_path, capsys, line):
    status, out, err = play(tmp_path, capsys, f"{SCRIPT}{line}\nМаша: /sheet")
    assert (status, err.count("\n")) == (1, 1)
    assert "0.play:3: " in err
    assert out.count("4/4") == 1


def test_each_file_starts_afresh_and_notepad_changes_nothing(tmp_path, capsys):
    notepad = ("\ufeff" + SCRIPT + "~ expect characters.Маша.hp = 4\n").replace("\n", "\r\n")
    status, _, err = play(tmp_path, capsys, SCRIPT, "~ expect characters = {}", notepad)
    assert (status, err) == (0, "")


def test_a_file_that_cannot_be_read_is_named(tmp_path, capsys):
    status, _, err = play(tmp_path, capsys, SCRIPT.encode("cp1251"))
    assert status == 1
    assert "UTF-8" in err

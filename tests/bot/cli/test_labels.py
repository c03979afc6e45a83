"""`starpost labels`: what players answer becomes a corpus that `starpost score` takes."""

import json

import pytest

from bot.cli import labels, score
from bot.cli.backup import backup
from tests.support.chat import Chat


@pytest.fixture
def saved(tmp_path):
    chat = Chat("""
        Мастер: /newgame
        Маша: /join Маша
        Артём: /join Артём
        Мастер: /enemy Гоблин
        Мастер: /enemy Шаман
        Мастер: /fight
        Маша: бью гоблина или шамана
        ~ press Маша: Гоблина
        Артём: Атакую!
        ~ press Артём: Это не заявка
        Артём: стреляю
        Артём: шамана
        Маша: бью
    """)
    chat.run(backup(chat.rehearsal.chat.store, tmp_path / "games.backup"))
    return tmp_path / "games.backup"


def test_each_answer_labels_its_post(saved, tmp_path):
    assert labels.main(saved, tmp_path / "corpus") == 0
    posts = map(json.loads, (tmp_path / "corpus" / "posts.jsonl").read_text("utf-8").splitlines())
    assert [(post["text"], post["expect"]) for post in posts] == [
        ("бью гоблина или шамана", [{"action": "attack", "target": "Гоблин"}]),
        ("Атакую!", []),
        ("стреляю", [{"action": "attack", "target": "Шаман"}]),
    ]
    assert [post.verdict for post in score.scored_posts(tmp_path / "corpus")] == ["tap"] * 3


def test_earlier_posts_are_not_overwritten(saved, tmp_path, capsys):
    (tmp_path / "posts.jsonl").write_text("mine")
    assert labels.main(saved, tmp_path) == 2
    assert ((tmp_path / "posts.jsonl").read_text(), "posts.jsonl" in capsys.readouterr().err) == (
        "mine",
        True,
    )


def test_a_file_that_is_no_backup_is_refused(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("hello")
    assert labels.main(tmp_path / "notes.txt", tmp_path / "corpus") == 2
    assert "notes.txt" in capsys.readouterr().err

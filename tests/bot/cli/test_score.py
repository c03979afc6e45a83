"""`starpost score`, and the bar that it holds the reader to: 95% right and 1% wrong in each file."""

import json
from pathlib import Path

import pytest

from bot.cli import score
from bot.cli.score import Recorded

CORPUS = Path(__file__).parents[2] / "reading" / "corpus"
BLOW = Recorded(action="attack", target="Гоблин", count=2)


@pytest.mark.parametrize("path", sorted(CORPUS.iterdir()), ids=lambda path: path.stem)
def test_the_corpus_meets_the_bar(path, capsys):
    assert score.main([path]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("expected", "found", "verdict"),
    [
        ([BLOW], [BLOW], "right"),
        ([Recorded(action="attack", target="Гоблин")], [BLOW], "right"),
        ([], [], "right"),
        ("ask", "ask", "right"),
        ([BLOW], "ask", "asked"),
        ([], "ask", "asked"),
        ([BLOW], [], "silent"),
        ("ask", [], "silent"),
        ([], [BLOW], "wrong"),
        ("ask", [BLOW], "wrong"),
        ([BLOW, BLOW], [BLOW], "wrong"),
        ([Recorded(action="attack", target="Шаман")], [BLOW], "wrong"),
        ([Recorded(action="attack", target="Гоблин", count=1)], [BLOW], "wrong"),
    ],
)
def test_verdicts(expected, found, verdict):
    assert score.verdict(expected, found) == verdict


def test_a_wrong_order_is_shown_and_fails_the_file(tmp_path, capsys):
    path = tmp_path / "posts.jsonl"
    path.write_text(json.dumps({"scene": "ground", "text": "2 в гоблина", "expect": []}), "utf-8")
    assert score.main([path]) == 1
    assert "expected nothing; got attack Гоблин 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n", "no posts"),
        (b"\xff\xfe", "UTF-8"),
        (b'{"scene": "ground", "expect": []}', ":1: text"),
        (b'\n{"scene": "moon", "text": "", "expect": []}', ":2: no scene 'moon'"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, capsys, content, cause):
    path = tmp_path / "posts.jsonl"
    path.write_bytes(content)
    assert score.main([path]) == 2
    assert cause in capsys.readouterr().err

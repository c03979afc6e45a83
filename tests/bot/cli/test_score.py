"""`starpost score`, and the bars that it holds the reader to."""

import json
from pathlib import Path

import pytest

from bot.cli import score
from bot.cli.corpus import Outcome, verdict

CORPUS = Path(__file__).parents[2] / "reading" / "corpus"
BLOW = {"action": "attack", "target": "Гоблин", "count": 2}
GUARD = {"action": "defend", "target": "Артём", "count": 1}


def test_the_hard_posts_meet_the_bar(capsys):
    assert score.main([CORPUS / "train-hard"]) == 0, capsys.readouterr().out


def test_no_cast_is_in_both_the_test_part_and_the_training():
    def casts(pattern):
        scenes = (json.loads(path.read_text("utf-8")) for path in CORPUS.glob(f"{pattern}/scenes.json"))
        return {
            frozenset(line for line in scene["setup"] if "/join" in line)
            for part in scenes
            for scene in part.values()
        }

    assert casts("test")
    assert casts("test*").isdisjoint(casts("train-*"))


def test_the_short_posts_meet_the_bar():
    posts = [post for path in CORPUS.glob("*.jsonl") for post in score.scored_posts(path)]
    assert score.meets_bar(posts), score.figure(post.verdict for post in posts)


@pytest.mark.parametrize(
    ("label", "outcome", "judged"),
    [
        ([BLOW], Outcome(orders=[BLOW]), "right"),
        ([BLOW | {"count": None}], Outcome(orders=[BLOW]), "right"),
        ([{"action": ["shoot", "attack"]}], Outcome(orders=[BLOW]), "right"),
        ([], Outcome(), "right"),
        ("ask", Outcome(asked=True), "right"),
        ([BLOW], Outcome(asked=True, options=[[GUARD], [BLOW]]), "tap"),
        ([], Outcome(asked=True), "tap"),
        ([BLOW], Outcome(asked=True, options=[[GUARD]] * 4 + [[BLOW]]), "astray"),
        ([BLOW], Outcome(), "silent"),
        ("ask", Outcome(), "silent"),
        ([], Outcome(orders=[BLOW]), "wrong"),
        ("ask", Outcome(orders=[BLOW]), "wrong"),
        ([BLOW, BLOW], Outcome(orders=[BLOW]), "wrong"),
        ([BLOW | {"target": "Шаман"}], Outcome(orders=[BLOW]), "wrong"),
        ([BLOW | {"count": 1}], Outcome(orders=[BLOW]), "wrong"),
    ],
)
@pytest.mark.parametrize("strict", [True, False])
def test_verdicts(label, outcome, judged, strict):
    assert verdict([label], outcome, strict=strict) == judged


@pytest.mark.parametrize("orders", [[GUARD, BLOW], [BLOW | {"count": 1}, BLOW | {"count": 1}, GUARD]])
def test_only_the_built_in_scenes_mind_sequence_and_repeats(orders):
    assert verdict([[BLOW, GUARD]], Outcome(orders=orders), strict=False) == "right"
    assert verdict([[BLOW, GUARD]], Outcome(orders=orders), strict=True) == "wrong"


def test_a_folder_brings_its_own_scenes(tmp_path, capsys):
    setup = [
        "Мастер: /newgame",
        "Оля: /join Лея",
        "Мастер: /enemy Волк",
        "Мастер: /fight",
        "~ dice Лея: 5 5 5",
    ]
    scenes = {"wood": {"author": "Лея", "speaker": "Оля", "setup": setup}}
    posts = [
        {"scene": "wood", "text": text, "expect": [{"action": "attack"}]} for text in ("бью", "/do атака")
    ]
    (tmp_path / "scenes.json").write_text(json.dumps(scenes), "utf-8")
    (tmp_path / "posts.jsonl").write_text("\n".join(map(json.dumps, posts)), "utf-8")
    assert score.main([tmp_path]) == 0
    assert "doomsday: 2 posts: 2 right" in capsys.readouterr().out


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

"""No text makes the reader raise, or name what its scene does not have."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.incoming import Span
from bot.reading.posts import read_post, read_story
from engine.orders import EVERYONE
from tests.bot.reading.scenes import GROUND, SEA, scene

CORPUS = Path(__file__).parents[2] / "reading" / "corpus"
POSTS = [
    json.loads(line)["text"]
    for path in sorted(CORPUS.glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]
ODDITIES = [
    *'()[]{}«»"*/—-:,.?!+@\n\r\t\0²٣№⚔🛡\u0301\ufe0f',
    "((",
    "//",
    "0",
    "9" * 5000,
    "x2",
    "B3",
    "2-го",
    "I",
    "the",
]
PIECES = sorted({piece for post in POSTS for piece in re.findall(r"\w+|\S", post)})

pieces = st.sampled_from(PIECES) | st.sampled_from(ODDITIES) | st.text(max_size=4)
shuffled = st.sampled_from(POSTS).flatmap(lambda post: st.permutations(post.split(" ")))
texts = st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(pieces, max_size=30) | shuffled)
places = st.integers(-2, 200)
spans = st.lists(
    st.builds(Span, st.sampled_from(["bold", "strike", "quote", "code"]), places, places), max_size=2
)


def fight(system, names=""):
    return f"""
        Мастер: /newgame {system}
        Артём: /join Артём
        Мастер: /enemy Гоблин
        Мастер: /fight {names}
    """


@pytest.mark.parametrize(
    ("system", "script", "author"),
    [
        ("doomsday", GROUND, "Артём"),
        ("doomsday", GROUND, "Гоблин"),
        ("doomsday", SEA, "Грей"),
        ("duel", fight("duel", "Артём Гоблин"), "Артём"),
        ("technos", fight("technos"), "Артём"),
        ("styles", fight("styles"), "Артём"),
    ],
    ids=["ground", "enemy", "sea", "duel", "technos", "styles"],
)
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(text=texts, spans=spans, explicit=st.booleans(), fighting=st.booleans())
def test_any_text_is_read(system, script, author, text, spans, explicit, fighting):
    at = scene(script, author, fighting=fighting)
    reading = read_post(text, at, "ru", system, spans=spans, explicit=explicit)
    told = read_story(text, [at], "ru", system, spans=spans)

    assert not (reading.orders and reading.question)
    options = reading.question.options if reading.question else []
    for orders in [reading.orders, *options, *told.values()]:
        assert {order.action for order in orders} <= set(at.actions)
        assert {order.target for order in orders} <= {None, EVERYONE, *(each.name for each in at.figures)}

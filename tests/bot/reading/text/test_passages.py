"""Which parts of a post are story, mechanics and speech, and which are not read."""

import pytest

from tests.bot.reading.scenes import parsed


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ("Рублю гоблина. [2 в шамана]", [("STORY", "Рублю гоблина"), ("MECHANICS", "2 в шамана")]),
        ("— Держись! — кричу я.", [("SPEECH", "Держись"), ("STORY", "кричу я")]),
        ("> бью гоблина\nМолчу.", [("STORY", "Молчу")]),
        ("Молчу. ((бью гоблина))", [("STORY", "Молчу")]),
        ("Молчу. // пас", [("STORY", "Молчу"), ("MECHANICS", "пас")]),
    ],
)
def test_a_post_is_parted_into_zones(text, passages):
    post = parsed(text)
    sentences = [sentence for sentence in post.sentences if sentence.marks]
    assert [(part.zone.name, post.typed(part.marks[0], part.marks[-1])) for part in sentences] == passages

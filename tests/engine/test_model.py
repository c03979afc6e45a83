from typing import Literal

from engine.model import Model, Record


class Part(Model):
    marks: list[int] = []


class Whole(Model):
    side: Literal["party", "enemy"] | None = None
    part: Part | None = None
    empty: list[str] = []
    parts: dict[str, list[Part]] = {}
    pairs: list[tuple[int, list[int]]] = []
    details: Record = {}


def whole():
    return Whole(side="party", part=Part(), parts={"a": [Part()]}, pairs=[(1, [2])], details={"a": [{}]})


def test_no_change_to_a_deep_copy_reaches_the_original():
    original = whole()
    copy = original.model_copy(deep=True)
    assert copy == original
    copy.side, copy.details["a"][0]["b"] = None, 1
    for inner in copy.part.marks, copy.empty, copy.parts["a"][0].marks, copy.pairs[0][1]:
        inner.append(1)
    assert original == whole()


def test_a_shallow_copy_takes_its_update_alone():
    original = whole()
    assert original.model_copy(update={"side": "enemy"}).side == "enemy"
    assert original == whole()

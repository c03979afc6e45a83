"""`key=value` settings. A model's field becomes a key by carrying `Key` in its annotation."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from engine import limits
from engine.model import Fact, Model, Refusal, fold

# Keys and listed values are canonical English by now; anything else stands as typed.
Settings = Mapping[str, str]
YES, NO, MAX = "yes", "no", "max"

# Letters and signs that show as a space.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
# What shows as nothing. A joiner between emoji stays, since it makes one picture of them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b\u200c\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ufeff]|(?<![\u2600-\U0001faff])\u200d|\u200d(?![\u2600-\U0001faff])|(?<=\w)[\ufe00-\ufe0f]"
)


@dataclass(frozen=True)
class Key:
    """Marks an int, bool, Literal or str field, or a list of the last two. "no" clears an optional one."""

    low: int = 0
    high: int = limits.NUMBER
    standing: bool = False  # a standing order: the character's player may change it too
    check: Callable[[str], str] | None = None  # returns a text's clean form, or refuses
    instead_of: str | None = None  # an optional key that would override this one, so setting this clears it
    length: int = limits.TEXT_LENGTH  # of a text


class Value(Fact):
    key: str
    value: bool | int | str | list[str] | None


class Figure(Value):
    """A value as a sheet reads: «урон 3», where a command would have «урон=3»."""


class StandingLine(Fact):
    """A sheet's line of standing orders. It is shown last, and folded."""


class Advance(Fact):
    """One point more of a key, as the label of a button."""

    key: str


class Change(Fact):
    key: str
    before: bool | int | str | list[str] | None
    after: bool | int | str | list[str] | None


def keys_of(model: type[Model]) -> dict[str, Key]:
    return {
        name: mark
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Key)
    }


def values_of(model: Model) -> list[Value]:
    return [Value(key=key, value=getattr(model, key)) for key in keys_of(type(model))]


def apply_settings(model: Model, settings: Settings, *, signed_changes: bool = False) -> list[Change]:
    """Sets each key or refuses. With `signed_changes`, +2 and -2 count from the present value."""
    keys = keys_of(type(model))
    changes = []
    for key, text in settings.items():
        if key not in keys:
            raise Refusal("unknown-key", key=key, keys=list(keys))
        before = getattr(model, key)
        base = before if signed_changes and isinstance(before, int) else 0
        after = _parse(key, keys[key], type(model).model_fields[key].annotation, text, base)
        setattr(model, key, after)
        changes.append(Change(key=key, before=before, after=after))
    for key in displaced(type(model), settings):
        if (before := getattr(model, key)) is not None:
            setattr(model, key, None)
            changes.append(Change(key=key, before=before, after=None))
    return changes


def displaced(model: type[Model], settings: Settings) -> list[str]:
    keys = keys_of(model)
    rivals = [keys[key].instead_of for key in settings if key in keys]
    return [key for key in rivals if key in keys and key not in settings]


def number(key: str, text: str, low: int, high: int, base: int = 0) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,12}", text):
        raise Refusal("not-a-number", key=key, value=text[: limits.NAME_LENGTH])
    value = int(text) + (base if text[0] in "+-" else 0)
    if not low <= value <= high:
        raise Refusal("out-of-range", key=key, value=value, low=low, high=high)
    return value


def short_text(text: str, length: int = limits.TEXT_LENGTH) -> str:
    if len(text) > length:
        raise Refusal("text-too-long", limit=length)
    return text


def clean_name(name: str) -> str:
    name = " ".join(_INVISIBLE.sub("", name.translate(_BLANKS)).split())
    if len(name) > limits.NAME_LENGTH:
        raise Refusal("name-too-long", limit=limits.NAME_LENGTH)
    if not any(letter.isalpha() for letter in name):
        raise Refusal("name-without-letters")
    # A colon ends the name in `/order`, and a comma parts names in lists.
    if mark := re.search(r"[:,=]", name):
        raise Refusal("name-with-mark", mark=mark[0])
    return name


def clean_stat(name: str) -> str:
    """It must do as a key: `смекалка=3`, `сила_воли=2`."""
    name = clean_name(name.replace("_", " ")).lower()
    if not re.fullmatch(r"[^\W\d]+(?:[ -][^\W\d]+)*", name):
        raise Refusal("stat-not-a-word", word=name)
    return name


def _parse(key: str, mark: Key, kind: Any, text: str, base: int) -> Any:
    if get_origin(kind) in (Union, UnionType):
        inner = next(option for option in get_args(kind) if option is not NoneType)
        return None if text == NO else _parse(key, mark, inner, text, base)
    if not text:
        raise Refusal("no-value", key=key)
    if get_origin(kind) is list:
        items = [] if text == NO else [item.strip() for item in text.split(",") if item.strip()]
        if len(items) > limits.LIST_ITEMS:
            raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        return [_parse(key, mark, get_args(kind)[0], item, 0) for item in items]
    if kind is int:
        return number(key, text, mark.low, mark.high, base)
    if kind is str:
        return (mark.check or str)(short_text(text, mark.length))
    choices = get_args(kind) if get_origin(kind) is Literal else (YES, NO)
    if fold(text) not in choices:
        raise Refusal("unknown-value", key=key, value=text[: limits.NAME_LENGTH], values=list(choices))
    return fold(text) == YES if kind is bool else fold(text)

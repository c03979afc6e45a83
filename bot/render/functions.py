"""The functions that Fluent messages may call. docs/adding-a-system.md lists them."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bot.render import declension
from bot.render.arguments import Count, Text, value_of
from bot.render.markup import escape
from bot.words import Words
from engine.orders import EVERYONE

_BAR_CELLS = 10
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


def _names(argument: object) -> list[str]:
    value = value_of(argument)
    return [item for item in (value if isinstance(value, list | tuple) else [value]) if isinstance(item, str)]


def _declined(case: str, language: str, argument: object) -> object:
    if language != "ru" or not isinstance(argument, str):
        return argument
    if not isinstance(argument, Text):
        return declension.decline(argument, case, animate=False)
    texts = argument.texts
    forms = [
        texts.say("everyone", case=case)
        if name == EVERYONE
        else escape(
            declension.decline(
                name,
                case,
                texts.genders.get(name, "auto"),
                animate=argument.is_character or name in texts.genders,
            )
        )
        for name in _names(argument)
    ]
    return texts.listed(forms) if forms else argument


def _gender(language: str, argument: object) -> str:
    names = _names(argument)
    if len(names) != 1 or names == [EVERYONE]:
        return "many"
    stated = argument.texts.genders.get(names[0], "auto") if isinstance(argument, Text) else "auto"
    if language != "ru":
        return "female" if stated == "female" else "male"
    return declension.gender_of(names[0], stated)


def _count(argument: object) -> Count:
    value = value_of(argument)
    return Count(len(value) if isinstance(value, list | tuple) else bool(value))


def _capitalised(argument: object) -> str:
    return re.sub(r"^((?:<[^>]*>)*)(\w)", lambda start: start[1] + start[2].upper(), str(argument))


def _bar(value: int, most: int) -> str:
    cells = min(int(most), _BAR_CELLS)
    if cells <= 0:
        return ""
    # Rounded so that only the fallen look empty and only the unhurt look full.
    full = cells if value >= most else min(cells - 1, -(-max(int(value), 0) * cells // int(most)))
    return "▰" * full + "▱" * (cells - full)


def _duration(say: Callable[..., str], seconds: int) -> str:
    parts, left = [], int(seconds)
    for unit, size in _UNITS:
        # A round of 36 hours is not thought of as a day and a half.
        if left >= size and (unit != "days" or left >= 2 * size):
            parts.append(say(f"duration-{unit}", number=left // size))
            left %= size
    return " ".join(parts) or say("duration-seconds", number=0)


def functions(
    language: str, words: Words, say: Callable[..., str], has: Callable[[str], bool]
) -> dict[str, Any]:
    def term(family: str, argument: object) -> str:
        return ", ".join(
            say(f"{family}-{name}") if has(f"{family}-{name}") else escape(name) for name in _names(argument)
        )

    def key(argument: object, gap: str = "_") -> str:
        return escape(", ".join(words.key_name(name).replace("_", gap) for name in _names(argument)))

    cases = {"GEN": "gent", "DAT": "datv", "ACC": "accs", "INS": "ablt", "PRE": "loct"}
    return {name: partial(_declined, case, language) for name, case in cases.items()} | {
        "GENDER": partial(_gender, language),
        "COUNT": _count,
        "HAS": lambda argument: "yes" if value_of(argument) else "no",
        "BLANK": lambda argument: "yes" if value_of(argument) in (None, "", [], ()) else "no",
        "TERM": term,
        "KEY": key,
        "MEANING": lambda section, word: words.meaning(section, str(value_of(word))) or "none",
        "VALUE": lambda name, value: escape(words.value_name(value_of(name), value_of(value))),
        "SIGNED": lambda number: f"{int(number):+}".replace("-", "−"),
        "DURATION": partial(_duration, say),
        "CAP": _capitalised,
        "BAR": _bar,
    }

"""Commands, keys and values as users type them, to their canonical English names and back."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

import locales
from engine.keys import NO
from engine.model import Refusal, fold

_ANY_KEY = "values.any"
_DURATION_KEYS = ("reminder",)
# Their values are users' own words: «Макс» is a name here, and «10 - 12» keeps its spaces.
TEXT_KEYS = ("name", "player", "short", "nicknames", "description", "stats", "text", "hero", "title")
_DURATION_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?)?\s*([^\W\d]+)\.?[\s,]*")
_TERM = re.compile(r"[^\W\d]+")
_DIE = re.compile(r"(?<![^\W\d])d[0-9%f]")
# A letter there is an option: in «4к6к3» the second «к» keeps three dice.
_AFTER_DICE = re.compile(r"(?<![^\W\d])[^\W\dxх][0-9]+!*$")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}


def _plain(word: str) -> str:
    return fold(word.replace("_", " "))


class Words:
    """Every language is understood at any table. The table's own wins a clash and is the one shown."""

    def __init__(self, language: str, system: str | None) -> None:
        self._meanings: dict[str, dict[str, str]] = defaultdict(dict)
        self._spellings: dict[str, dict[str, str]] = defaultdict(dict)
        for code in sorted(locales.LANGUAGES, key=lambda code: code == language):
            for path in locales.files(code, system, "*words.toml"):
                sections = tomllib.loads(path.read_text("utf-8"))
                sections |= {f"values.{key}": table for key, table in sections.pop("values", {}).items()}
                for section, table in sections.items():
                    for meaning, spellings in table.items():
                        self._meanings[section] |= {_plain(word): meaning for word in [meaning, *spellings]}
                        if code == language and spellings:
                            self._spellings[section][meaning] = spellings[0]

    def meaning(self, section: str, word: str) -> str | None:
        return self._meanings.get(section, {}).get(_plain(word))

    def spelling(self, section: str, meaning: str) -> str:
        return self._spellings.get(section, {}).get(meaning, meaning)

    def spellings(self, section: str) -> Mapping[str, str]:
        """Every folded spelling in the section, with its meaning."""
        return self._meanings.get(section, {})

    def command(self, word: str) -> str:
        return self.meaning("commands", word) or fold(word)

    def kind(self, word: str) -> str | None:
        return self.meaning("kinds", word)

    def key(self, word: str, kind: str = "") -> str:
        return self.meaning(f"keys-{kind}", word) or self.meaning("keys", word) or fold(word)

    def value(self, key: str, text: str) -> str:
        if key in TEXT_KEYS:
            return self._own_text(key, text)
        text = " ".join(text.split())
        if meaning := self.meaning(f"values.{key}", text) or self.meaning(_ANY_KEY, text):
            return meaning
        if key in _DURATION_KEYS and (seconds := self.duration(text)) is not None:
            return str(seconds)
        if f"values.{key}" in self._meanings:
            for parts in (text.split(","), text.split()):
                meanings = [self.meaning(f"values.{key}", part) for part in parts]
                if any(meanings) and (all(meanings) or "," in text):
                    return ",".join(meaning or part for meaning, part in zip(meanings, parts, strict=True))
        # Phones turn a hyphen into a dash, and people space a sign from its number.
        numeric = re.sub(r"\s*[-‐‑–—−]\s*", "-", re.sub(r"^\+\s+", "+", text))
        if re.fullmatch(r"[-+:.0-9]+%?", numeric):
            return numeric.rstrip("%.")
        is_formula = key in self.spellings("formulas").values() or self._is_dice(key, text)
        return self.formula(text) if is_formula else text

    def _is_dice(self, key: str, text: str) -> bool:
        """«-1к4» and «2к8+6». With neither sign nor number, «д4» is a cell unless it is hit points."""
        words = _TERM.findall(text)
        plain = key not in ("hp", "max_hp") and re.fullmatch(r"[^\W\d]\d+", text)
        return (
            not plain and _DIE.search(self.formula(text)) is not None and all(map(self._is_notation, words))
        )

    def _is_notation(self, word: str) -> bool:
        return word.isascii() or self.meaning("dice", word) is not None

    def formula(self, text: str) -> str:
        """In the words of `engine.formulas`."""

        def term(word: re.Match[str]) -> str:
            own, common = self.meaning("terms", word[0]), self.meaning("dice", word[0])
            if _AFTER_DICE.search(text, 0, word.start()):
                return common or own or word[0]
            return own or ("d" if common == "k" else common) or word[0]

        phrases = "".join(rf"{phrase}\b|" for phrase in self.spellings("dice") if " " in phrase)
        terms = re.sub(rf"\b(?:{phrases}(?!))|{_TERM.pattern}", term, text, flags=re.I)
        return re.sub("[‐‑–—−]", "-", terms)

    def _term_name(self, word: re.Match[str]) -> str:
        if _AFTER_DICE.search(word.string, 0, word.start()):
            return self.spelling("dice", word[0])
        name = self.spelling("terms", self.spelling("dice", word[0]) if word[0] != "d" else word[0])
        return name if name != word[0] else self.spelling("keys", name)

    def begins_description(self, text: str) -> bool:
        """A description may run over many lines."""
        return any(self.meaning("keys", key) == "description" for key in re.findall(r"\b(\w+)\s*=", text))

    def _own_text(self, key: str, text: str) -> str:
        lines = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
        if key != "name" and self.meaning(_ANY_KEY, lines) == NO:
            return NO
        return lines if key in ("description", "text") else " ".join(lines.split())

    def settings(self, typed: Mapping[str, str], kind: str = "") -> dict[str, str]:
        """A kind of library entry may give a word its own meaning, in the section `keys-<kind>`."""
        settings: dict[str, str] = {}
        for word, text in typed.items():
            key = self.key(word, kind)
            if key in settings:
                raise Refusal("key-twice", key=key)
            settings[key] = self.value(key, text)
        for stat in settings.get("stats", "").split(","):
            if self.meaning("keys", stat):
                raise Refusal("stat-is-a-key", word=stat.strip())
        return settings

    def duration(self, text: str) -> int | None:
        """Seconds in «1ч 30м», «2 дня» or «сутки»; None if it is no duration."""
        text, total, position = fold(text), 0.0, 0
        while part := _DURATION_PART.match(text, position):
            unit = self.meaning("units", part[2])
            if unit is None:
                return None
            total += float((part[1] or "1").replace(",", ".")) * _SECONDS[unit]
            position = part.end()
        return round(total) if text and position == len(text) else None

    def kind_name(self, kind: str) -> str:
        return self.spelling("kinds", kind)

    def key_name(self, key: str) -> str:
        sections = ["keys", *(section for section in self._spellings if section.startswith("keys-"))]
        return next((name for section in sections if (name := self.spelling(section, key)) != key), key)

    def value_name(self, key: str, value: object) -> str:
        """The value as a user would type it."""
        if isinstance(value, list | tuple) and value:
            return ", ".join(self.value_name(key, item) for item in value)
        if value is None or isinstance(value, bool | list | tuple):
            value = "yes" if value else "no"
        text = str(value)
        if key in TEXT_KEYS and text != NO:
            return text
        if key in _DURATION_KEYS and text.isdecimal():
            unit = next(
                unit for unit in ("day", "hour", "minute", "second") if int(text) % _SECONDS[unit] == 0
            )
            return f"{int(text) // _SECONDS[unit]}{self.spelling('units', unit)}"
        if key in self.spellings("formulas").values() and not self.meaning(_ANY_KEY, text):
            return _TERM.sub(self._term_name, text)
        own = self._spellings.get(f"values.{key}", {})
        if "," in text and all(part.strip() in own for part in text.split(",")):
            return ", ".join(own[part.strip()] for part in text.split(","))
        return own.get(text) or self.spelling(_ANY_KEY, text)


@cache
def words_for(language: str, system: str | None) -> Words:
    return Words(language, system)

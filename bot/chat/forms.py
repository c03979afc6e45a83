"""A forum's character form, pasted after `/join`: its name, its figures, and the rest as a description."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.words import Words
from engine.model import Refusal

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|\*|list|center|quote|spoiler|color|size|font)(?:=[^\]]*)?\]|\*\*|__", re.I
)
_BULLET = re.compile(r"^[^\w«\"“(]*(?:[0-9]{1,2}(?:[.)]|\ufe0f?\u20e3)\W*(?=[^\W\d]))?")
_LABEL = r"[^\W\d]+(?:[ -][^\W\d]+){0,2}(?:\.(?!\.))?"
_LABELLED = re.compile(rf"({_LABEL})\s*(?:\([^)]{{0,30}}\)\s*)?(?::|[—–]|\s-)\s*(.*)")
# A dash before a space, or right after the label, parts them. «Удача -2» is negative.
_FIGURE = re.compile(
    rf"[^\w(]*?({_LABEL})(?:\s*\([^)\d]{{0,30}}\))?(?:\s*[:—]\s*|\s*[–-]\s+|[–-]|\s*\.{{2,}}\s*|\s+)"
    r"([+−–-]?[0-9]+)(?:\s*/\s*([0-9]+))?(?![\w]|[.,][0-9])%?"
)
# Up to a mark of punctuation that is not inside a number, a row of dots or an abbreviation.
_CLAUSE = re.compile(
    r"(?:[^,;.!|•·]|[.,](?=[0-9])(?<=[0-9].)|\.{2,}|\.(?=\s*(?:[:0-9]|[^\W\d]+:)))+[,;.!|•·]*\s*"
)
_SETTING = re.compile(r"[^\W\d][\w ]{0,40}?\s*[+-]?=")
# A number, with a word or two before it and one after.
_NUMBER = re.compile(
    r"(?<!\w)(?:[^\W\d]+[\s:—–-]+){0,2}[^\s,;.\d]{0,40}[0-9](?:[^\s,;.]|[.,][0-9])*(?: [^\W\d]+)?"
)
_STARTS_WITH_NUMBER = re.compile(r"[+−–-]?[0-9]+(?![^\W\d])")
_LONGEST_CLAUSE = 200


@dataclass
class Form:
    name: str = ""
    typed: list[str] = field(default_factory=list)  # lines in the command's own `key=value` syntax
    settings: dict[str, str] = field(default_factory=dict)
    story: list[str] = field(default_factory=list)  # every line or part of one that set nothing
    unfit: list[str] = field(default_factory=list)  # lines that name a key, but give it no value of the rules

    @property
    def numbers_left_out(self) -> list[str]:
        return [*dict.fromkeys(number for line in self.story for number in _NUMBER.findall(line))]


def _bare(line: str) -> str:
    return _BULLET.sub("", " ".join(_MARKUP.sub("", line).split()), count=1).strip()


def _figures(clause: str) -> tuple[list[re.Match[str]], str]:
    """«ХП 4 кубы 3» and a remark in brackets after it. None, if the clause goes on in words."""
    found, at = [], 0
    while len(clause) <= _LONGEST_CLAUSE and (figure := _FIGURE.match(clause, at)):
        found.append(figure)
        at = figure.end()
    rest = clause[at:].strip()
    return (found, rest) if rest.startswith("(") or not re.search(r"\w", rest) else ([], clause)


def _is_title(words: Words, line: str) -> bool:
    return words.meaning("form", re.sub(r"\W+$", "", _bare(line))) == "title"


def _is_name_line(words: Words, line: str) -> bool:
    labelled = _LABELLED.fullmatch(_bare(line))
    return labelled is not None and words.meaning("form", labelled[1]) == "name"


def _has_settings(line: str) -> bool:
    return _SETTING.match(_bare(line)) is not None


def is_figure_line(words: Words, line: str) -> bool:
    """It holds a name, or nothing but labels and numbers."""
    if _is_name_line(words, line):
        return True
    line = _bare(line)
    clauses = [_figures(clause)[0] for clause in _CLAUSE.findall(line)]
    known = any(words.meaning("keys", figure[1]) for figures in clauses for figure in figures)
    return bool(clauses) and all(clauses) and (known or _LABELLED.fullmatch(line) is not None)


def is_form_line(words: Words, line: str) -> bool:
    line = _bare(line)
    labelled = _LABELLED.fullmatch(line)
    if labelled and (words.meaning("form", labelled[1]) or words.meaning("keys", labelled[1])):
        return True
    figures = [figure for clause in _CLAUSE.findall(line) for figure in _figures(clause)[0]]
    return is_figure_line(words, line) or any(words.meaning("keys", figure[1]) for figure in figures)


@dataclass(frozen=True)
class FormReader:
    words: Words
    key_of: Callable[[str], str | None]  # the sheet's key that a label names
    takes: Callable[[str, str], bool]  # whether the rules take that text for that key

    def read(self, text: str) -> Form:
        form, lines = Form(), text.splitlines()
        goes_on = False  # the line before ended in the middle of a list of settings
        for number, line in enumerate(lines):
            as_typed = self._is_head(line) if number == 0 else goes_on and not is_form_line(self.words, line)
            typed = as_typed or (number > 0 and _has_settings(line))
            goes_on = typed and line.rstrip().endswith((",", "="))
            if typed and self.words.begins_description(line):
                form.typed += lines[number:]
                break
            if typed:
                form.typed.append(line if as_typed else _bare(line))
            elif _bare(line) and not _is_title(self.words, line):
                self._read_line(form, _bare(line))
        return form

    def _is_head(self, line: str) -> bool:
        """The command's own line, as against the first of a form."""
        return not (_is_name_line(self.words, line) or _is_title(self.words, line))

    def _read_line(self, form: Form, text: str) -> None:
        labelled = _LABELLED.fullmatch(text)
        label, value = (labelled[1], labelled[2].strip()) if labelled else ("", "")
        key = self.key_of(label) if value and not _STARTS_WITH_NUMBER.match(value) else None
        if value and not form.name and _is_name_line(self.words, text):
            name = re.split(r"[,;(|]", value)[0]
            form.name = name.strip().removesuffix(".")
            self._read_figures(form, value.removeprefix(name).lstrip(",;| "))
        elif key == "description":
            form.story.append(value)
        elif key is None:
            self._read_figures(form, text)
        elif key not in form.settings and self.takes(key, clean := self.words.value(key, value.rstrip(".;"))):
            form.settings[key] = clean
        else:
            form.unfit.append(text)
            self._read_figures(form, text)

    def _read_figures(self, form: Form, text: str) -> None:
        kept, taken = "", len(form.settings)
        for clause in _CLAUSE.findall(text):
            figures, remark = _figures(clause)
            if not any(self.key_of(figure[1]) for figure in figures):
                kept += clause
                continue
            for figure in figures:
                kept += self._take(form, figure)
            kept += f"{figures[-1][1]} {remark} " if re.search(r"\w", remark) else ""
        kept = text if len(form.settings) == taken else kept.strip(" ,;|•·")
        if (
            kept
            and self.key_of(kept.strip(" :")) is None
            and self.words.meaning("keys", kept.strip(" :")) != "stats"
        ):
            form.story.append(kept)

    def _take(self, form: Form, figure: re.Match[str]) -> str:
        """Returns what of it stays for the description."""
        key = self.key_of(figure[1])
        if key is None or key == "description":
            return f"{figure[0].strip()}, "
        if key in form.settings:
            raise Refusal("key-twice", key=key)
        form.settings[key] = self.words.value(key, figure[2])
        if figure[3] and key == "hp":
            form.settings["max_hp"] = figure[3]
        elif figure[3]:
            return f"{figure[1]} {figure[2]}/{figure[3]}, "
        return ""

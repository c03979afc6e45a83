"""A forum's character form, pasted after `/join`: its name, its figures, and the rest as a description."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.words import Words
from engine.model import Refusal

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|\*|list|center|quote|spoiler|color|size|font)(?:=[^\]]*)?\]|\*\*|__", re.I
)
_BULLET = re.compile(r"^(?:[\W_]|[0-9]\ufe0f?\u20e3)*?(?:[0-9]{1,2}[.)]\s*(?=\W*[^\W\d]))?\W*?(?=[\w«\"“]|$)")
_LABEL = r"[^\W\d]+(?:[ -][^\W\d]+){0,2}\.?"
_LABELLED = re.compile(rf"({_LABEL})\s*(?:\([^)]{{0,30}}\)\s*)?(?::|[—–]|\s-)\s*(.*)")
# A dash before a space, or right after the label, parts them. «Удача -2» is negative.
_FIGURE = re.compile(
    rf"[^\w(]*?({_LABEL})(?:\s*\([^)\d]{{0,30}}\))?(?:\s*[:—]\s*|\s*[–-]\s+|[–-]|\s*\.{{2,}}\s*|\s+)"
    r"([+−–-]?[0-9]+)(?:\s*/\s*([0-9]+))?(?![\w]|[.,][0-9])%?"
)
_CLAUSE = re.compile(
    r"(?:[^,;.!|•·]|[.,](?=[0-9])(?<=[0-9].)|\.{2,}|\.(?=\s*(?:[:0-9]|[^\W\d]+:)))+[,;.!|•·]*\s*"
)
_SETTING = re.compile(r"[^\W\d][\w ]{0,40}?\s*[+-]?=")
_NUMBER = re.compile(r"(?:[^\W\d]+[\s:—–-]+){0,2}[^\s,;.]*[0-9]+(?:[.,][0-9]+)?[^\s,;.]*(?: [^\W\d]+)?")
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
    return _BULLET.sub("", _MARKUP.sub("", line).strip(), count=1).strip()


def _figures(clause: str) -> tuple[list[re.Match[str]], str]:
    """«ХП 4 кубы 3» and a remark in brackets after it. None, if the clause goes on in words."""
    found, at = [], 0
    while len(clause) <= _LONGEST_CLAUSE and (figure := _FIGURE.match(clause, at)):
        found.append(figure)
        at = figure.end()
    rest = clause[at:].strip()
    return (found, rest) if rest.startswith("(") or not re.search(r"\w", rest) else ([], clause)


def is_figure_line(words: Words, line: str) -> bool:
    """It holds a name, or nothing but labels and numbers."""
    line = _bare(line)
    labelled = _LABELLED.fullmatch(line)
    if labelled and words.meaning("form", labelled[1]) == "name":
        return True
    clauses = [_figures(clause)[0] for clause in _CLAUSE.findall(line)]
    known = any(words.meaning("keys", figure[1]) for figures in clauses for figure in figures)
    return bool(clauses) and all(clauses) and (known or labelled is not None)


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
        form = Form()
        lines = text.splitlines()
        for number, line in enumerate(lines):
            goes_on = (
                bool(form.typed)
                and form.typed[-1] == lines[number - 1]
                and form.typed[-1].rstrip().endswith((",", "="))
            )
            if self._is_typed(line, first=number == 0) or (goes_on and not is_form_line(self.words, line)):
                if self.words.begins_description(line):
                    form.typed += lines[number:]
                    break
                form.typed.append(line if number == 0 or goes_on else _bare(line))
            elif _bare(line):
                self._read_line(form, line)
        return form

    def _is_typed(self, line: str, *, first: bool) -> bool:
        if not first:
            return _SETTING.match(_bare(line)) is not None or (
                "=" in line
                and is_form_line(self.words, line.partition("=")[0].rpartition(" ")[0])
                and not _LABELLED.match(_bare(line))
            )
        labelled = _LABELLED.fullmatch(_bare(line))
        is_field = labelled and self.words.meaning("form", labelled[1]) == "name"
        return not is_field and self.words.meaning("form", _bare(line).strip(" :")) != "title"

    def _read_line(self, form: Form, line: str) -> None:
        text = _bare(line)
        labelled = _LABELLED.fullmatch(text)
        label, value = (labelled[1], labelled[2].strip()) if labelled else ("", "")
        key = self.key_of(label) if value and not re.match(r"[+−–-]?[0-9]+(?![^\W\d])", value) else None
        if self.words.meaning("form", text.strip(" :")) == "title":
            return
        if value and self.words.meaning("form", label) == "name" and not form.name:
            name, rest = re.fullmatch(r"([^,;(|]*)(.*)", value).groups()  # type: ignore[union-attr]
            form.name = name.strip().removesuffix(".")
            self._read_figures(form, rest.lstrip(",;| "))
        elif key == "description":
            form.story.append(value)
        elif (
            key
            and key not in form.settings
            and self.takes(key, clean := self.words.value(key, value.rstrip(".;")))
        ):
            form.settings[key] = clean
        else:
            form.unfit += [text] if key else []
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

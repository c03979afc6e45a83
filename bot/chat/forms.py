"""A forum's character form, pasted after `/join`: its name, its figures, and the rest as a description."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.reading.lexicon.morphology import analyse
from bot.words import Words
from engine.model import Refusal, fold

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|s|\*|list|center|quote|spoiler|color|size|font)(?:=[^\]]*)?\]|\*\*|__", re.I
)
_BULLET = re.compile(r"^[^\w«\"“(]*(?:[0-9]{1,2}(?:[.)]|\ufe0f?\u20e3)\W*(?=[^\W\d]))?")
_ARROW = re.compile(r"(?<=[^\W\d])\s*(?:[-=]>|[←-⇿➔-➾►▶]\ufe0f?)\s*")
_LABEL = r"[^\W\d]+(?:[ -][^\W\d]+){0,2}(?:\.(?!\.))?"
_LABELLED = re.compile(rf"({_LABEL})\s*(?:\([^)]{{0,30}}\)\s*)?(?::|[—–]|\s-)\s*(.*)")
# «Имя, фамилия, прозвище: …»
_MANY_LABELS = re.compile(
    rf"({_LABEL})(?:\s*[,/]\s*{_LABEL})*\s*(?:\([^)]{{0,60}}\)\s*)?(?::|[—–]|\s-)\s*(.*)"
)
# «Тело/Реакция/Разум: 7/8/6»
_IN_A_ROW = re.compile(rf"({_LABEL}(?: ?/ ?{_LABEL})+)\s*[:—–-]?\s*([0-9]+(?: ?/ ?[0-9]+)+)\W*")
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
    r"(?<![\w-])(?:[^\W\d]+(?:-[^\W\d]+)?[^\w,;.]{1,12}){0,2}[^\s,;.\d]{0,40}[0-9](?:[^\s,;.]|[.,][0-9])*"
    r"(?: [^\W\d]+)?"
)
_STARTS_WITH_NUMBER = re.compile(r"[+−–-]?[0-9]+(?!\w)")
_ORNAMENTS = re.compile(r"^[^\w«\"“]+|(?<![^\w»\"”])[^\w»\"”]+$")
_LISTED = re.compile(r"\s*(?:[-–—•·*]|\[\*\]|[0-9]{1,2}[.)])\s*\w")
_ITEM = re.compile(r"(?:\([^)]*\)|[^,;]|(?<=[0-9]),(?=[0-9]))+")
_LONGEST_CLAUSE = 200


@dataclass
class Form:
    name: str = ""
    typed: list[str] = field(default_factory=list)  # lines in the command's own `key=value` syntax
    settings: dict[str, str] = field(default_factory=dict)
    story: list[str] = field(default_factory=list)  # every line or part of one that set nothing
    things: list[str] = field(default_factory=list)  # of its inventory, for the bag
    things_left: list[str] = field(default_factory=list)  # of its inventory, and now in the story
    unfit: list[str] = field(default_factory=list)  # lines that name a key, but give it no value of the rules

    @property
    def numbers_left_out(self) -> list[str]:
        return [*dict.fromkeys(number for line in self.story for number in _NUMBER.findall(line))]


def _bare(line: str) -> str:
    line = _ARROW.sub(" — ", " ".join(_MARKUP.sub("", line).split()), count=1)
    return _BULLET.sub("", line, count=1).strip()


def _figures(clause: str) -> tuple[list[re.Match[str]], str]:
    """«ХП 4 кубы 3» and a remark in brackets after it. None, if the clause goes on in words."""
    found, at = [], 0
    while len(clause) <= _LONGEST_CLAUSE and (figure := _FIGURE.match(clause, at)):
        found.append(figure)
        at = figure.end()
    rest = clause[at:].strip()
    return (found, rest) if rest.startswith("(") or not re.search(r"\w", rest) else ([], clause)


def _is_thing(item: str) -> bool:
    """As against a piece of a sentence: «носит с собой нож», «который достался от отца»."""
    words = [analyse(fold(word)) for word in re.findall(r"[^\W\d]+", item)]
    return bool(words) and not any(word.is_likely("VERB", "INFN", "NPRO", "PRED", "Apro") for word in words)


def _is_title(words: Words, line: str) -> bool:
    return words.meaning("form", re.sub(r"[\W\d]+$", "", _bare(line))) == "title"


def _name_on(words: Words, line: str) -> str | None:
    """None, if the line is not the name's."""
    labelled = _MANY_LABELS.fullmatch(_bare(line))
    return labelled[2] if labelled and words.meaning("form", labelled[1]) == "name" else None


def _is_name_line(words: Words, line: str) -> bool:
    return _name_on(words, line) is not None


def is_form(words: Words, text: str) -> bool:
    """Of all that follows the command."""
    head, *lines = text.split("\n")
    headed = _is_name_line(words, head) or _is_title(words, head)
    return headed or any(_is_form_line(words, line) for line in lines)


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


def _is_form_line(words: Words, line: str) -> bool:
    line = _bare(line)
    labelled = _LABELLED.fullmatch(line)
    if labelled and (words.meaning("form", labelled[1]) or words.meaning("keys", labelled[1])):
        return True
    clauses = [_figures(clause)[0] for clause in _CLAUSE.findall(line)]
    known = any(words.meaning("keys", figure[1]) for figures in clauses for figure in figures)
    only_figures = line.isdecimal() or _IN_A_ROW.fullmatch(line) or (clauses and all(clauses))
    return known or bool(only_figures) or _is_name_line(words, line)


@dataclass(frozen=True)
class FormReader:
    words: Words
    key_of: Callable[[str], str | None]  # the sheet's key that a label names
    takes: Callable[[str, str], bool]  # whether the rules take that text for that key
    stows: Callable[[str], bool] | None = None  # whether an item of an inventory may go in the bag

    def read(self, text: str) -> Form:
        form, lines = Form(), self._with_values_beside_labels(self._with_inventory_joined(text.splitlines()))
        named = any(_is_name_line(self.words, line) for line in lines)
        goes_on = False  # the line before ended in the middle of a list of settings
        for number, line in enumerate(lines):
            if named and self._is_figure_with_sign(line):
                self._read_line(form, re.sub(r"\s*=", ":", _bare(line)))
                continue
            if number == 0:
                as_typed = self._is_head(line, named=named)
            else:
                as_typed = goes_on and not _is_form_line(self.words, line)
            typed = as_typed or (number > 0 and _has_settings(line))
            goes_on = typed and line.rstrip().endswith((",", "="))
            if typed and self.words.begins_description(line):
                form.typed += lines[number:]
                break
            if typed:
                form.typed.append(line if as_typed else _bare(line))
            elif _bare(line) and not _is_title(self.words, line):
                # In «❤️ 6» the bullet is all the label there is.
                self._read_line(form, _bare(line) if re.search(r"[^\W\d]", line) else line.strip())
        return form

    def _is_inventory(self, label: str) -> bool:
        label = label.strip(" :")
        return bool(self.stows and self.words.meaning("form_bag", label) and not self.key_of(label))

    def _with_inventory_joined(self, lines: list[str]) -> list[str]:
        """A list under the heading becomes one line."""
        joined: list[str] = []
        listing = False
        for line in lines:
            labelled = _LABELLED.fullmatch(_bare(line))
            label = labelled[1] if labelled else ""
            known = self.key_of(label) or self.words.meaning("form", label) or self._is_inventory(label)
            if listing and _LISTED.match(line) and not known:
                joined[-1] += f"{' ' if joined[-1].endswith(':') else ', '}{_bare(line).rstrip(',;.')}"
            else:
                listing = self._is_inventory(_bare(line))
                joined.append(f"{_bare(line).rstrip(' :')}:" if listing else line)
        return joined

    def _read_inventory(self, form: Form, label: str, text: str) -> None:
        assert self.stows is not None
        items = [item.strip(" .") for item in _ITEM.findall(text) if item.strip(" .")]
        if not all(map(_is_thing, items)):
            form.story.append(f"{label}: {text}")
            return
        left = [item for item in items if not self.stows(item)]
        form.things += [item for item in items if item not in left]
        form.things_left += left
        if left:
            form.story.append(f"{label}: {', '.join(left)}")

    def _with_values_beside_labels(self, lines: list[str]) -> list[str]:
        """Some forms put each answer on the line under its question."""
        joined: list[str] = []
        for line in lines:
            question, answer = _bare(joined[-1]) if joined else "", _bare(line)
            asks = question.endswith(":") and (
                _name_on(self.words, question) == ""
                or self.key_of(question[:-1].strip())
                or answer.isdecimal()
            )
            if asks and answer and not (_LABELLED.fullmatch(answer) or _has_settings(answer)):
                joined[-1] = f"{question} {answer}"
            else:
                joined.append(line)
        return joined

    def _is_figure_with_sign(self, line: str) -> bool:
        """«Сила = 5», which in a form is no typed key to be refused."""
        label, _, value = _bare(line).partition("=")
        if not _has_settings(line) or "=" in value:
            return False
        return (
            self.words.meaning("keys", label) is None or _STARTS_WITH_NUMBER.match(value.strip()) is not None
        )

    def _is_head(self, line: str, *, named: bool) -> bool:
        """The command's own line, as against the first of a form, a rule over it or a greeting."""
        if _is_name_line(self.words, line) or _is_title(self.words, line):
            return False
        return not named or "=" in line or re.fullmatch(r"[^:!?—]*\w[^:!?—]*", line) is not None

    def _read_line(self, form: Form, text: str) -> None:
        if (row := _IN_A_ROW.fullmatch(text)) and row[1].count("/") == row[2].count("/"):
            pairs = zip(row[1].split("/"), row[2].split("/"), strict=True)
            text = ", ".join(f"{label.strip()}: {number.strip()}" for label, number in pairs)
        for word in self.words.spellings("out_of"):
            text = re.sub(rf"(?<=[:—–-] )([0-9]+) {word} (?=[0-9]+\W*$)", r"\1/", text)
        labelled = _LABELLED.fullmatch(text)
        label, value = (labelled[1], labelled[2].strip()) if labelled else ("", "")
        key = self.key_of(label) if value and not _STARTS_WITH_NUMBER.match(value) else None
        if not form.name and (names := _name_on(self.words, text)):
            name = re.split(r"[,;(|/]", names)[0]
            form.name = _ORNAMENTS.sub("", name)
            self._read_figures(form, names.removeprefix(name).lstrip(",;|/ "))
        elif value and self._is_inventory(label) and not self.words.meaning("form_nothing", value.strip(".")):
            self._read_inventory(form, label, value)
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
        kept, taken = "", False
        for clause in _CLAUSE.findall(text):
            figures, remark = _figures(clause)
            if not any(self.key_of(figure[1]) for figure in figures):
                kept += clause
                continue
            taken = True
            for figure in figures:
                kept += self._take(form, figure)
            kept += f"{figures[-1][1]} {remark} " if re.search(r"\w", remark) else ""
        kept = _bare(kept).strip(" ,;|•·") if taken else text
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
        value = self.words.value(key, figure[2])
        if form.settings.setdefault(key, value) != value:
            raise Refusal("key-twice", key=key)
        if figure[3] and key == "hp":
            form.settings["max_hp"] = figure[3]
        elif figure[3]:
            return f"{figure[1]} {figure[2]}/{figure[3]}, "
        return ""

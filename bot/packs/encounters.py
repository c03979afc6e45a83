"""An encounter's lists, from the lines that a GM writes and back."""

import re

from bot.words import Words
from engine.encounters.entry import Line, as_setting, lines_in
from engine.maps.cells import as_cell
from engine.model import Refusal
from engine.orders import EVERYONE

_KEY = re.compile(r"(?<![^\s,])([^\s=,]+)\s*=\s*")
_QUOTED = r'«[^«»]*»|"[^"]*"'
_CELL_LIKE = re.compile(r"[^\W\d][0-9]+")


def read_list(key: str, items: list[str], words: Words) -> str:
    """One text may hold several lines, parted by «;» or a line's end, or by commas where that is clear."""
    texts = [text.strip() for item in items for text in re.findall(rf"(?:{_QUOTED}|[^;\n])+", item)]
    read = {"enemies": _enemies, "terrain": _terrain, "places": _places}[key]
    return as_setting([line for text in texts if text for line in read(text, words)])


def written_list(key: str, setting: str, words: Words) -> list[str]:
    return [_written(key, line, words) for line in lines_in(setting)]


def _written(key: str, line: Line, words: Words) -> str:
    name = words.spelling("values.places", "party") if line.name == EVERYONE else line.name
    said = [words.spelling("values.terrain", word) if key == "terrain" else word for word in line.words]
    settings = [_written_setting(key, value, words) for key, value in line.settings.items()]
    return " ".join(filter(None, [name, f"x{line.number}" * (line.number != 1), *said, *settings]))


def _written_setting(key: str, value: str, words: Words) -> str:
    name, text = words.key_name(key), words.value_name(key, value)
    text = text if words.value(key, text) == value else value
    if re.search("[;=]", text):
        text = f"«{text}»" if '"' in text else f'"{text}"'
    return f"{(name if words.key(name) == key else key).replace(' ', '_')}={text}"


def _split_settings(text: str, words: Words) -> tuple[str, dict[str, str]]:
    quoted = [range(*quote.span()) for quote in re.finditer(_QUOTED, text)]
    keys = [key for key in _KEY.finditer(text) if not any(key.start() in quote for quote in quoted)]
    ends = [*(key.start() for key in keys), len(text)]
    settings: dict[str, str] = {}
    for key, end in zip(keys, ends[1:], strict=True):
        value = text[key.end() : end].strip(" ,")
        found = words.settings({key[1]: value[1:-1] if re.fullmatch(_QUOTED, value) else value})
        if twice := settings.keys() & found.keys():
            raise Refusal("key-twice", key=twice.pop())
        settings |= found
    return text[: ends[0]], settings


def _enemies(text: str, words: Words) -> list[Line]:
    head, settings = _split_settings(text, words)
    times = "|".join(map(re.escape, words.spellings("copies")))
    copies = re.compile(rf"(?<!\S)(?:(?:{times})\s?([0-9]{{1,9}})|([0-9]{{1,9}})\s?(?:{times}))(?!\S)", re.I)
    lines = []
    for part in filter(str.strip, head.split(",")) if head.strip(" ,") else [""]:
        found = copies.search(part)
        name = " ".join(copies.sub(" ", part, count=1).split())
        lines.append(Line(name=name, number=int(found[1] or found[2]) if found else 1))
    lines[-1].settings = settings
    return lines


def _terrain(text: str, words: Words) -> list[Line]:
    """A comma before a kind of terrain starts a new line."""
    parts: list[str] = []
    for part in text.split(","):
        if parts and words.meaning("values.terrain", part.strip().partition(" ")[0]) in (None, "and"):
            parts[-1] += f",{part}"
        else:
            parts.append(part)
    lines = []
    for head, settings in (_split_settings(part, words) for part in parts):
        said = [words.meaning("values.terrain", word.strip(",.:")) or word for word in head.split()]
        lines.append(Line(words=said, settings=settings))
    return lines


def _places(text: str, words: Words) -> list[Line]:
    """«Волк K3, K5, Вожак на L6»: a name after cells starts a new line."""
    lines = [Line()]
    for word in re.findall(r"[^\s,:=—–]+", text):
        if as_cell(word) or (lines[-1].name and _CELL_LIKE.fullmatch(word)):
            lines[-1].words.append(as_cell(word) or word)
        elif lines[-1].words and words.meaning("values.place", word) is None:
            lines.append(Line(name=word))
        elif not lines[-1].words:
            lines[-1].name = f"{lines[-1].name} {word}".strip()
    for line in lines:
        name, _, last = line.name.rpartition(" ")
        line.name = name if name and (last == "-" or words.meaning("values.place", last)) else line.name
        if words.meaning("values.places", line.name) or words.meaning("everyone", line.name):
            line.name = EVERYONE
    return lines

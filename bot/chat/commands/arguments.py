"""What follows a command: names, `key=value` settings and a number of copies."""

import re

from bot.chat.visit import Visit
from bot.reading.lexicon.names import match_name, take_names
from bot.words import Words
from engine import limits, views
from engine.model import Refusal, fold
from engine.scene import Figure

_KEY = re.compile(r"(?<![^\s,;])([^\s=,;]+?)\s*([+-]?)=\s*")
_KEY_WITHOUT_SIGN = re.compile(r"(?<!\S)([^\W\d]+):?\s*(?=[+−–-]?\d+(?![^\s,;]))")
_NUMBER_THEN_WORD = re.compile(r"(?<!\S)\d+\s*([^\W\d]+)")
_ENDS_IN_NUMBER_AND_WORD = re.compile(r"(?<!\S)\d+\s*[^\W\d]+\W*$")
_ENDS_IN_TWO_NUMBERS = re.compile(r"(?<!\S)\d+[\s,/]+\d+$")
_QUOTES = ("«»", '""', "“”")


def unquoted(text: str) -> str:
    text = text.strip()
    quoted = len(text) > 1 and text[0] + text[-1] in _QUOTES and not {*text[1:-1]} & {text[0], text[-1]}
    return text[1:-1].strip() if quoted else text


def split_settings(words: Words, args: str) -> tuple[str, dict[str, str]]:
    """The text before the first key, and the settings. A value runs until the next key."""
    keys = list(_KEY.finditer(args))
    ends = [*(key.start() for key in keys), len(args)]
    settings: dict[str, str] = {}
    for key, end in zip(keys, ends[1:], strict=True):
        found = words.settings({key[1]: key[2] + unquoted(args[key.end() : end].strip().rstrip(",;"))})
        if twice := settings.keys() & found.keys():
            raise Refusal("key-twice", key=twice.pop())
        settings |= found
    return " ".join(args[: ends[0]].split()).rstrip(",;"), settings


def sheet_settings(words: Words, args: str, *, name_first: bool = True) -> tuple[str, dict[str, str]]:
    """Like `split_settings`, but «хп 5» counts too: otherwise it would quietly become part of the name."""

    def with_sign(key: re.Match[str]) -> str:
        is_key = words.meaning("keys", key[1]) and (key.start() > 0 or not name_first)
        return f"{key[1]}=" if is_key and not args[: key.start()].rstrip().endswith("=") else key[0]

    head, settings = split_settings(words, _KEY_WITHOUT_SIGN.sub(with_sign, args))
    return unquoted(head), settings


def new_sheet(words: Words, args: str) -> tuple[str, dict[str, str]]:
    """A name and its figures. Numbers with no key before them must not quietly become part of the name."""
    name, settings = sheet_settings(words, args)
    name = name.rstrip(" -–—")
    keys_last = (
        "=" not in args
        and _ENDS_IN_NUMBER_AND_WORD.search(args)
        and any(words.meaning("keys", word) for word in _NUMBER_THEN_WORD.findall(args))
    )
    quoted = any(args.startswith(pair[0]) for pair in _QUOTES)
    if not quoted and (keys_last or _ENDS_IN_TWO_NUMBERS.search(name)):
        raise Refusal("figures-need-keys", text=args[: 2 * limits.NAME_LENGTH])
    if fold(name) == words.spelling("everyone", "everyone"):
        raise Refusal("name-reserved", name=name)
    return name, settings


def take_copies(words: Words, args: str) -> tuple[str, int]:
    times = "|".join(map(re.escape, words.spellings("copies")))
    copies = rf"(?:{times})\s?([0-9]{{1,9}})|([0-9]{{1,9}})(?:{times})"
    found = re.search(rf"(?<![^\s,;])(?:{copies})(?![^\s,;])[,;]?", args, re.I)
    if found is None:
        return args, 1
    return f"{args[: found.start()]} {args[found.end() :]}".strip(), int(found[1] or found[2])


def means_everyone(words: Words, text: str) -> bool:
    return words.meaning("everyone", text) is not None


def figures(visit: Visit, *, benched: bool = False) -> list[Figure]:
    game = visit.game
    known = views.visible(game, views.viewer_of(game, visit.author.id))
    return [
        Figure(
            name=each.name,
            nicknames=tuple(each.nicknames),
            username=game.members[each.owner].username if each.owner is not None else None,
        )
        for each in [*known, *(game.bench.values() if benched else ())]
    ]


def one_name(visit: Visit, text: str, *, benched: bool = False) -> str:
    found = match_name(unquoted(text), figures(visit, benched=benched), visit.game.rules.language)
    if len(found) == 1:
        return found[0]
    shown = [each.name for each in views.visible(visit.game, visit.viewer)]
    word = text[: 2 * limits.NAME_LENGTH]
    if found:
        raise Refusal("which-name", word=word, names=[each for each in found if each in shown])
    raise Refusal("no-such-name", word=word, names=shown)


def twins(visit: Visit, text: str) -> list[str]:
    """«Крысы» are all of «Крыса 1», «Крыса 2»… The bare name itself still asks which."""
    found = match_name(text, figures(visit), visit.game.rules.language)
    stems = {fold(name.rstrip("0123456789")) for name in found}
    standing = [name for name in found if visit.game.characters[name].active]
    return standing if len(found) > 1 and len(stems) == 1 and fold(text) not in stems else []


def leading_names(visit: Visit, text: str, most: int) -> tuple[list[str], str]:
    return take_names(text, figures(visit), visit.game.rules.language, most) if most else ([], text)


def all_names(visit: Visit, text: str) -> list[str]:
    """Every word must belong to a name. «Все» is the living players."""
    if means_everyone(visit.words, text):
        if not visit.game.players:
            raise Refusal("no-party")
        return [each.name for each in visit.game.players]
    names, rest = leading_names(visit, text, limits.CHARACTERS)
    if rest.strip(" ,.;:"):
        names.append(one_name(visit, rest.strip(" ,.;:")))
    return list(dict.fromkeys(names))

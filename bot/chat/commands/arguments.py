"""What follows a command: names, `key=value` settings and a number of copies."""

import re
from collections.abc import Collection, Sequence

from bot.chat.visit import Visit
from bot.reading.lexicon.morphology import Word, analyse
from bot.reading.lexicon.name_forms import name_words
from bot.reading.lexicon.names import match_name, take_names
from bot.reading.text.tokens import words_of
from bot.words import TEXT_KEYS, Words
from engine import limits, views
from engine.game import Character
from engine.model import Refusal, fold
from engine.scene import Figure

_KEY = re.compile(r"(?<![^\s,;])([^\s=,;]+?)\s*([+-]?)=\s*")
_KEY_WITHOUT_SIGN = re.compile(r"(?<!\S)([^\W\d]+):?\s*(?=[+−–-]?\d+(?![^\s,;]))")
_NUMBER_THEN_WORD = re.compile(r"(?<!\S)\d+\s*([^\W\d]+)")
_ENDS_IN_NUMBER_AND_WORD = re.compile(r"(?<!\S)\d+\s*[^\W\d]+\W*$")
_ENDS_IN_TWO_NUMBERS = re.compile(r"(?<!\S)\d+[\s,/]+\d+$")
_DASHED = re.compile(r"(?<=\s)([^\W\d]+)(?:\s*—\s*|\s*[–-]\s+)(?=[+−-]?[0-9])")
# «Игрок 2» is a name.
_NEVER_NUMBERS = ("name", "player", "short", "description", "stats")
_NUMBERED = re.compile(r" [0-9]+$")
_NUMBERS = r"[0-9]{1,2}(?:[-–][0-9]{1,2})?"
_RANGE = r"([0-9]+)(?:[-–]([0-9]+))?"
_LEADING_WORDS = re.compile(r"[^\W\d][\w'’-]*(?: +[^\W\d][\w'’-]*){0,4}(?![^\s,;:.])")
_WORD_OR_SIGN = re.compile(r"\w+|\S")
# For invented names, which no dictionary declines.
_PLURAL_ENDINGS = ("ы", "и", "ов", "ев", "ам", "ям", "s")
_QUOTES = ("«»", '""', "“”")


def unquoted(text: str) -> str:
    text = text.strip()
    quoted = len(text) > 1 and text[0] + text[-1] in _QUOTES and not {*text[1:-1]} & {text[0], text[-1]}
    return text[1:-1].strip() if quoted else text


def _keys_in(words: Words, args: str, stats: Collection[str]) -> list[re.Match[str]]:
    """Inside a description «=» is just a sign, unless a known key stands before it and no quotes around."""
    keys: list[re.Match[str]] = []
    for key in _KEY.finditer(args):
        if keys and words.key(keys[-1][1]) == "description":
            so_far = args[keys[-1].end() : key.start()]
            in_quotes = any(so_far[:1] == pair[0] and pair[1] not in so_far[1:] for pair in _QUOTES)
            if in_quotes or not (words.meaning("keys", key[1]) or fold(key[1]) in stats):
                continue
        keys.append(key)
    return keys


def split_settings(
    words: Words, args: str, stats: Collection[str] = (), kind: str = ""
) -> tuple[str, dict[str, str]]:
    """The text before the first key, and the settings. A value runs until the next key."""
    keys = _keys_in(words, args, stats)
    ends = [*(key.start() for key in keys), len(args)]
    settings: dict[str, str] = {}
    for key, end in zip(keys, ends[1:], strict=True):
        found = words.settings({key[1]: key[2] + unquoted(args[key.end() : end].strip().rstrip(",;"))}, kind)
        if twice := settings.keys() & found.keys():
            raise Refusal("key-twice", key=twice.pop())
        settings |= found
    return " ".join(args[: ends[0]].split()).rstrip(",;"), settings


def sheet_settings(
    words: Words, args: str, *, name_first: bool = True, stats: Sequence[str] = ()
) -> tuple[str, dict[str, str]]:
    """Like `split_settings`, but «хп 5» counts too: otherwise it would quietly become part of the name."""
    for stat in stats:
        spaced = "[ _]+".join(re.sub("[её]", "[её]", re.escape(word)) for word in stat.split())
        args = re.sub(
            rf"(?<!\S){spaced}(?=\s*[+-]?=|:?\s*[+−–-]?[0-9])",
            lambda name: "_".join(name[0].split()),
            args,
            flags=re.I,
        )
    own = {fold(stat).replace(" ", "_") for stat in stats}
    keys = _keys_in(words, args, own)
    ends = [*(key.start() for key in keys[1:]), len(args)]
    texts = [
        range(key.end(), end) for key, end in zip(keys, ends, strict=False) if words.key(key[1]) in TEXT_KEYS
    ]

    def with_sign(key: re.Match[str]) -> str:
        known = words.meaning("keys", key[1]) not in (None, *_NEVER_NUMBERS) or fold(key[1]) in own
        is_key = (
            known and (key.start() > 0 or not name_first) and not any(key.start() in text for text in texts)
        )
        return f"{key[1]}=" if is_key and not args[: key.start()].rstrip().endswith("=") else key[0]

    head, settings = split_settings(words, _KEY_WITHOUT_SIGN.sub(with_sign, args), own)
    return unquoted(head), settings


def new_sheet(words: Words, args: str, stats: Sequence[str] = ()) -> tuple[str, dict[str, str]]:
    """A name and its figures. Numbers with no key before them must not quietly become part of the name."""
    if not words.begins_description(args):
        args = _DASHED.sub(lambda pair: f"{pair[1]} " if words.meaning("keys", pair[1]) else pair[0], args)
    name, settings = sheet_settings(words, args, stats=stats)
    name = name.rstrip(" -–—")
    keys_last = (
        "=" not in args
        and _ENDS_IN_NUMBER_AND_WORD.search(args)
        and any(words.meaning("keys", word) for word in _NUMBER_THEN_WORD.findall(args))
    )
    quoted = any(args.startswith(pair[0]) for pair in _QUOTES)
    if not quoted and (keys_last or _ENDS_IN_TWO_NUMBERS.search(name)):
        raise Refusal("figures-need-keys", text=args[: 2 * limits.NAME_LENGTH])
    refuse_reserved(words, name)
    return name, settings


def refuse_reserved(words: Words, name: str) -> None:
    if fold(name) == words.spelling("everyone", "everyone"):
        raise Refusal("name-reserved", name=name)


def refuse_group_word(words: Words, name: str) -> None:
    """Stricter than `refuse_reserved`, which must let scripts keep an enemy called «Отряд»."""
    if any(words.meaning(group, name) for group in ("everyone", "enemies", "players_group")):
        raise Refusal("name-reserved", name=name)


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
    return [
        Figure(
            name=character.name,
            nicknames=character.aliases,
            username=game.members[character.owner].username if character.owner is not None else None,
        )
        for character in _reachable(visit, benched=benched)
    ]


def one_name(visit: Visit, text: str, *, benched: bool = False) -> str:
    found = match_name(unquoted(text), figures(visit, benched=benched), visit.game.rules.language)
    if len(found) == 1:
        return found[0]
    shown = [character.name for character in views.visible(visit.game, visit.viewer)]
    word = text[: 2 * limits.NAME_LENGTH]
    if found:
        raise Refusal("which-name", word=word, names=[character for character in found if character in shown])
    raise Refusal("no-such-name", word=word, names=shown)


def twins(visit: Visit, text: str, *, benched: bool = False) -> list[str]:
    """«Крысы» are all of «Крыса 1», «Крыса 2»… The bare name itself still asks which."""
    words = words_of(text)
    if not words or not _may_be_plural(words):
        return []
    groups: dict[str, list[Character]] = {}
    for character in _reachable(visit, benched=benched):
        groups.setdefault(_NUMBERED.sub("", character.name), []).append(character)
    found = match_name(text, [Figure(name=stem) for stem in groups], visit.game.rules.language)
    if len(found) != 1 or fold(found[0]) == fold(text) or len(groups[found[0]]) < 2:
        return []
    return _likeliest(visit, groups[found[0]], fallen=benched)


def _may_be_plural(words: Sequence[str]) -> bool:
    def plural(word: Word) -> bool:
        return word.can_be("plur") or (not word.known and word.text.endswith(_PLURAL_ENDINGS))

    return plural(analyse(words[0])) or plural(analyse(words[-1]))


def _reachable(visit: Visit, *, benched: bool) -> list[Character]:
    known = views.visible(visit.game, views.viewer_of(visit.game, visit.author.id))
    return [*known, *(visit.game.bench.values() if benched else ())]


def _likeliest(visit: Visit, group: list[Character], *, fallen: bool) -> list[str]:
    """A group spares its fallen, and in the open chat it gives away nobody who is hidden."""
    shown = {character.name for character in views.visible(visit.game, visit.viewer)}
    group = [character for character in group if character.name in shown] or group
    standing = [character for character in group if fallen or character.active]
    return [character.name for character in standing or group]


def _group(visit: Visit, text: str, *, benched: bool) -> list[str]:
    """«Все», «враги», «крысы» or «все крысы». Somebody's very name or nickname comes first."""
    game, words = visit.game, visit.words
    known = figures(visit, benched=benched)
    if any(fold(text) == fold(name) for figure in known for name in (figure.name, *figure.nicknames)):
        return []
    if means_everyone(words, text) or words.meaning("players_group", text):
        if not game.players:
            raise Refusal("no-party")
        return [player.name for player in game.players]
    first, _, rest = text.partition(" ")
    if rest and means_everyone(words, first):
        return [] if means_everyone(words, rest) else _group(visit, rest, benched=benched)
    if words.meaning("enemies", text):
        foes = [foe for foe in views.visible(game, visit.viewer) if foe.side == "enemy" and foe.owner is None]
        if not foes:
            raise Refusal("no-enemies")
        return _likeliest(visit, [foe for foe in foes if foe.in_fight] or foes, fallen=benched)
    return twins(visit, text, benched=benched)


def _by_numbers(visit: Visit, text: str, *, benched: bool) -> tuple[list[str], str] | None:
    """«Гоблины 1, 3 и 4» or «гоблин 1-3», if there is each of them."""
    joiners = "|".join(map(re.escape, name_words(visit.game.rules.language).joiners))
    listed = re.match(
        rf"(\D{{1,60}}?) ({_NUMBERS}(?:\s*(?:{joiners})\s*{_NUMBERS})*)(?![^\s,;:.])", text, re.I
    )
    if listed is None or listed[2].isdecimal():
        return None
    ranges = [range(int(first), int(last or first) + 1) for first, last in re.findall(_RANGE, listed[2])]
    known, language = figures(visit, benched=benched), visit.game.rules.language
    found = [match_name(f"{listed[1]} {number}", known, language) for numbers in ranges for number in numbers]
    if not all(ranges) or any(len(names) != 1 for names in found):
        return None
    return [names[0] for names in found], text[listed.end() :].lstrip()


def _first_item(visit: Visit, text: str, *, benched: bool) -> tuple[list[str], str]:
    """The name or the group that takes the most of the text's start."""
    if by_numbers := _by_numbers(visit, text, benched=benched):
        return by_numbers
    names, rest = take_names(text, figures(visit, benched=benched), visit.game.rules.language, 1)
    words = _LEADING_WORDS.match(text)
    ends = [word.end() for word in re.finditer(r"\S+", words[0])] if words else []
    for end in reversed(ends):
        if names and len(text[end:].strip()) > len(rest.strip()):
            break
        if group := _group(visit, " ".join(text[:end].split()), benched=benched):
            return group, text[end:].lstrip()
    return names, rest


def without_joiners(visit: Visit, text: str) -> str:
    """From the text's start: «, и Артём»."""
    joiners, text = name_words(visit.game.rules.language).joiners, text.lstrip()
    while (word := _WORD_OR_SIGN.match(text)) and fold(word[0]) in joiners:
        text = text[word.end() :].lstrip()
    return text


def _listed(visit: Visit, text: str, *, benched: bool, joined: bool) -> tuple[list[str], str]:
    names: list[str] = []
    rest = text.strip()
    for _ in range(limits.CHARACTERS):
        ahead = without_joiners(visit, rest) if names else rest
        if names and joined and ahead == rest:
            break
        found, after = _first_item(visit, ahead, benched=benched)
        if not found:
            break
        names, rest = names + found, after
    return list(dict.fromkeys(names)), rest


def several_names(
    visit: Visit, text: str, *, benched: bool = False, joined: bool = False
) -> tuple[list[str], str]:
    """The characters named at the start of the text, and the rest as typed.

    It takes a list («Маша, Артём и Пёс»), a plural («крысы»), «враги», «все» for the living players, and
    «кроме» after any of them. With `benched` it also takes those who have left, and a group's fallen.
    With `joined` a list needs its commas or «и», for a rest that may itself begin with a name.
    """
    names, rest = _listed(visit, text, benched=benched, joined=joined)
    word, _, after = rest.lstrip(", ").partition(" ")
    if not names or not visit.words.meaning("except", word):
        return names, rest
    spared, rest = _listed(visit, after, benched=benched, joined=joined)
    spared = spared or [one_name(visit, after.strip().partition(" ")[0], benched=benched)]
    if not (names := [name for name in names if name not in spared]):
        raise Refusal("nobody-left")
    return names, rest


def parted_by(words: Words, section: str, text: str) -> tuple[str, str | None]:
    """The text before and after the first word of that section. None, if it has no such word."""
    mark = next(
        (word for word in re.finditer(r"\S+", text) if words.meaning(section, word[0].rstrip("."))), None
    )
    return (text[: mark.start()].strip(" ,"), text[mark.end() :].strip()) if mark else (text, None)


def all_names(visit: Visit, text: str, *, benched: bool = False) -> list[str]:
    """Like `several_names`, but every word must belong to a name."""
    names, rest = several_names(visit, text, benched=benched)
    if rest.strip(" ,.;:"):
        unknown = (without_joiners(visit, rest) if names else "") or rest
        names.append(one_name(visit, unknown.strip(" ,.;:"), benched=benched))
    return list(dict.fromkeys(names))


def leading_names(visit: Visit, text: str, most: int) -> tuple[list[str], str]:
    """For a command in which each name has its own role, so that a group would make no sense."""
    return take_names(text, figures(visit), visit.game.rules.language, most) if most else ([], text)

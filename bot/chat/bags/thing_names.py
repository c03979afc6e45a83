"""The names of things: «аптечку», «2 аптечки» and «Аптечка» are one thing."""

import re
from collections.abc import Iterable
from typing import Any

from bot.morphology import analyzer
from bot.reading.lexicon.morphology import analyse, stem
from engine.model import Refusal, fold

_WORD = re.compile(r"[^\W\d_]+")
_ADJECTIVES = ("ADJF", "PRTF")
_PROPER = frozenset(["Name", "Surn", "Patr", "Geox", "Orgn"])
# A noun's likely (case, number), best first.
_AFTER_MANY = (("gent", "plur"), ("gent", "sing"), ("nomn", "sing"), ("nomn", "plur"))
_AFTER_FEW = (("gent", "sing"), ("nomn", "plur"), ("gent", "plur"), ("nomn", "sing"))
_BY_ITSELF = (("nomn", "sing"), ("nomn", "plur"), ("accs", "sing"), ("gent", "plur"), ("gent", "sing"))


def alike(one: str, other: str) -> bool:
    """Two folded words, in any grammatical form."""
    first, second = analyse(one), analyse(other)
    invented = not (first.known and second.known)
    return bool(first.lemmas & second.lemmas) or (invented and stem(one) == stem(other))


def same_thing(typed: str, known: Iterable[str]) -> str | None:
    """The known name that this is a form of, word for word in any order."""
    names, words = list(known), _words(typed)
    if exact := next((name for name in names if fold(name) == fold(typed)), None):
        return exact
    return next((name for name in names if len(_words(name)) == len(words) and _has(name, words)), None)


def held_thing(typed: str, held: Iterable[str]) -> str | None:
    """Like `same_thing`, but «зелье» will do for the only «зелье лечения»."""
    names = list(dict.fromkeys(held))
    if same := same_thing(typed, names):
        return same
    found = [name for name in names if _has(name, _words(typed))]
    if len(found) > 1:
        raise Refusal("which-of-things", word=typed, options=found)
    return found[0] if found else None


def plain_name(typed: str, count: int, *, counted_first: bool) -> str:
    """«3 серебряные монеты» are of «серебряная монета». «Латы» and «отмычки» with no count stay plural."""
    words = list(_WORD.finditer(typed))
    # «ВЕРЁВКА» is shouted, but «КПК» and «АК-47» are spelt so.
    if typed.isupper() and analyse(fold(words[0][0])).known and len(words[0][0]) > 3:
        return plain_name(typed.lower(), count, counted_first=counted_first)
    few = count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14)
    one = count % 10 == 1 and count % 100 != 11
    likely = _BY_ITSELF if one or not counted_first else _AFTER_FEW if few else _AFTER_MANY
    place = next((at for at, word in enumerate(words) if not _is_adjective(word[0])), len(words) - 1)
    head = _likeliest(words[place][0], likely)
    if head is not None and (head.is_known or counted_first or head.tag.case == "accs"):
        singular = head.inflect({"nomn", "sing"}) if count > 1 or counted_first else None
        noun = singular or head.inflect({"nomn"}) or head
        forms = [*(_agreeing(word[0], noun) for word in words[:place]), noun.word]
        for word, form in reversed([*zip(words, forms, strict=False)]):
            typed = typed[: word.start()] + _spelt_like(word[0], form) + typed[word.end() :]
    is_common = analyse(fold(words[0][0])).known and not (head and _PROPER & head.tag.grammemes)
    return typed.lower() if is_common and typed[1:] == typed[1:].lower() else typed


def _words(name: str) -> list[str]:
    return re.findall(r"[+-]?\d+|[^\W\d_]+", fold(name))


def _has(name: str, words: list[str]) -> bool:
    own = _words(name)
    return all(any(alike(word, other) for other in own) for word in words)


def _is_adjective(word: str) -> bool:
    return analyse(fold(word)).is_likely(*_ADJECTIVES)


def _likeliest(word: str, likely: tuple[tuple[str, str], ...]) -> Any:
    senses = [sense for sense in analyzer().parse(word) if sense.tag.POS in ("NOUN", *_ADJECTIVES)]
    senses = [sense for sense in senses if not _PROPER & sense.tag.grammemes] or senses
    if likely is _BY_ITSELF:
        # «Отмычки» are a plural before they are a genitive, but «стрелы» are no rare masculine.
        senses = [
            sense
            for sense in senses
            if sense.normal_form == senses[0].normal_form or word in sense.normal_form
        ]
    return next(
        (sense for form in likely for sense in senses if (sense.tag.case, sense.tag.number) == form), None
    )


def _agreeing(word: str, noun: Any) -> str:
    adjective = next(sense for sense in analyzer().parse(word) if sense.tag.POS in _ADJECTIVES)
    wanted = {"plur"} if noun.tag.number == "plur" else {"sing", noun.tag.gender or "masc"}
    form = adjective.inflect({"nomn", *wanted})
    return str(form.word) if form else word


def _spelt_like(typed: str, form: str) -> str:
    """It keeps the capitals of the typed word, and its е where the dictionary has ё."""
    return "".join(
        own if fold(own) == fold(letter) else letter
        for own, letter in zip(typed.ljust(len(form)), form, strict=False)
    )

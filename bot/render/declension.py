"""Russian names in any case: the dictionary for common words, rules for given and invented names."""

import re
from functools import cache, lru_cache
from typing import Any, Literal

from pytrovich.enums import Case, Gender, NamePart
from pytrovich.maker import PetrovichDeclinationMaker

from bot.morphology import analyzer
from bot.words import words_for

Number = Literal["male", "female", "many"]

_CASES = {
    "gent": Case.GENITIVE,
    "datv": Case.DATIVE,
    "accs": Case.ACCUSATIVE,
    "ablt": Case.INSTRUMENTAL,
    "loct": Case.PREPOSITIONAL,
}
_WORD = re.compile(r"(?<!\w)[а-яё]+(?![\w'’])", re.IGNORECASE)
_FEMININE_ENDING = re.compile(r"[ая]$", re.IGNORECASE)
_SURNAME_ENDING = re.compile(r"([оеё]ва?|[иы]на?|[иыо]й|ая|[иы]х)$", re.IGNORECASE)
# An adjective that no dictionary has: «Однорукий», «Шестипалая».
_COINED_ADJECTIVE = re.compile(r"(\w{3,})(ый|(?<=[кгхжшщч])ий|(?<=\w{5})ая)")
_ADJECTIVE_ENDINGS = {
    "ый": {"gent": "ого", "datv": "ому", "accs": "ого", "ablt": "ым", "loct": "ом"},
    "ий": {"gent": "ого", "datv": "ому", "accs": "ого", "ablt": "им", "loct": "ом"},
    "ая": {"gent": "ой", "datv": "ой", "accs": "ую", "ablt": "ой", "loct": "ой"},
}
_ADJECTIVES = ("ADJF", "PRTF")
# Dictionary senses this unlikely are accidents: an invented name that happens to spell a rare word.
_RARE = 0.02


@cache
def _rules() -> PetrovichDeclinationMaker:
    return PetrovichDeclinationMaker()


def _known(word: str) -> list[Any]:
    return (
        [parse for parse in analyzer().parse(word) if parse.is_known]
        if analyzer().word_is_known(word)
        else []
    )


def _nominatives(word: str) -> list[Any]:
    senses = [
        parse
        for parse in _known(word)
        if parse.tag.case == "nomn" and parse.tag.POS in ("NOUN", *_ADJECTIVES)
    ]
    return sorted(
        senses, key=lambda parse: ("Name" not in parse.tag, parse.tag.number == "plur", -parse.score)
    )


def _is_common(sense: Any) -> bool:
    return sense is not None and "Name" not in sense.tag


def _phrase(name: str) -> list[tuple[re.Match[str], Any]]:
    """The words that change with the case, parse with its dictionary sense, if any."""
    words = list(_WORD.finditer(name))
    phrase: list[tuple[re.Match[str], Any]] = []
    has_head = False
    for index, word in enumerate(words):
        senses, known = _nominatives(word[0]), _known(word[0])
        hyphened = name[word.start() - 1 : word.start()] == "-"
        personal = any("Name" in parse.tag or "Surn" in parse.tag for parse in known)
        if has_head and known and not personal and (word[0].islower() or _is_common(phrase[-1][1])):
            # «Король гоблинов», «Страж у ворот»: what depends on the head stays as it is.
            best = known[0]
            if not senses or best.tag.POS == "PREP" or (best.tag.case == "gent" and not hyphened):
                break
        adjective = next((parse for parse in senses if parse.tag.POS in _ADJECTIVES), None)
        leads = adjective is not None and index + 1 < len(words) and "Name" not in senses[0].tag
        sense = adjective if leads else senses[0] if senses else None
        if sense is not None and sense.tag.number == "plur" and sense.score < _RARE:
            sense = None
        phrase.append((word, sense))
        has_head |= not leads
    return phrase


def _is_womans_name(word: str, sense: Any) -> bool:
    """One that ends as a man's does and never changes: «Элизабет»."""
    if words_for("ru", None).meaning("womens_names", word):
        return True
    return sense is not None and {"Name", "femn", "Fixd"} in sense.tag


def _is_mans_name(sense: Any) -> bool:
    return sense is not None and {"Name", "masc"} in sense.tag


def _stays_for_a_woman(word: str, sense: Any, *, follows_name: bool) -> bool:
    """«Кэтрин Грей» keeps both words, but a woman who is «Капитан» is still «Капитана»."""
    if _FEMININE_ENDING.search(word):
        return False
    if not _is_common(sense) or "Surn" in sense.tag or _is_womans_name(word, sense):
        return not (sense and sense.tag.gender == "femn" and "Fixd" not in sense.tag)
    masculine_noun = sense.tag.POS == "NOUN" and sense.tag.gender == "masc"
    return masculine_noun and (follows_name or sense.tag.animacy == "inan")


@lru_cache(maxsize=4096)
def gender_of(name: str, stated: str = "auto") -> Number:
    if stated in ("male", "female"):
        return "male" if stated == "male" else "female"
    phrase = _phrase(name)
    if not phrase:
        return "male"
    word, sense = next((pair for pair in phrase if pair[1] and "Name" in pair[1].tag), phrase[0])
    if any(_is_womans_name(word[0], sense) for word, sense in phrase[:2]) and not _is_mans_name(phrase[0][1]):
        return "female"
    if sense is not None and sense.tag.number == "plur":
        return "many"
    if sense is not None and sense.tag.gender and "ms-f" not in sense.tag and "Fixd" not in sense.tag:
        return "female" if sense.tag.gender == "femn" else "male"
    return "female" if _FEMININE_ENDING.search(phrase[-1][0][0] if sense else word[0]) else "male"


def gender_for_short(name: str, stated: str) -> str:
    """«Саша» is what the full name is."""
    return gender_of(name) if stated == "auto" else stated


@lru_cache(maxsize=8192)
def decline(name: str, case: str, stated: str = "auto", *, animate: bool = True) -> str:
    """`case` is the dictionary's tag for it. A character is animate even if it is called «Скелет»."""
    if stated == "fixed":
        return name
    gender = gender_of(name, stated)
    phrase = _phrase(name)
    head = next((sense for _, sense in phrase if sense is not None and sense.tag.POS == "NOUN"), None)
    animate = animate or (head is not None and head.tag.animacy == "anim")
    for index, (word, sense) in reversed(list(enumerate(phrase))):
        if len(word[0]) == 1:  # an initial
            continue
        follows_name = index > 0 and phrase[0][1] is not None and "Name" in phrase[0][1].tag
        coined = None if _known(word[0]) else _COINED_ADJECTIVE.fullmatch(word[0].lower())
        if coined:
            form = _as_adjective(coined[1], coined[2], case, animate)
        elif gender == "female" and _stays_for_a_woman(word[0], sense, follows_name=follows_name):
            continue
        elif follows_name and ("Surn" in sense.tag if sense else _SURNAME_ENDING.search(word[0])):
            form = _by_rules(word[0], case, gender, NamePart.LASTNAME, animate)
        elif _is_common(sense):
            form = _by_dictionary(word[0], sense, case, animate)
        else:
            form = _by_rules(word[0], case, gender, NamePart.FIRSTNAME, animate)
        name = name[: word.start()] + _cased_like(word[0], form) + name[word.end() :]
    return name


def _as_adjective(stem: str, ending: str, case: str, animate: bool) -> str:
    if case == "accs" and not animate and ending != "ая":
        return stem + ending
    form = _ADJECTIVE_ENDINGS[ending][case]
    return stem + (form.replace("о", "е", 1) if stem[-1] in "жшщч" else form)


def _by_rules(word: str, case: str, gender: Number, part: NamePart, animate: bool) -> str:
    if case == "accs" and not animate and not _FEMININE_ENDING.search(word):
        return word
    sex = Gender.FEMALE if gender == "female" else Gender.MALE
    return str(_rules().make(part, sex, _CASES[case], word.lower()))


def _by_dictionary(word: str, sense: Any, case: str, animate: bool) -> str:
    if case == "accs":
        # Only these forms tell the living from things; the feminine and words in -а have their own ending.
        masculine = sense.tag.gender == "masc" and not _FEMININE_ENDING.search(word)
        if masculine or sense.tag.number == "plur":
            case = "gent" if animate else "nomn"
    form = sense.inflect({case})
    return str(form.word) if form else word


def _cased_like(original: str, form: str) -> str:
    if original.isupper() and len(original) > 1:
        return form.upper()
    # The stem keeps its letters as typed: their case, and е where the dictionary has ё.
    cased = "".join(
        typed if typed.lower() in (letter, letter.replace("ё", "е")) else letter
        for typed, letter in zip(original.ljust(len(form)), form, strict=False)
    )
    # «Ёж» and «Ежа» differ in the very first letter.
    return cased[0].upper() + cased[1:] if original[0].isupper() else cased

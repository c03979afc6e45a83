"""The words of `locales/*/places.toml`."""

import tomllib
from functools import cache, lru_cache
from typing import Any

import locales
from bot.morphology import analyzer
from bot.reading.lexicon.morphology import analyse, is_cyrillic

_FORM_TAGS = ("tense", "person", "number", "gender", "mood")


@cache
def _file(language: str) -> dict[str, Any]:
    return tomllib.loads((locales.ROOT / language / "places.toml").read_text("utf-8"))


@cache
def _index() -> dict[str, list[tuple[str, str]]]:
    """A lemma, or «=» and a form -> the sections and keys that list it."""
    index: dict[str, list[tuple[str, str]]] = {}
    for language in locales.LANGUAGES:
        for section, table in _file(language).items():
            for key, listed in table.items() if section != "plain" else ():
                for word in listed.split("|"):
                    index.setdefault(word, []).append((section, key))
    return index


@lru_cache(8192)
def meanings(text: str) -> dict[str, tuple[str, ...]]:
    """Section -> the keys under which it lists this folded word."""
    found: dict[str, tuple[str, ...]] = {}
    for word in (f"={text}", *sorted(analyse(text).lemmas)):
        for section, key in _index().get(word, ()):
            found[section] = (*found.get(section, ()), key)
    return found


def plain(key: str, like: str) -> Any:
    """In the language of the word `like`."""
    return _file("ru" if is_cyrillic(like) else "en")["plain"][key]


def plain_verb(gait: str, typed: str) -> str | None:
    """The gait's own verb in the form of the typed one. None if that is no verb, or has no such form."""
    if not is_cyrillic(typed):
        return str(plain(gait, typed)[0])
    forms = (form.tag for form in analyzer().parse(typed) if form.tag.POS in ("VERB", "INFN", "GRND"))
    if (tag := next(forms, None)) is None:
        return None
    lemma = plain(gait, typed)[tag.aspect == "perf"]
    verb = next(form for form in analyzer().parse(lemma) if form.tag.POS == "INFN")
    inflected = verb.inflect({str(tag.POS), *filter(None, (getattr(tag, name) for name in _FORM_TAGS))})
    return str(inflected.word) if inflected else None

"""A pack's file into canonical sections, keys and values. Whether they make sense is the engine's to say."""

from functools import cache
from typing import Any

import locales
from bot.packs.syntax import parse
from bot.render.texts import texts_for
from bot.words import Words, words_for
from engine import limits
from engine.commands.packs import RULES, WORDS, Pack, kinds_of, located
from engine.dice import Vault
from engine.keys import NO, YES
from engine.model import Refusal, fold
from engine.rulesets import ruleset_of

LARGEST_PACK = 256 * 1024


def read_pack(content: bytes, language: str, system: str) -> Pack:
    words, pack = words_for(language, system), Pack()
    sections = [*kinds_of(ruleset_of(system)), RULES, WORDS]
    for title, body in parse(content).items():
        section = words.kind(title) or fold(title)
        if not isinstance(body, dict):
            raise Refusal("pack-outside", word=_shown(title), repeated=_is_table_array(body))
        if section not in sections:
            raise Refusal("pack-section", word=_shown(title), sections=[*map(words.kind_name, sections)])
        if section == RULES:
            with located(RULES):
                _merge(pack.rules, _settings(body, words))
        elif section == WORDS:
            for action, typed in body.items():
                with located(WORDS, action):
                    own = [word.strip() for word in _text(action, typed).split(",") if word.strip()]
                    _merge(pack.words, {_action(action, language, system): [] if typed == [] else own})
        else:
            _add_entries(pack.library.setdefault(section, {}), section, body, words)
    if not (any(pack.library.values()) or pack.rules or pack.words):
        raise Refusal("pack-empty")
    if sum(map(len, pack.library.values())) > limits.LIBRARY_ENTRIES:
        raise Refusal("library-full", limit=limits.LIBRARY_ENTRIES)
    return pack


def action_name(action: str, language: str, system: str) -> str:
    """How a pack spells the action, so that `read_pack` takes it for no other."""
    label = _action_label(action, language, system)
    return label if _action(label, language, system) == action else action


def _add_entries(entries: dict[str, dict[str, str]], kind: str, body: dict[str, Any], words: Words) -> None:
    taken = {*map(fold, entries)}
    for name, typed in body.items():
        with located(kind, name):
            if not isinstance(typed, dict):
                raise Refusal("pack-no-entry", section=words.kind_name(kind))
            if fold(name) in taken:
                raise Refusal("pack-twice")
            taken.add(fold(name))
            entries[" ".join(name.split())] = _settings(typed, words, kind)


def _settings(typed: dict[str, Any], words: Words, kind: str = "") -> dict[str, str]:
    return words.settings({key: _text(key, value) for key, value in typed.items()}, kind)


def _text(key: str, value: object, *, in_list: bool = False) -> str:
    """The value as it would be typed in the chat."""
    if isinstance(value, bool):
        return YES if value else NO
    if isinstance(value, dict) or (isinstance(value, list) and in_list):
        raise Refusal("pack-nested", word=_shown(key))
    if isinstance(value, list):
        return ",".join(_text(key, item, in_list=True) for item in value) or NO
    return str(value)


def _merge(known: dict[str, Any], more: dict[str, Any]) -> None:
    """A section may come twice under two spellings, but no key of it may."""
    if repeated := known.keys() & more.keys():
        raise Refusal("key-twice", key=min(repeated))
    known |= more


def _action(typed: str, language: str, system: str) -> str:
    """The action so named. A word that names none is left for the engine to refuse."""
    return _action_spellings(language, system).get(fold(typed), typed)


@cache
def _action_spellings(language: str, system: str) -> dict[str, str]:
    ruleset = ruleset_of(system)
    blank = ruleset.game_type(system=system, vault=Vault(secret=""), gms=[], members={})
    actions = ruleset.actions(blank, None)
    labels = {
        fold(_action_label(action, each, system)): action
        for each in sorted(locales.LANGUAGES, key=lambda each: each == language)
        for action in actions
    }
    return labels | {action: action for action in actions}


def _action_label(action: str, language: str, system: str) -> str:
    texts = texts_for(language, system)
    label = texts.label(f"action-{action}") if texts.has(f"action-{action}") else action
    return " ".join(word for word in label.split() if word[0].isalnum())


def _is_table_array(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _shown(word: str) -> str:
    return word[: limits.NAME_LENGTH]

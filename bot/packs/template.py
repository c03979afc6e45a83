"""A table's library, house rules and own words as a pack that loads again unchanged."""

import re
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

import tomli_w

from bot.packs.actions import action_name
from bot.packs.encounters import written_list
from bot.render.texts import Texts
from bot.words import Words
from engine.commands.packs import HERO, RULES, VALUE, WORDS, is_flat, kinds_of, shown_library
from engine.encounters.entry import ENCOUNTER, LISTS
from engine.game import Game
from engine.keys import NO, YES, keys_of, values_of
from engine.model import Model
from engine.rulesets import ruleset_of


def write_pack(game: Game[Any], texts: Texts, *, with_secrets: bool) -> str:
    library = shown_library(game, gm=with_secrets)
    blocks = [_comment(texts.label("pack-template-head"))]
    for kind, model in kinds_of(ruleset_of(game.system)).items():
        section = texts.words.kind_name(kind)
        if is_flat(model):
            entries = library.get(kind, {}).items()
            lines = {name: spelled(settings, texts.words)[VALUE] for name, settings in entries}
            blocks.append(_heading(kind, texts) + tomli_w.dumps({section: lines}))
            continue
        # A hero's keys are an enemy's.
        guide = _key_guide(section, Model if kind == HERO else model, texts)
        blocks.append(_heading(kind, texts) + _comment("\n".join(guide)))
        blocks += [
            tomli_w.dumps({section: {name: spelled(settings, texts.words, kind)}}, multiline_strings=True)
            for name, settings in library.get(kind, {}).items()
        ]
    return "\n".join([*blocks, _rules(game, texts), _own_words(game, texts)])


def spelled(settings: dict[str, str], words: Words, kind: str = "") -> dict[str, str | int | list[str]]:
    """Canonical settings in the table's language, wherever that reads back as the same."""
    result: dict[str, str | int | list[str]] = {}
    for key, value in settings.items():
        name, text = words.key_name(key), words.value_name(key, value)
        name = name if words.key(name, kind) == key else key
        text = text if words.value(key, text) == value else value
        result[name] = int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,11}", text) else text
        if kind == ENCOUNTER and key in LISTS:
            result[name] = written_list(key, value, words)
    return result


def _heading(section: str, texts: Texts) -> str:
    about = texts.label(f"pack-about-{section}") if texts.has(f"pack-about-{section}") else ""
    return _comment(f"━━━ {texts.words.kind_name(section).upper()} ━━━\n{about}")


def _key_guide(section: str, model: type[Model], texts: Texts) -> Iterator[str]:
    yield texts.label("pack-template-entry", section=section)
    for key in keys_of(model):
        kind = model.model_fields[key].annotation
        kinds = [kind, *get_args(kind)]
        choices = [value for option in kinds if get_origin(option) is Literal for value in get_args(option)]
        if bool in kinds:
            choices = [YES, NO]
        shape = "choice" if choices else "number" if int in kinds else "text"
        yield "  " + texts.label(
            "pack-template-key",
            key=key,
            shape=shape,
            many=get_origin(kind) is list,
            choices=" / ".join(texts.words.value_name(key, value) for value in choices),
        )


def _rules(game: Game[Any], texts: Texts) -> str:
    lines = [_heading(RULES, texts), tomli_w.dumps({texts.words.kind_name(RULES): {}})]
    for rule in values_of(game.rules):
        canonical = {rule.key: texts.words.value(rule.key, texts.words.value_name(rule.key, rule.value))}
        about = texts.label(f"rule-{rule.key}") if texts.has(f"rule-{rule.key}") else ""
        lines += [_comment(about), tomli_w.dumps(spelled(canonical, texts.words))]
    return "".join(lines)


def _own_words(game: Game[Any], texts: Texts) -> str:
    actions = ruleset_of(game.system).actions(game, None)
    names = {
        action: action_name(action, texts.language, game.system) for action in [*actions, *game.own_words]
    }
    own = {names[action]: words for action, words in game.own_words.items()}
    guide = texts.label("pack-template-words", actions=", ".join(names.values()))
    return _heading(WORDS, texts) + _comment(guide) + tomli_w.dumps({texts.words.kind_name(WORDS): own})


def _comment(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())

"""What a missing text would break only in front of users."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk, Message

import locales
from bot.chat.commands import registry
from bot.render.texts import texts_for
from bot.words import words_for
from engine.house_rules import HouseRules
from engine.keys import keys_of
from engine.rulesets import SYSTEMS, ruleset_of

SOURCE = Path(locales.ROOT).parent
EVERY_TABLE = [(language, system) for language in locales.LANGUAGES for system in SYSTEMS]


def messages(language):
    """Without those that only other messages use: each grammar needs its own."""
    found, pieces = set(), set()
    for path in (locales.ROOT / language).rglob("*.ftl"):
        text = path.read_text("utf-8")
        body = FluentParser().parse(text).body
        assert not [each.content for each in body if isinstance(each, Junk)], path
        folder = path.parent.name.removeprefix(language)
        found |= {(folder, each.id.name) for each in body if isinstance(each, Message)}
        pieces |= set(re.findall(r"\{ ([a-z][\w-]*) \}", text))
    return found, pieces


def test_the_languages_have_the_same_messages():
    (russian, russian_pieces), (english, english_pieces) = messages("ru"), messages("en")
    assert {each for each in russian - english if each[1] not in russian_pieces} == set()
    assert {each for each in english - russian if each[1] not in english_pieces} == set()


@cache
def refusals_in(path):
    source = path.read_text("utf-8")
    return {
        node.args[0].value
        for statement in (ast.walk(ast.parse(source)) if "Refusal(" in source else [])
        if isinstance(statement, ast.Raise | ast.Assign | ast.Return)
        for node in ast.walk(statement)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"
        if isinstance(node.args[0], ast.Constant)
    }


@pytest.mark.parametrize(("language", "system"), EVERY_TABLE)
def test_every_refusal_has_words(language, system):
    others = [f"rulesets/{each}/" for each in SYSTEMS if each != system]
    paths = [path for package in ("bot", "engine") for path in (SOURCE / package).rglob("*.py")]
    codes = {
        code
        for path in paths
        if not any(other in path.as_posix() for other in others)
        for code in refusals_in(path)
    }
    assert len(codes) > 50
    assert [code for code in codes if not texts_for(language, system).has(f"refusal-{code}")] == []


@pytest.mark.parametrize(("language", "system"), EVERY_TABLE)
def test_every_rule_and_special_is_explained(language, system):
    ruleset, texts = ruleset_of(system), texts_for(language, system)
    rules = ruleset.game_type.model_fields["rules"].annotation
    assert issubclass(rules, HouseRules)
    needed = [f"rule-{key}" for key in keys_of(rules)]
    needed += [f"usage-{name}" for name, special in ruleset.specials.items() if special.needs_arguments]
    needed += [f"step-{special.kind}" for special in ruleset.specials.values() if special.undoable]
    assert [message for message in needed if not texts.has(message)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_command_and_key_has_a_russian_name_of_its_own(system):
    words, ruleset = words_for("ru", system), ruleset_of(system)
    for command in {*registry.COMMANDS, *ruleset.specials}:
        assert re.match("[а-яё]", words.spelling("commands", command)), command
        assert words.command(words.spelling("commands", command)) == command
    for model in (ruleset.character_type, ruleset.game_type.model_fields["rules"].annotation):
        for key in keys_of(model):
            assert re.match("[а-яё]", words.key_name(key)), key
            assert words.key(words.key_name(key)) == key


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_the_command_menu_is_one_that_telegram_takes(language):
    entries = registry.command_menu(language)
    assert {name for name, _ in entries} == {*registry.COMMANDS} - {
        "start",
        "back",
    }
    assert all(re.fullmatch("[a-z0-9_]{1,32}", name) and 0 < len(text) <= 256 for name, text in entries)


def test_russian_never_hedges_on_gender():
    for path in (locales.ROOT / "ru").rglob("*.ftl"):
        assert not re.search(r"\w\((а|ы|ла|ась|и)\)", path.read_text("utf-8")), path

"""Scenes for the reader's tests, and a reading as one short line."""

from dataclasses import replace
from functools import cache

from bot.reading import trace
from bot.reading.context import ReadContext
from bot.reading.posts import read_post
from bot.reading.syntax.parsing import parse
from engine import views
from tests.support.chat import Chat

GROUND = """
    Мастер: /newgame doomsday
    Артём: /join Артём кубы=5
    Маша: /join Маша
    Кораг: /join Кораг
    Ли Вэй: /join Ли Вэй
    Мастер: /enemy Гоблин
    Мастер: /enemy Огромная крыса
    Мастер: /enemy Шаман
    Мастер: /fight
    ~ dice Артём: 5 5 5 2 3
    Артём: /roll
"""
SEA = """
    Мастер: /newgame doomsday
    Грей: /join Грей роль=капитан
    Мастер: /ship Кент хп=30
    Мастер: /ship Токива хп=30 сторона=враг
    Мастер: /fight
"""


@cache
def _scene(script, author):
    game = Chat(script).game
    return views.scene(game, game.character(author))


def scene(script=GROUND, author="Артём", **changes):
    return replace(_scene(script, author), **changes)


def shown(orders):
    fields = ((each.action, each.target, each.count, each.cell, each.text) for each in orders)
    return ", ".join(" ".join(str(part) for part in parts if part) for parts in fields)


def heard(text, at=None, language="ru", system="doomsday", **options):
    """The orders; "? reason" for a question, "roll" for a bare roll, and "" for silence."""
    reading = read_post(text, at or scene(), language, system, **options)
    if reading.question:
        return f"? {reading.question.reason}"
    return "roll" if reading.roll else shown(reading.orders)


def likeliest(text, at=None):
    """The orders, or the first button's."""
    reading = read_post(text, at or scene(), "ru", "doomsday")
    return shown(reading.question.options[0] if reading.question else reading.orders)


def parsed(text, at=None, system="doomsday"):
    return parse(text, (), ReadContext(at or scene(), "ru", system))


def traced(text, at=None, system="doomsday"):
    return trace.traced(text, (), ReadContext(at or scene(), "ru", system))

"""What each system's own words mean in a line of mechanics."""

import pytest

from bot.reading.posts import read_post
from tests.bot.reading.scenes import SEA, scene

DUEL = """
    Мастер: /newgame duel
    Томми: /join Томми тело=6 реакция=10 разум=12
    Кораг: /join Кораг тело=10 реакция=5 разум=7
    Мастер: /fight Томми Кораг
"""
STYLES = """
    Мастер: /newgame styles
    Ян: /join Ян мощь=10 ловкость=6 стиль=тяжёлый
    Мастер: /enemy Упырь клетка=E5
    Мастер: /place Ян D5
    Мастер: /fight
"""
TECHNOS = """
    Мастер: /newgame technos
    Рей: /join Рей снаряжение=Меч, Щит
    Кира: /join Кира
    Мастер: /enemy Страж гекс=D9
    Мастер: /place Рей, Кира D6 C6
    Мастер: /fight
    Мастер: /set Кира хп=5
"""


def declared(text, script, author, system):
    reading = read_post(f"[{text}]", scene(script, author), "ru", system)
    return ", ".join(":".join(filter(None, [order.action, order.using])) for order in reading.orders)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("бз вкл", "battlizer_on"),
        ("глушу батл", "battlizer_off"),
        ("тп за спину", "teleport_in"),
        ("врубаю стелс", "invisibility"),
        ("вешаю печать", "seal"),
        ("рву дистанцию", "back_off"),
        ("пощёчина", "blow:hands"),
        ("пинаю Корага", "blow:hands"),
        ("бью с вертухи", "blow:hands"),
        ("рублю саблей секунданта", "blow:ally_weapon"),
        ("стреляю из трофейного револьвера", "shot:enemy_blaster"),
        ("стреляю с колена", "shot"),
        ("открываю ответный огонь", "shot"),
        ("прячусь за щитом", "block"),
        ("стрейф", "dodge"),
        ("фф", "surrender"),
    ],
)
def test_words_of_a_duel(text, orders):
    assert declared(text, DUEL, "Томми", "duel") == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("множ по упырю", "flurry"),
        ("убойный в упыря", "killing_strike"),
        ("аое", "wide_strike"),
        ("хит энд ран по упырю", "strike_and_leap"),
        ("бью упыря с опаской", "careful_strike"),
        ("стреляю в упыря навесом", "far_shot"),
        ("трипл шот в упыря", "quick_shots"),
        ("рашу упыря", "charge"),
        ("прячусь за щитом", "block"),
        ("закрываюсьщитом", "block"),
    ],
)
def test_words_of_manoeuvres(text, orders):
    assert declared(text, STYLES, "Ян", "styles") == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("хил Кире", "heal"),
        ("спринт к стражу", "run"),
        ("ныкаюсь", "cover"),
        ("падаю на пузо", "lie"),
        ("сижу за щитом", "block"),
        ("не трачу действий", "pass"),
    ],
)
def test_words_of_technos(text, orders):
    assert declared(text, TECHNOS, "Рей", "technos") == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("ревун", "salvo"),
        ("даюзалп", "salvo"),
        ("пуск из минных аппаратов", "torpedoes"),
        ("огонь из шестидюймовок", "secondary"),
        ("заряжаю орудия шимозой", "ammo_he"),
        ("фугасы долой, подать бронебойные", "ammo_ap"),
        ("сближаемся на нитро", "close_boost"),
        ("форсаж вперёд", "close_boost"),
        ("привести на траверз", "broadside"),
        ("ромб кормой", "reverse_diamond"),
        ("дробь", "pass"),
        ("два успеха на борьбу за живучесть", "deed"),
    ],
)
def test_words_at_sea(text, orders):
    assert declared(text, SEA, "Грей", "doomsday") == orders

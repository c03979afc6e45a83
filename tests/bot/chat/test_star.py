import pytest

from bot.chat.star import has_star
from bot.incoming import Span


@pytest.mark.parametrize(
    "text",
    [
        "⭐",
        "Всё. ⭐️ Дальше",
        "🌟",
        "а★б",
        "*",
        "* Тесак падает",
        "Тесак падает *",
        "Раз.\n *\r\nДва.",
        "*рычит* ⭐",
    ],
)
def test_stars(text):
    assert has_star(text)


@pytest.mark.parametrize(
    "text",
    [
        "*вздыхает*",
        "2*3",
        "2 * 3",
        "* * *",
        "сноска*",
        "* раз\n* два",
        "> ⭐\nответ",
        "ждите «⭐»",
        "**",
        "✨",
    ],
)
def test_not_stars(text):
    assert not has_star(text)


def test_a_quoted_star_is_none():
    assert not has_star("было ⭐\nа теперь", [Span("quote", 0, 6)])
    assert has_star("было ⭐\nа теперь *", [Span("quote", 0, 6)])


def test_a_star_asks_when_nobody_has_declared(fight):
    fight("""
        Мастер: ⭐
        ~ expect round = 1
        ~ press Маша: Да, закрыть
        ~ saw только мастер
        ~ press Мастер: Да, закрыть
        ~ expect round = 2
    """)


def test_a_star_asks_after_a_deadline_while_someone_is_awaited(fight):
    fight("""
        Маша: /do пас
        ~ wait 24h
        Маша: /do пас
        Мастер: ⭐
        ~ saw ждём Артёма
        ~ press Мастер: Подождать
        ~ expect round = 2
        Артём: /do пас
        Мастер: ⭐
        ~ expect round = 3
    """)


def test_next_does_not_ask(fight):
    fight("Мастер: /next\n~ expect round = 2")


def test_a_star_edited_in_closes_only_its_own_round(fight):
    fight("""
        Маша: /do пас
        Мастер: Гоблин рычит.
        ~ edit Мастер: Гоблин рычит. ⭐
        ~ expect round = 2
        Маша: /do пас
        ~ edit Мастер: Гоблин громко рычит. 🌟
        ~ expect round = 2
    """)


def test_the_star_post_gives_orders_that_order_outranks(fight):
    fight("""
        Маша: /do пас
        Артём: /do пас
        Мастер: Гоблин бросается на Машу. ⭐
        ~ expect characters.Маша.hp = 4
        Маша: /do пас
        Артём: /do пас
        Мастер: /order Гоблин: атакует Артёма
        Мастер: Гоблин бросается на Машу. ⭐
        ~ expect characters.Маша.hp = 4
        ~ expect characters.Артём.hp = 4
    """)

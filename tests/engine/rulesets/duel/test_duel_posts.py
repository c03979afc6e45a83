"""The duel's vocabulary, from a post to the orders that the judge records."""

import pytest

from bot.reading.posts import read_post
from engine import views
from tests.engine.rulesets.duel.duels import Duel


def heard(text, language="ru"):
    duel = Duel()
    duel.ability("Tom", "Огненный шар", harm=8)
    reading = read_post(text, views.scene(duel.game, duel["Tom"]), language, "duel")
    assert reading.question is None
    return " ".join(":".join(filter(None, (order.action, order.using))) for order in reading.orders)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Стреляю из бластера во врага", "shot:blaster"),
        ("стреляю из бластера врага", "shot:enemy_blaster"),
        ("стреляю из личного оружия", "shot:personal"),
        ("бью врага личным оружием", "blow:personal"),
        ("бью оружием врага", "blow:enemy_weapon"),
        ("бью личным оружием союзника", "blow:ally_weapon"),
        ("бью чужим оружием", "blow:strange_weapon"),
        ("Бью кулаком в челюсть", "blow:hands"),
        ("Парирую и контратакую", "block blow"),
        ("Уклоняюсь от удара", "dodge"),
        ("Принимаю удар на щит", "block"),
        ("Не уклоняюсь, а блокирую", "block"),
        ("Защищаюсь", "defend"),
        ("Не защищаюсь", "no_defence"),
        ("Телепортируюсь ему за спину и бью", "teleport_in blow"),
        ("Телепортируюсь к нему", "teleport_in"),
        ("Телепортируюсь к двери", "teleport"),
        ("Защищаюсь невидимостью", "defend invisibility"),
        ("принимаю удар", "no_defence"),
        ("Становлюсь невидимым", "invisibility"),
        ("Накладываю печать", "seal"),
        ("Включаю батлайзер и стреляю", "battlizer_on shot"),
        ("Выключаю баттлайзер", "battlizer_off"),
        ("Разрываю дистанцию", "back_off"),
        ("Кастую огненный шар", "ability:Огненный шар"),
        ("Бросаю огненный шар", "ability:Огненный шар"),
        ("Пропускаю ход", "pass"),
        ("Отбрасываю бластер в сторону.", ""),
        ("Сердце бьётся, меня бьёт дрожь.", ""),
        ("— Я тебя ударю!", ""),
    ],
)
def test_russian_posts(text, orders):
    assert heard(text) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("I shoot the enemy with my blaster", "shot:blaster"),
        ("I strike with the enemy's weapon", "blow:enemy_weapon"),
        ("I dodge the attack", "dodge"),
        ("I block and attack", "block blow"),
        ("I teleport to him", "teleport_in"),
        ("I turn invisible", "invisibility"),
        ("I turn off the battlizer", "battlizer_off"),
    ],
)
def test_english_posts(text, orders):
    assert heard(text, "en") == orders

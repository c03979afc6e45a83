"""Posts that use a thing or a named move, and posts that only speak of one."""

from functools import cache

import pytest

from bot.chat.star_posts import story_of
from bot.reading.posts import read_post
from engine import views
from tests.support.chat import Chat

TABLE = """
Маша: /join Маша
Артём: /join Артём
Мастер: /thing зелье лечения лечение=3
Мастер: /thing граната урон=2к6 радиус=1
Мастер: /thing бомба урон=3
Мастер: /enemy Орк x2
Мастер: /enemy Шаман
Мастер: /trick Шаман Огненная волна урон=2 цели=все
Мастер: /trick Шаман Ядовитый плевок урон=1 раунды=2 хп=-1
Мастер: /bag Маша +зелье лечения x2, +граната, +верёвка, +дубина
Мастер: /bag Орк 1 +граната
Мастер: /fight
"""


@cache
def game_of(system):
    return Chat(f"Мастер: /newgame {system}{TABLE}").game


def read(text, system="doomsday"):
    game = game_of(system)
    return read_post(text, views.scene(game, game.characters["Маша"]), "ru", system)


def brief(orders):
    return [
        " ".join(filter(None, [order.using or order.action, order.target, order.cell])) for order in orders
    ]


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("пью зелье", ["зелье лечения"]),
        ("кидаю гранату в орков", ["граната Орк 1", "граната Орк 2"]),
        ("Граната в шамана!", ["граната Шаман"]),
        ("Маша срывает с пояса гранату, выдёргивает чеку и швыряет её в самую гущу врагов.", ["граната *"]),
        ("Достаю из сумки зелье. Пробка летит в сторону. Выпиваю залпом, морщась.", ["зелье лечения"]),
        ("— Держись! — Маша опускается на колени и поит Артёма зельем.", ["зелье лечения Артём"]),
        ("— Получай! — Маша размахивается, и граната летит прямо в шамана.", ["граната Шаман"]),
        ("Выдёргиваю чеку и кидаю гранату в шамана.", ["граната Шаман"]),
        ("Лечу Артёма зельем.", ["зелье лечения Артём"]),
        ("Шаман бормочет. Не стану ждать — выхватываю гранату и бросаю в него.", ["граната Шаман"]),
        ("Не глядя швыряю гранату под ноги шаману.", ["граната Шаман"]),
        ("Бью шамана, а потом пью зелье.", ["attack Шаман", "зелье лечения"]),
        ("Использую верёвку", ["верёвка"]),
        ("Кидаю бомбу в шамана", ["бомба Шаман"]),
        ("Зелье пить не буду, бью шамана.", ["attack Шаман"]),
        ("Берегу гранату на потом и бью шамана дубиной.", ["attack Шаман"]),
        ("Бросаю взгляд на гранату и бью шамана.", ["attack Шаман"]),
        ("— Артём, кидай гранату! — кричу я и бью шамана.", ["attack Шаман"]),
    ],
)
def test_a_plain_post_is_recorded(post, orders):
    assert brief(read(post).orders) == orders


@pytest.mark.parametrize(
    "post",
    [
        "Не пью зелье.",
        "Артём, пей зелье!",
        "Может, кинуть гранату?",
        "Артём кидает гранату в шамана.",
        "На поясе болтается граната.",
        "Вчера пила зелье, гадость",
        "((а сколько лечит зелье?))",
        "у меня осталось одно зелье",
    ],
)
def test_talk_of_a_thing_is_no_use_of_it(post):
    reading = read(post)
    options = reading.question.options if reading.question else [reading.orders]
    assert "use" not in [order.action for option in options for order in option]


@pytest.mark.parametrize(
    "post",
    [
        "Кидаю гранату в орка",
        "Кидаю гранату в окно.",
        "Достаю гранату.",
        "Осушаю склянку.",
        "Даю Артёму зелье",
    ],
)
def test_a_doubtful_use_is_asked_about(post):
    assert read(post).question.options[0][0].action == "use"


@pytest.mark.parametrize("system", ["technos", "styles"])
def test_a_thing_is_thrown_at_a_cell(system):
    assert brief(read("Кидаю гранату на Д5", system).orders) == ["граната D5"]


@pytest.mark.parametrize(
    ("post", "column"),
    [("Бросаю гранату за колонну.", "G"), ("Выдёргиваю чеку и подкатываю гранату к колонне.", "E")],
)
def test_a_thing_is_thrown_at_named_scenery(post, column):
    setting = "Мастер: /terrain стена F5 имя=колонна\nМастер: /place Маша B5\n"
    chat = Chat(f"Мастер: /newgame стили{TABLE}{setting}Маша: {post}")
    assert [order["cell"][0] for order in chat.state["characters"]["Маша"]["orders"]] == [column]


@pytest.mark.parametrize(
    ("post", "name", "orders", "unclear"),
    [
        (
            "Шаман воздевает посох и обрушивает на отряд огненную волну. ⭐",
            "Шаман",
            ["Огненная волна *"],
            False,
        ),
        ("Огненная волна прокатывается по залу. ⭐", "Шаман", ["Огненная волна"], False),
        ("Шаман бьёт Машу ядовитым плевком. ⭐", "Шаман", ["Ядовитый плевок Маша"], False),
        ("Маша, шаман целит в тебя ядовитым плевком. ⭐", "Шаман", ["Ядовитый плевок Маша"], False),
        ("Шаман готовит огненную волну. ⭐", "Шаман", [], True),
        ("После огненной волны пол дымится. Шаман бьёт Артёма. ⭐", "Шаман", ["attack Артём"], False),
        ("Первый орк швыряет гранату в Машу. ⭐", "Орк 1", ["граната Маша"], False),
        ("Маша кидает гранату, а орки бросаются на Артёма. ⭐", "Орк 1", ["attack Артём"], False),
    ],
)
def test_a_star_post_names_an_enemy_s_move(post, name, orders, unclear):
    story = story_of(game_of("doomsday"), post)
    assert (brief(story.orders.get(name, [])), name in story.unclear) == (orders, unclear)

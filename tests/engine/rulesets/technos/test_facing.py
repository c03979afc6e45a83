"""Turning on the spot (T23)."""

import pytest

from engine.rulesets.technos import events
from tests.engine.rulesets.technos.arena import GUARD, KIRA, PASS, RAY, Arena, do, hit
from tests.support.chat import Chat
from tests.support.table import refused

DRONE = "Дрон"


def flanked():
    """Рей faces north, towards Дрон, and has Страж at his back."""
    table = Arena()
    table.enemy(DRONE, cell="B1", agility=1, endurance=20, defences="no")
    table.fight()
    table[RAY].facing = "n"
    table.declare(DRONE, PASS)
    return table


def turns(table):
    return [offer.order.target for offer in table.offers(RAY) if offer.order.action == "face"]


@pytest.mark.parametrize(
    ("order", "dice", "blows"),
    [(do("face", GUARD), [50], [("hit", 8)]), (do("face", cell="B9"), [50], [("hit", 8)]), (PASS, [], [])],
)
def test_t23_a_turn_brings_a_foe_into_the_arc_and_provokes_nobody(order, dice, blows):
    table = flanked()
    table.round(order, guard=[do("step", cell="B5")], ray_dice=dice)
    assert table.blows() == blows
    assert (table[RAY].facing, len(table.told(events.Faced))) == (("s", 1) if blows else ("n", 0))


def test_a_turn_costs_no_action():
    table = flanked()
    table.round(hit(DRONE, rest=True), do("face", GUARD), ray_dice=[2, 2, 2])
    assert (len(table.blows()), table[RAY].facing) == (3, "s")


def test_a_turn_before_an_attack_only_names_its_target():
    table = flanked()
    table.declare(RAY, do("face", GUARD), hit(None))
    assert table[RAY].orders == [hit(count=1)]


def test_a_post_that_only_turns_leaves_the_earlier_orders():
    table = flanked()
    table.declare(RAY, hit(DRONE), post=1)
    table.declare(RAY, do("face", GUARD), post=2, manner="prose")
    assert [(order.action, order.target) for order in table[RAY].orders] == [
        ("attack", DRONE),
        ("face", GUARD),
    ]


def test_in_a_story_a_turn_to_a_friend_is_a_gesture():
    table = Arena()
    table.join(KIRA, cell="A1")
    table.fight()
    table.declare(RAY, do("face", KIRA), manner="prose")
    assert (table[RAY].orders, table[RAY].question.doubts_move) == ([], True)
    table.declare(RAY, hit(), do("face", KIRA), manner="prose")
    assert table[RAY].orders == [hit(count=1)]
    table.declare(RAY, do("face", KIRA))
    assert table[RAY].orders == [do("face", KIRA)]


def test_a_turn_is_offered_towards_those_who_will_be_out_of_the_arc():
    table = flanked()
    assert turns(table) == [GUARD]
    table.declare(RAY, hit())
    assert turns(table) == [DRONE]
    table.declare(RAY, do("face", DRONE), adds=True, manner="button")
    assert turns(table) == []


@pytest.mark.parametrize(
    ("order", "code"),
    [(do("face", RAY), "faces-self"), (do("face", cell="Z30"), "cell-off-field"), (do("face"), "one-target")],
)
def test_a_turn_needs_somewhere_to_look(order, code):
    with refused(code):
        flanked().declare(RAY, order)


@pytest.mark.parametrize(
    ("line", "name", "orders"),
    [
        ("Оля: Встаю лицом к дрону, меч наготове.", RAY, ["face Дрон"]),
        ("Оля: Разворачиваюсь к дрону и бью.", RAY, ["attack Дрон"]),
        ("Оля: Бью стража, а потом встаю лицом к дрону.", RAY, ["attack Страж", "face Дрон"]),
        ("Оля: Бью стража с разворота.", RAY, ["attack Страж"]),
        ("Оля: Поворачиваюсь к стражу спиной.", RAY, []),
        ("Оля: Поворачиваюсь на север.", RAY, ["face C2"]),
        ("Оля: Бью стража и разворачиваюсь вверх.", RAY, ["attack Страж", "face C2"]),
        ("Оля: /do поворот на D3", RAY, ["face D3"]),
        ("~ press Оля: Мой ход\n~ press Оля: Поворот", RAY, ["face Дрон"]),
        ("Мастер: /order Дрон: повернуться к Рею", DRONE, ["face Рей"]),
    ],
)
def test_a_turn_by_post_by_button_and_by_order(line, name, orders):
    chat = Chat("""
        Мастер: /newgame technos
        Оля: /join Рей гекс=C3
        Мастер: /enemy Страж гекс=C4
        Мастер: /enemy Дрон гекс=C2
        Мастер: /fight
    """)
    chat(line)
    given = chat.state["characters"][name]["orders"]
    assert [f"{order['action']} {order.get('target') or order['cell']}" for order in given] == orders

import pytest

from engine.commands.declaring import Answer, Withdraw
from engine.orders import EVERYONE
from engine.rulesets.doomsday.events import DeedDone, Misfortune
from tests.engine.rulesets.doomsday.party import (
    PASS,
    RETREAT,
    attack,
    camp,
    deed,
    defend,
    heal,
    move,
    skirmish,
)
from tests.support.table import refused


def test_sheet_defaults():
    table = camp()
    table.enemy("Гоблин")
    assert [(order.hp, order.max_hp, order.dice) for order in (table["Маша"], table["Гоблин"])] == [
        (5, 5, 3),
        (3, 3, 2),
    ]


def test_dice_take_the_place_of_fixed_damage():
    table = camp()
    table.enemy("Гоблин", damage=1)
    table.set("Гоблин", dice=3)
    assert (table["Гоблин"].dice, table["Гоблин"].damage) == (3, None)
    table.fight()
    table.set("Гоблин", hp=0)
    table.enemy("Гоблин", dice=2)
    assert (table["Гоблин"].dice, table["Гоблин"].damage) == (2, None)


def test_a_player_has_no_fixed_damage_and_a_pool_has_a_limit():
    table = camp()
    with refused("players-roll"):
        table.set("Маша", damage=2)
    with refused("out-of-range"):
        table.set("Маша", dice=51)


@pytest.mark.parametrize(("face", "successes"), [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_d1_only_a_five_and_a_six_succeed(face, successes):
    table = skirmish()
    table.does("Маша", [face, 2, 2], attack("Гоблин"))
    assert table.orders("Маша") == [("attack", "Гоблин", successes)]


@pytest.mark.parametrize(("ones", "named"), [("failed", ["Маша"]), ("any", ["Маша", "Артём"])])
def test_d2_a_one_is_pointed_out_and_does_nothing(ones, named):
    table = skirmish(dice=1)
    table.rules(ones=ones)
    table.does("Маша", [1, 2, 3], attack("Гоблин"))
    table.does("Артём", [1, 5, 3], attack("Гоблин"))
    table.dice("Гоблин", 1)
    table.close()
    assert [event.names for event in table.told(Misfortune)] == [named]
    assert table.hp("Маша", "Артём", "Гоблин") == [5, 5, 9]


def test_d3_the_roll_comes_first_and_the_choice_after():
    table = skirmish()
    (answer,) = table.rolls("Маша", 5, 6, 2)
    assert (answer.intent.dice.faces, answer.intent.dice.successes) == ([5, 6, 2], 2)
    assert "Маша" in table.state["awaited"]
    table.declare("Маша", attack("Гоблин", 1), defend("Артём", 1))
    assert table.orders("Маша") == [("attack", "Гоблин", 1), ("defend", "Артём", 1)]


def test_d4_nothing_brings_new_dice():
    table = skirmish()
    table.does("Маша", [5, 2, 2, 6, 6, 6], attack("Гоблин"))
    table.roll("Маша")
    table.declare("Маша", PASS)
    table.play(Withdraw(), "Маша")
    table.declare("Маша", defend())
    assert table.orders("Маша") == [("defend", "Маша", 1)]
    assert table.unrolled == {"Маша": [6, 6, 6]}


def test_d4_orders_before_the_roll_are_paid_as_written():
    table = skirmish()
    table.does("Маша", [5, 5, 2], defend("Артём", 1), attack("Гоблин", 2), deed("крик", 1))
    assert [count for *_, count in table.orders("Маша")] == [1, 1, 0]


def test_d4_known_dice_are_not_overspent():
    table = skirmish()
    table.rolls("Маша", 5, 5, 2)
    table.declare("Маша", defend())
    table.declare("Маша", attack("Гоблин", 2), defend("Артём", 1))
    assert table.orders("Маша") == [("defend", "Маша", 2)]
    question = table["Маша"].question
    assert question.options == [[attack("Гоблин", 2)], [attack("Гоблин", 1), defend("Артём", 1)]]
    table.play(Answer(question=question.serial, option=1), "Маша")
    assert table.orders("Маша") == [("attack", "Гоблин", 1), ("defend", "Артём", 1)]


def test_d4_an_edit_that_keeps_the_orders_is_not_questioned():
    table = skirmish()
    table.does("Маша", [5, 2, 2], attack("Гоблин", 3), post=7)
    table.declare("Маша", attack("Гоблин", 3), post=7)
    assert table["Маша"].question is None
    table.declare("Маша", attack("Гоблин", 3), post=8)
    assert table["Маша"].question.reason == "over-budget"


def test_d5_a_five_and_a_six_deal_one_each():
    table = skirmish()
    table.does("Маша", [5, 6, 4], attack("Гоблин"))
    table.close()
    assert table["Гоблин"].hp == 8


@pytest.mark.parametrize(("mega_value", "damage"), [(1, 3), (2, 5)])
def test_d6_the_worth_of_a_mega_success(mega_value, damage):
    table = skirmish()
    table.rules(mega_value=mega_value)
    table.does("Маша", [6, 5, 6], attack("Гоблин"))
    table.close()
    assert table["Гоблин"].hp == 10 - damage


def test_d7_defence_absorbs_for_its_user_or_an_ally():
    table = skirmish(damage=5)
    table.does("Маша", [5, 5, 2], defend("Артём"))
    table.does("Артём", [5, 2, 2], defend())
    table.declare("Гоблин", attack("Артём", 4), attack("Маша", 1))
    table.close()
    assert table.hp("Маша", "Артём") == [4, 4]


def test_d8_successes_and_defence_lapse():
    table = skirmish(damage=1)
    table.does("Маша", [5, 5, 5], defend(count=2))
    table.declare("Гоблин", attack("Артём"))
    table.close()
    table.does("Маша", [2, 2, 2], attack("Гоблин"))
    table.declare("Гоблин", attack("Маша"))
    table.close()
    assert table.hp("Маша", "Гоблин") == [4, 10]


@pytest.mark.parametrize(
    ("successes", "orders", "counts"),
    [
        (4, [attack("Гоблин"), defend()], [3, 1]),
        (1, [attack("Гоблин"), defend()], [1, 0]),
        (4, [attack("Гоблин"), defend(count=3)], [1, 3]),
        (3, [attack("Гоблин"), defend(count=3)], [0, 3]),
        (4, [attack("Гоблин", 1), defend()], [1, 3]),
        (4, [deed("крик"), defend(), attack("Гоблин")], [1, 2, 1]),
        (4, [defend(), attack("Гоблин", rest=True)], [1, 3]),
        (4, [RETREAT, attack("Гоблин")], [1, 3]),
        (1, [attack("Гоблин"), RETREAT], [1, 0]),
        (2, [RETREAT, attack("Гоблин", 2)], [1, 1]),
        (4, [attack("Гоблин", 2)], [2]),
        (4, [defend(EVERYONE)], [3, 1]),
    ],
)
def test_d8_orders_without_a_number_share_what_is_left(successes, orders, counts):
    table = skirmish()
    table.set("Маша", dice=4)
    table.does("Маша", [5] * successes + [2] * (4 - successes), *orders)
    assert [count for *_, count in table.orders("Маша")] == counts


def test_d16_a_deed_is_on_the_card_and_in_the_summary():
    table = skirmish()
    table.does("Маша", [5, 6, 2], deed("взлом <двери>", 2))
    assert table.state["characters"]["Маша"]["orders"][0]["text"] == "взлом <двери>"
    table.close()
    assert "✨ Маша тратит 2 успеха на «взлом <двери>»" in table.lines()


def test_a_secret_deed_and_its_dice_stay_out_of_the_public_summary():
    table = skirmish()
    table.rules(ones="any")
    table.does("Маша", [5, 6, 1], deed("кража", 1), attack("Гоблин"), private=True)
    table.close()
    assert table.told(DeedDone)[0].audience == ["Маша"]
    assert [line for line in table.lines(public=True) if "Маш" in line] == ["⚔️ Маша атакует Гоблина: 1 урон"]


def test_buttons_add_a_success_each_until_none_is_left():
    table = skirmish()
    table.set("Артём", hp=4)
    assert table.offered("Маша") == ["heal", "pass"]
    table.rolls("Маша", 5, 6, 2)
    assert table.offered("Маша")[:6] == ["attack", "defend", "defend", "retreat", "deed", "pass"]
    all_in = [(offer.order.action, offer.order.count) for offer in table.offers("Маша")[6:]]
    assert all_in == [("attack", 2), ("defend", 2), ("defend", 2), ("deed", 2)]
    for _ in range(2):
        table.declare("Маша", table.offers("Маша")[0].order, adds=True, manner="button")
    assert table.orders("Маша") == [("attack", "Гоблин", 2)]
    assert table.offered("Маша") == []


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (attack("Артём"), "attacks-ally"),
        (defend("Гоблин"), "helps-foe"),
        (heal("Гоблин"), "helps-foe"),
        (attack("Гоблин", 0), "spends-nothing"),
        (attack(), "attack-whom"),
        (attack("Крыса"), "target-is-out"),
        (move("волна", 9, "Гоблин"), "not-on-land"),
    ],
)
def test_an_illegal_order_is_refused(order, code):
    table = skirmish()
    table.enemy("Шаман")
    table.enemy("Крыса")
    table.set("Крыса", hp=0)
    with refused(code):
        table.declare("Маша", order)


def test_d1_a_six_is_shown_as_a_mega_success():
    table = skirmish()
    table.rolls("Маша", 6, 5, 2)
    table.close()
    assert "Маша: 🎲 6 5 2 — 2 успеха (в том числе 1 мега-успех)" in table.lines()

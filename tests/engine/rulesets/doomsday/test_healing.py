import pytest

from engine.commands.declaring import Answer, RollPool
from engine.commands.seats import GoAway
from tests.engine.rulesets.doomsday.party import PASS, RETREAT, attack, camp, deed, defend, heal, skirmish
from tests.support.table import refused


def artyom_felled(damage=5):
    """Round 2, with Артём down since round 1."""
    table = skirmish(damage=damage)
    table.declare("Гоблин", attack("Артём"))
    table.close()
    table.set("Гоблин", damage=0)
    return table


@pytest.mark.parametrize(("face", "hp"), [(4, 2), (5, 3), (6, 3)])
@pytest.mark.parametrize("healer", ["Маша", "Артём"])
def test_d9_one_die_heals_one_hp(healer, face, hp):
    table = skirmish()
    table.set("Артём", hp=2)
    table.does(healer, [face, 6], heal("Артём"))
    table.close()
    assert (table["Артём"].hp, table.unrolled) == (hp, {healer: [6]})


def test_d9_healing_takes_the_whole_round():
    table = skirmish()
    table.declare("Маша", heal("Артём"), attack("Гоблин"))
    assert table["Маша"].question.options == [[heal("Артём")], [attack("Гоблин")]]
    assert not table["Маша"].has_rolled


def test_d9_the_unconscious_do_not_heal_themselves():
    with refused("unconscious"):
        artyom_felled().declare("Артём", heal())


def test_d10_the_pool_and_the_healing_die_exclude_each_other():
    table = skirmish()
    table.roll("Маша")
    with refused("pool-is-rolled"):
        table.declare("Маша", heal())
    table.does("Артём", [5], heal())
    with refused("healing-is-rolled"):
        table.roll("Артём")
    with refused("healing-is-rolled"):
        table.declare("Артём", attack("Гоблин"))
    table.declare("Артём", heal("Маша"))
    assert table.orders("Артём") == [("heal", "Маша", 1)]


def test_d10_prose_asks_while_an_ally_is_down():
    table = artyom_felled()
    table.does("Маша", [5, 5, 2], attack("Гоблин"), manner="prose")
    question = table["Маша"].question
    assert question.options == [[heal("Артём")], [attack("Гоблин")]]
    assert not table["Маша"].has_rolled
    table.play(Answer(question=question.serial, option=1), "Маша")
    assert table.orders("Маша") == [("attack", "Гоблин", 2)]


def test_d10_a_roll_asked_for_in_prose_is_questioned_too():
    table = artyom_felled()
    table.play(RollPool(manner="prose"), "Маша")
    question = table["Маша"].question
    assert question.options == [[heal("Артём")], []]
    table.play(Answer(question=question.serial, option=1), "Маша")
    assert len(table["Маша"].pool) == 3


def test_d10_commands_do_not_ask():
    rolled, declared = artyom_felled(), artyom_felled()
    rolled.roll("Маша")
    declared.declare("Маша", attack("Гоблин"))
    assert rolled["Маша"].pool and declared["Маша"].orders


def test_d10_healing_stops_at_the_maximum():
    table = skirmish()
    table.set("Артём", hp=4)
    table.does("Маша", [5], heal("Артём"))
    table.does("Артём", [6], heal())
    table.close()
    assert table["Артём"].hp == 5


@pytest.mark.parametrize(("damage", "hp", "status"), [(5, 1, "active"), (6, 0, "dead")])
def test_d11_the_downed_must_be_brought_to_one_hp(damage, hp, status):
    table = artyom_felled(damage)
    assert (table["Артём"].hp, table["Артём"].status) == (5 - damage, "down")
    table.does("Маша", [5], heal("Артём"))
    table.close()
    assert (table["Артём"].hp, table["Артём"].status) == (hp, status)


def test_d12_one_who_is_raised_and_felled_again_has_a_new_round():
    table = artyom_felled()
    table.set("Гоблин", damage=1)
    table.does("Маша", [5], heal("Артём"))
    table.declare("Гоблин", attack("Артём"))
    table.close()
    assert table["Артём"].status == "down"
    table.declare("Гоблин", PASS)
    table.close()
    assert table["Артём"].status == "dead"


def test_d12_a_fall_by_the_gms_hand_counts_from_the_open_round():
    table = skirmish()
    table.set("Артём", hp=0)
    table.close()
    assert table["Артём"].status == "down"
    table.close()
    assert table["Артём"].status == "dead"


def test_d12_after_a_fight_every_conscious_ally_has_a_roll():
    table = camp()
    table.join("Кораг")
    table.enemy("Гоблин", hp=1, damage=5)
    table.fight()
    table.does("Маша", [5, 2, 2], attack("Гоблин"))
    table.does("Кораг", [5, 2, 2], RETREAT)
    table.declare("Артём", PASS)
    table.declare("Гоблин", attack("Артём"))
    table.close()
    assert table.game.fight is None
    table.star()
    table.does("Маша", [2], heal("Артём"))
    assert table["Артём"].status == "down"
    table.does("Кораг", [5, 5, 5], deed("обыск"))
    assert table["Артём"].status == "dead"


def test_d12_the_last_roll_can_still_save():
    table = camp()
    table.set("Артём", hp=0)
    table.does("Маша", [5], heal("Артём"))
    assert (table["Артём"].hp, table["Артём"].status) == (1, "active")


def test_d12_nobody_waits_for_one_who_is_away():
    table = camp()
    table.join("Кораг")
    table.play(GoAway(), "Кораг")
    table.set("Артём", hp=0)
    table.does("Маша", [2], heal("Артём"))
    assert table["Артём"].status == "dead"


def test_d12_next_ends_the_last_chance_and_set_revives():
    table = camp()
    table.set("Артём", hp=0)
    table.close()
    assert table["Артём"].status == "dead"
    table.set("Артём", hp=1)
    assert table["Артём"].status == "active"


def test_d12_an_enemy_at_zero_is_out_at_once():
    table = skirmish(hp=1)
    table.enemy("Шаман", dice=0)
    table.does("Маша", [5, 2, 2], attack("Гоблин"))
    table.close()
    assert table["Гоблин"].status == "dead"


def test_d22_the_silent_heal_the_downed():
    table = artyom_felled()
    table.rules(absent="defend")
    table.dice("Маша", 5)
    table.close()
    assert table["Артём"].status == "active"


def test_d22_the_silent_turn_to_one_whom_nobody_has_raised():
    table = camp()
    table.join("Кораг")
    table.join("Ли")
    table.enemy("Гоблин", dice=0)
    table.fight()
    table.set("Артём", "Кораг", hp=0)
    table.does("Маша", [5], heal("Артём"))
    table.dice("Ли", 5)
    table.close()
    assert table.hp("Артём", "Кораг") == [1, 1]


def test_d22_the_silent_who_have_rolled_defend_themselves():
    table = artyom_felled()
    table.rules(absent="defend")
    table.set("Гоблин", damage=3)
    table.rolls("Маша", 5, 6, 2)
    table.close()
    assert (table["Маша"].hp, table["Артём"].status) == (4, "dead")


@pytest.mark.parametrize(("absent", "hp", "unrolled"), [("defend", 4, {}), ("skip", 3, {"Маша": [5, 2, 2]})])
def test_d22_the_bot_rolls_for_the_silent_unless_they_are_skipped(absent, hp, unrolled):
    table = skirmish(damage=2)
    table.rules(absent=absent)
    table.does("Артём", [2, 2, 2], defend())
    table.declare("Гоблин", attack("Маша"))
    table.dice("Маша", 5, 2, 2)
    table.close()
    assert (table["Маша"].hp, table.unrolled) == (hp, unrolled)

import pytest

from engine.commands.bookkeeping import GiveXp
from engine.commands.declaring import Answer
from engine.commands.fighting import EndFight
from engine.rulesets.doomsday.events import DoomsdayCame, DoomsdayLasts, Thrown
from tests.engine.rulesets.doomsday.party import PASS, RETREAT, attack, camp, deed, heal, skirmish
from tests.support.table import refused


def test_d13_each_post_is_its_own_round():
    table = camp()
    table.enemy("Гоблин")
    table.set("Артём", hp=3)
    table.does("Маша", [5, 6, 2], attack("Гоблин"))
    table.does("Маша", [5], heal("Артём"))
    table.does("Маша", [5, 2, 2], attack("Гоблин"))
    assert (table["Артём"].hp, table["Гоблин"].status) == (4, "dead")


@pytest.mark.parametrize("faces", [(6, 6, 6), (2, 3, 4)])
def test_d14_a_roll_moves_the_counter_by_one_whatever_it_shows(faces):
    table = camp()
    table.rolls("Маша", *faces)
    assert table.state["doomsday"] == 1
    assert table.lines() == ["🕛 Судный День: 1/12"]


def test_d14_at_twelve_it_comes_and_then_starts_again():
    table = camp()
    for _ in range(11):
        table.roll("Маша")
        assert not table.told(DoomsdayCame)
    table.declare("Артём", heal())
    assert table.told(DoomsdayCame)[0].members == table.game.gms
    table.star()
    table.roll("Маша")
    assert table.state["doomsday"] == 1


def test_d15_passing_and_rolls_in_combat_move_nothing():
    table = skirmish()
    table.roll("Маша")
    table.declare("Артём", heal())
    table.play(EndFight())
    table.declare("Маша", PASS)
    assert table.state["doomsday"] == 0


def test_d15_during_doomsday_only_rescues_are_rolled():
    table = camp()
    table.set(counter=12)
    assert table.told(DoomsdayCame)
    table.set("Артём", hp=1)
    for order in (heal("Артём"), deed("бег", 1)):
        with refused("doomsday-is-on"):
            table.declare("Маша", order)
    with refused("doomsday-is-on"):
        table.roll("Маша")
    table.set("Артём", hp=0)
    table.declare("Маша", heal("Артём"), deed("бег", 1))
    assert table["Маша"].question.options == [[heal("Артём")]]
    table.does("Маша", [5], heal("Артём"))
    assert (table["Артём"].hp, table.state["doomsday"]) == (1, 12)


def test_d15_the_roll_that_brought_it_can_still_be_spent():
    table = camp()
    table.set(counter=11)
    table.rolls("Маша", 5, 5, 2)
    table.declare("Маша", deed("бег", 2))
    assert table.lines() == ["✨ Маша тратит 2 успеха на «бег»"]


def test_d15_a_fight_begun_meanwhile_resets_it_by_its_end():
    table = camp()
    table.set(counter=12)
    table.enemy("Гоблин", dice=0)
    table.fight()
    table.declare("Маша", PASS)
    table.star()
    assert (table.state["round"], table.state["doomsday"]) == (2, 12)
    table.play(EndFight())
    assert table.state["doomsday"] == 0


def test_d15_it_outlasts_an_earlier_fight_and_ends_at_the_star_after_it():
    table = skirmish()
    table.set(counter=12)
    table.close()
    table.play(EndFight())
    assert table.state["doomsday"] == 12
    table.star()
    assert table.state["doomsday"] == 0


def test_d15_enemies_who_join_an_earlier_fight_make_it_doomsdays_own():
    table = skirmish()
    table.set(counter=12)
    table.enemy("Тварь")
    table.play(EndFight())
    assert table.state["doomsday"] == 0


def test_d15_it_lasts_until_the_last_enemy_added_for_it_has_fought():
    table = camp()
    table.enemy("Старый враг", reserve="yes")
    table.set(counter=12)
    table.enemy("Тварь")
    table.enemy("Матка", reserve="yes")
    assert (table.star(), table.state["doomsday"]) == ([], 12)
    assert table.close() == [DoomsdayLasts()]
    for name, counter in (("Тварь", 12), ("Матка", 0)):
        table.fight(name)
        table.play(EndFight())
        assert table.state["doomsday"] == counter


def test_d15_the_limit_is_a_house_rule():
    table = camp()
    table.set(counter=5)
    with refused("out-of-range"):
        table.set(counter=13)
    table.rules(doomsday_limit=3)
    assert table.told(DoomsdayCame) and table.state["doomsday"] == 3
    table.set(counter=-1)
    table.roll("Маша")
    assert table.told(DoomsdayCame)


def test_doomsday_draws_an_event_from_the_pack_and_is_public_even_after_a_secret_roll():
    table = camp()
    table.game.library["event"] = {"Потоп": {"text": "Вода всюду."}, "Мор": {"text": "Все кашляют."}}
    table.set(counter=11)
    table.does("Маша", [5, 5, 1], deed("кража", 2), private=True)
    counted, announced = table.lines(public=True)
    assert counted == "🕛 Судный День: 12/12"
    assert "Потоп. Вода всюду." in announced or "Мор. Все кашляют." in announced


def test_d24_each_level_takes_a_hundred_more():
    table = camp()
    progress = []
    for amount in (99, 1, 199, 1, 300):
        table.play(GiveXp(names=["Маша"], amount=amount))
        progress.append((table["Маша"].level, table["Маша"].xp))
    assert progress == [(0, 99), (1, 0), (1, 199), (2, 0), (3, 0)]


@pytest.mark.parametrize(("carry", "level", "xp"), [("no", 1, 0), ("yes", 2, 50)])
def test_d25_spare_experience_is_lost_unless_carried(carry, level, xp):
    table = camp()
    table.rules(xp_carry=carry)
    table.play(GiveXp(amount=350))
    assert [(player.level, player.xp, player.max_hp) for player in table.game.players] == [(level, xp, 5)] * 2


def test_d26_a_bare_roll_is_spent_once():
    table = camp()
    table.rolls("Маша", 5, 6, 6)
    assert table.state["deadline"] is None
    table.declare("Маша", deed("взлом", 2))
    assert (table.state["doomsday"], table.told(Thrown), table.orders("Маша")) == (1, [], [])
    table.does("Маша", [2, 2, 2], deed("обыск", 1))
    assert (table.state["doomsday"], table.told(Thrown)[0].dice.faces) == (2, [2, 2, 2])


def test_d26_a_new_roll_takes_the_place_of_the_open_one():
    table = camp()
    table.rolls("Маша", 6, 6, 6)
    table.rolls("Маша", 5, 2, 2)
    table.declare("Маша", deed("взлом", 2))
    assert table["Маша"].question.options == [[deed("взлом", 1)], []]
    assert table.state["doomsday"] == 2


def test_d26_after_a_failed_roll_a_new_one_is_asked_about():
    table = camp()
    table.rolls("Маша", 2, 2, 2)
    table.does("Маша", [5, 5, 2], deed("взлом", 2))
    assert table.state["doomsday"] == 1
    table.play(Answer(question=table["Маша"].question.serial, option=0), "Маша")
    assert table.lines()[1:] == ["✨ Маша тратит 2 успеха на «взлом»", "🕛 Судный День: 2/12"]


def test_d26_a_button_spends_the_whole_roll():
    table = camp()
    table.rolls("Маша", 5, 6, 2)
    table.declare("Маша", table.offers("Маша")[0].order, manner="button", adds=True)
    assert table.lines() == ["✨ Маша тратит 2 успеха на своё действие"]


def test_out_of_combat_there_is_no_retreat_and_enemies_wait():
    table = camp()
    table.enemy("Гоблин")
    with refused("nothing-to-flee"):
        table.declare("Маша", RETREAT)
    with refused("acts-in-fights"):
        table.declare("Гоблин", attack("Маша"))

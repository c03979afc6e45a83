"""A round under a pack's rules."""

import pytest

from engine.commands.fighting import EndFight
from engine.kit.checks.state import CheckCall
from engine.kit.orderless import BotChose
from engine.orders import EVERYONE, Order
from engine.rulesets import ruleset_of
from engine.rulesets.custom import events
from engine.turn import Context, Turn
from tests.engine.rulesets.custom.dungeon import Dungeon, fighting
from tests.support.table import GM, refused

IN_TURN = '[система]\nпорядок = "сила"'
CRITICALS = """
[исходы.крит]
когда = "куб = 20"
успех = "да"
множитель = 2
[исходы.вскользь]
когда = "разница >= -2 и разница < 0"
урон = 1
отдача = "к4"
"""


@pytest.mark.parametrize(("dice", "hp"), [((11, 3), 2), ((10,), 7)])
def test_a_check_then_its_damage(dice, hp):
    table = fighting()
    table.do("Маша", "удар", "Гоблин", *dice)
    table.do("Гоблин", "pass")
    table.close()
    assert (table["Гоблин"].hp, table.loaded["Маша"]) == (hp, [])


def test_a_check_compares_the_sum_and_both_sides_are_the_actor_s_dice():
    table = fighting('[действия.удар]\nпроверка = "2к6>=2к6"\nурон = "разница"')
    table.do("Маша", "удар", "Гоблин", 4, 4, 2, 3)
    table.close()
    assert table["Гоблин"].hp == 4


@pytest.mark.parametrize(("packs", "hp"), [((), 5), ((IN_TURN,), 12)])
def test_the_fallen_strike_back_only_when_all_act_at_once(packs, hp):
    table = fighting(*packs)
    table.do("Маша", "удар", "Гоблин", 20, 8)
    table.do("Гоблин", "удар", "Маша", 20, 5)
    table.close()
    assert (table["Маша"].hp, table.state["fight"]) == (hp, False)


def test_initiative_is_rolled_once_a_fight():
    table = Dungeon('[система]\nпорядок = "к20 + сила"')
    for name, face in (("Маша", 3), ("Артём", 9), ("Гоблин", 9)):
        table.dice(name, face)
    table.fight()
    table.do("Гоблин", "pass")
    table.close()
    assert table.outcome.rolls == []
    assert ruleset_of("custom").headlines(table.game, full=False)[1].names == ["Артём", "Гоблин", "Маша"]


def test_a_blow_at_the_fallen_finds_another_foe():
    table = fighting(IN_TURN)
    table.enemy("Орк", hp=20)
    table.do("Маша", "удар", "Гоблин", 20, 8)
    table.do("Артём", "удар", "Гоблин", 20, 1)
    table.close()
    assert table["Орк"].hp == 17
    assert [mark.names for mark in table.told(BotChose) if mark.only_target] == [["Артём"]]


def test_a_blow_that_the_gm_aimed_at_the_fallen_is_dropped():
    table = fighting()
    table.do("Гоблин", "удар", "Маша")
    table.set("Маша", hp=0)
    table.close()
    assert [(told.actor, told.reason) for told in table.told(events.MoveDropped)] == [("Гоблин", "target")]


def test_healing_and_a_wound_at_once_are_set_against_each_other():
    table = fighting()
    table.set("Маша", hp=3)
    table.do("Артём", "молитва", "Маша", 2)
    table.do("Гоблин", "удар", "Маша", 20, 3)
    table.close()
    assert (table["Маша"].hp, table["Маша"].status, table.stat("Артём", "мана")) == (1, "active", 2)


def test_a_price_is_paid_even_for_a_failure_and_refused_when_it_cannot_be():
    table = fighting('[действия.луч]\nцена = "3 мана, хп 2"\nпроверка = "к6 >= 4"\nурон = 5')
    table.do("Маша", "луч", "Гоблин", 1)
    table.do("Гоблин", "pass")
    table.close()
    assert (table.stat("Маша", "мана"), table["Маша"].hp, table["Гоблин"].hp) == (0, 10, 7)
    with refused("cannot-pay"):
        table.do("Маша", "молитва")
    assert {offer.order.action for offer in table.offers("Маша")} == {"удар", "deed", "pass"}


def test_a_thing_is_used_up_and_healing_between_fights_is_at_once():
    table = Dungeon('[действия.зелье]\nтратит = "Зелье"\nлечение = 5')
    table.set("Артём", hp=0)
    table["Маша"].bag["зелье"] = 1
    table.do("Маша", "зелье", "Артём")
    assert (table["Артём"].hp, table["Артём"].status, table["Маша"].bag) == (5, "active", {})
    with refused("nothing-to-use"):
        table.do("Маша", "зелье", "Артём")


@pytest.mark.parametrize(("dice", "goblin", "masha"), [((20, 1), 1, 12), ((19, 1), 7, 12)])
def test_a_critical_overrules_the_check(dice, goblin, masha):
    table = fighting(CRITICALS)
    table.set("Гоблин", кд=50)
    table.do("Маша", "удар", "Гоблин", *dice)
    table.do("Гоблин", "pass")
    assert table.offers("Артём")[0].note.percent == 5
    table.close()
    assert (table["Гоблин"].hp, table["Маша"].hp) == (goblin, masha)


def test_a_failure_does_only_what_its_outcome_says():
    table = fighting(CRITICALS)
    table.do("Маша", "удар", "Гоблин", 9, 3)
    table.do("Гоблин", "pass")
    table.close()
    assert (table["Гоблин"].hp, table["Маша"].hp) == (6, 9)


def test_a_guard_comes_first_and_wears_out():
    table = fighting(IN_TURN, "[действия.щит]\nзащита = 4\n[система]\nдействий = 2")
    table.set("Гоблин", сила=3)
    table.do("Маша", "щит")
    table.dice("Гоблин", 20, 2, 20, 1)
    table.declare("Гоблин", Order(action="удар", target="Маша", count=2))
    table.close()
    assert [(made.damage, made.absorbed) for made in table.told(events.MoveMade)[1:]] == [(1, 4), (4, 0)]


def test_one_action_a_round_besides_free_ones():
    table = fighting('[действия.клич]\nсвободное = "да"\nцель = "все союзники"\nдаёт = "мана 2"')
    table.declare("Маша", Order(action="удар"), Order(action="молитва"))
    assert [len(option) for option in table["Маша"].question.options] == [1, 1]
    table.declare("Маша", Order(action="молитва"), Order(action="клич"))
    assert [order.target for order in table["Маша"].orders] == ["Маша", EVERYONE]
    table.close()
    assert [table.stat(name, "мана") for name in ("Маша", "Артём", "Гоблин")] == [4, 5, 3]


def test_an_enemy_takes_its_own_action_while_it_can_pay():
    table = fighting('[действия.плевок]\nличное = "да"\nцена = "мана 3"\nурон = 1')
    table.set("Гоблин", actions="Плевок")
    with refused("not-their-action"):
        table.do("Маша", "плевок", "Гоблин")
    taken = [next(told.action for told in table.close() if told.kind == "move-made") for _ in range(2)]
    assert taken == ["плевок", "удар"]


def test_flight_leaves_the_fight():
    table = fighting('[действия.побег]\nкак = "бегство"\nпроверка = "к6 >= 4"')
    table.do("Маша", "побег", None, 4)
    table.do("Артём", "побег", None, 3)
    table.do("Гоблин", "pass")
    table.close()
    assert [table[name].status for name in ("Маша", "Артём")] == ["retreated", "active"]


def test_resources_come_back_after_a_fight_and_plain_stats_do_not():
    table = fighting('[запасы]\nвера = "сила + 1"\n[действия.чудо]\nцена = "вера 2, мана"')
    table.do("Маша", "чудо")
    table.close()
    assert table.stat("Маша", "вера") == 1
    table.play(EndFight())
    assert (table.stat("Маша", "вера"), table.stat("Маша", "мана")) == (3, 2)


def test_division_by_zero_gives_zero():
    table = fighting('[действия.удар]\nурон = "3 + 10 / (цель.кд - 13)"')
    table.do("Маша", "удар", "Гоблин")
    table.close()
    assert table["Гоблин"].hp == 4


def test_a_round_s_work_is_bounded():
    table = fighting('[система]\nдействий = 99\n[действия.удар]\nцель = "все враги"\nурон = "(мана)к6 * 0"')
    for number in range(20):
        table.enemy(f"Орк {number}", мана=9999)
    table.close()
    assert len(table.told(events.RoundCutShort)) == 1
    assert sum(len(roll.faces) for roll in table.outcome.rolls) < 11_000


def test_a_secret_move_shows_only_what_it_did():
    table = fighting()
    table.do("Маша", "удар", "Гоблин", 20, 1, private=True)
    table.do("Гоблин", "pass")
    public = [event.record() for event in table.close() if event.audience is None]
    assert "удар" not in repr(public)
    assert [event["amount"] for event in public if event["kind"] == "move-felt"] == [3]


def test_a_hidden_target_gives_away_neither_chance_nor_damage():
    table = fighting()
    table.set("Гоблин", hidden="yes")
    assert table.offers("Маша")[0].note is None
    table.do("Маша", "удар", "Гоблин", 20, 1)
    table.close()
    assert table.told(events.MoveMade)[0].damage is None
    assert all(event.audience == [] for event in table.told(events.MoveChecked))


def test_two_players_can_fight():
    table = Dungeon()
    table.set("Гоблин", reserve="yes")
    table.fight("Маша", "Артём")
    table.do("Маша", "удар", "Артём", 20, 1)
    table.close()
    assert table["Артём"].hp == 9


@pytest.mark.parametrize(("difficulty", "passed"), [(None, None), (8, True), (9, False)])
def test_the_pack_s_own_check(difficulty, passed):
    table = Dungeon('[система]\nпроверка = "2к6 + характеристика >= сложность"')
    turn = Turn(table.game, ruleset_of("custom"), Context(GM, 0, 0, "", loaded={"Маша": [2, 3]}))
    call = CheckCall(stat="сила", bonus=1, difficulty=difficulty)
    rolled = ruleset_of("custom").roll_check(turn, table["Маша"], call)
    assert (rolled.dice.total, rolled.passed) == (8, passed)


EFFECTS = """
[производные]
напор = "сила * 2"
[эффекты.яд]
раунды = 2
хп = -1
сила = -2
[эффекты.стойка]
раунды = 1
кд = 5
[действия.укус]
цель = "враг"
эффект = "яд"
[действия.уклон]
как = "защита"
эффект = "стойка"
[действия.настой]
снимает = "яд"
"""


def test_an_action_s_effect_changes_numbers_at_once_and_ticks_from_the_next_round():
    table = fighting(EFFECTS)
    table.do("Гоблин", "укус", "Маша")
    seen = []
    for _ in range(3):
        table.close()
        table.do("Гоблин", "pass")
        seen.append((table["Маша"].hp, table["Маша"].max_hp, table.stat("Маша", "напор")))
    assert seen == [(12, 12, 0), (11, 12, 0), (10, 12, 4)]


def test_an_early_effect_lasts_just_its_own_round():
    table = fighting(EFFECTS)
    table.do("Маша", "уклон")
    table.do("Гоблин", "удар", "Маша", 14)
    table.close()
    assert (table["Маша"].hp, table["Маша"].effects, table.stat("Маша", "кд")) == (12, {}, 12)


def test_an_action_lifts_an_effect():
    table = fighting(EFFECTS)
    table.do("Гоблин", "укус", "Маша")
    table.close()
    table.do("Гоблин", "pass")
    table.do("Артём", "настой", "Маша")
    table.close()
    assert (table["Маша"].hp, table["Маша"].effects, table.stat("Маша", "сила")) == (12, {}, 2)


def test_a_chance_that_is_too_much_to_count_is_left_off_its_button():
    table = fighting('[действия.буря]\nцель = "враг"\nпроверка = "100к1000 > 50к1000"')
    notes = {offer.order.action: offer.note for offer in table.offers("Маша")}
    assert (notes["удар"].percent, notes["буря"]) == (50, None)

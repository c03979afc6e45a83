from engine.commands.fighting import CloseRound, DecideSpoils, EndFight
from engine.commands.seats import Leave
from engine.events import FightEnded, SpoilsOffered
from engine.orders import EVERYONE
from engine.rulesets.doomsday.events import Attacked
from tests.engine.rulesets.doomsday.party import (
    PASS,
    RETREAT,
    Party,
    attack,
    camp,
    deed,
    defend,
    heal,
    move,
    skirmish,
)
from tests.support.table import refused


def test_the_summary_reads_as_russian():
    table = skirmish(dice=2)
    table.does("Маша", [5, 6, 2], attack("Гоблин", 1), defend("Артём", 1))
    table.does("Артём", [5, 3, 1], attack("Гоблин"))
    table.does("Гоблин", [5, 6], attack("Артём"))
    table.close()
    assert [line for line in table.lines() if "🎲" not in line] == [
        "⚔️ Маша и Артём атакуют Гоблина: 2 урона",
        "🛡 Маша прикрывает Артёма",
        "🗡 Гоблин атакует Артёма: 2 урона, 1 поглощён",
    ]


def test_d17_the_gms_star_ends_the_round():
    table = skirmish()
    table.does("Маша", [5, 2, 2], attack("Гоблин"))
    with refused("gm-only"):
        table.play(CloseRound(), "Маша")
    assert table["Гоблин"].hp == 10
    table.star()
    assert (table["Гоблин"].hp, table.state["round"]) == (9, 2)


def test_d18_a_retreat_is_for_one_and_for_good():
    table = skirmish()
    table.does("Маша", [5, 2, 2], RETREAT)
    table.does("Артём", [2, 2, 2], RETREAT)
    table.close()
    assert (table["Маша"].status, table["Артём"].status) == ("retreated", "active")
    assert table.state["awaited"] == ["Артём"]
    with refused("has-retreated"):
        table.roll("Маша")
    with refused("already-fighting"):
        table.fight("Маша")
    with refused("out-of-reach"):
        table.declare("Артём", defend("Маша"))


def test_d19_retreat_is_forbidden_for_one_fight():
    table = skirmish()
    table.does("Маша", [5, 5, 2], RETREAT)
    table.fight(retreat="no")
    table.rolls("Артём", 5, 5, 5)
    assert "retreat" not in table.offered("Артём")
    with refused("retreat-forbidden"):
        table.declare("Артём", RETREAT)
    table.close()
    assert table["Маша"].status == "active"
    table.play(EndFight())
    assert table.game.terms.retreat


def test_d20_one_who_retreats_takes_no_damage_and_still_acts():
    table = skirmish(damage=3)
    table.does("Маша", [5, 5, 2], attack("Гоблин", 1), RETREAT)
    table.declare("Гоблин", attack("Маша"))
    table.close()
    assert table.hp("Маша", "Артём", "Гоблин") == [5, 5, 9]


def test_d20_healing_comes_before_the_blows_and_the_fallen_still_strike():
    table = skirmish(hp=1, damage=1)
    table.does("Маша", [5, 2, 2], attack("Гоблин"))
    table.does("Артём", [5], heal())
    table.declare("Гоблин", attack("Артём"))
    table.close()
    assert (table["Артём"].hp, table.game.fight) == (4, None)


def test_leaving_the_table_escapes_no_blow_of_the_round():
    table = skirmish(damage=3)
    table.declare("Гоблин", attack("Маша"))
    table.does("Артём", [5], heal("Маша"))
    table.does("Маша", [1, 1, 1], attack("Гоблин"))
    table.play(Leave(), "Маша")
    table.close()
    assert (table.game.bench["Маша"].hp, table["Артём"].hp) == (2, 5)


def test_d21_an_enemy_picks_one_conscious_player_who_is_staying():
    victims = set()
    for seed in range(12):
        table = Party(f"seed {seed}")
        for name in ("Маша", "Артём", "Кораг", "Ли"):
            table.join(name)
        table.rules(absent="skip")
        table.enemy("Гоблин")
        table.fight()
        table.set("Кораг", hp=0)
        table.does("Ли", [5, 2, 2], RETREAT)
        table.dice("Гоблин", 5, 6)
        table.close()
        (blow,) = table.told(Attacked)
        assert table[blow.target].hp == 3
        victims.add(blow.target)
    assert victims == {"Маша", "Артём"}


def test_d21_an_enemy_rolls_at_the_close_and_one_with_fixed_damage_never():
    table = skirmish(dice=2)
    table.enemy("Крыса", damage=2)
    table.does("Гоблин", [5, 2], attack("Маша"))
    table.does("Крыса", [1], attack("Артём"))
    assert table.unrolled == {"Гоблин": [5, 2], "Крыса": [1]}
    table.close()
    assert (table.hp("Маша", "Артём"), table.unrolled) == ([4, 3], {"Крыса": [1]})


def test_an_ally_without_a_player_fights_by_itself():
    table = skirmish()
    table.enemy("Пёс", side="party", damage=2)
    table.close()
    assert table["Гоблин"].hp == 8


def test_d23_a_win_frees_those_who_retreated_and_pays_every_survivor():
    table = skirmish(hp=1, xp=30)
    table.enemy("Крыса", hp=1, dice=0, xp=5)
    table.does("Артём", [5, 5, 2], attack("Крыса", 1), RETREAT)
    table.close()
    table.enemy("Крыса")
    table.does("Маша", [5, 5, 2], attack(EVERYONE))
    table.close()
    assert table.told(FightEnded)[0].ending == "party"
    assert [(player.status, player.xp) for player in table.game.players] == [("active", 40)] * 2


def test_d23_a_fight_is_lost_when_nobody_conscious_is_left_in_it():
    table = skirmish(damage=5, xp=30)
    table.does("Маша", [5, 2, 2], RETREAT)
    table.close()
    assert table.told(FightEnded)[0].ending == "enemy"
    assert [(player.status, player.xp) for player in table.game.players] == [("active", 0), ("down", 0)]


def test_d23_endfight_asks_about_the_experience():
    table = skirmish(xp=30)
    table.play(EndFight())
    assert (table.told(SpoilsOffered)[0].amount, table["Маша"].xp) == (30, 0)
    table.play(DecideSpoils(give=True))
    assert table["Маша"].xp == 30


def test_d27_those_not_named_play_on_out_of_combat():
    table = camp()
    table.enemy("Гоблин", dice=0)
    table.fight("Маша")
    table.join("Кораг")
    assert table.state["awaited"] == ["Маша"]
    table.does("Артём", [5, 2, 2], deed("обыск", 1))
    assert table.state["doomsday"] == 1
    with refused("out-of-reach"):
        table.declare("Артём", attack("Гоблин"))
    table.rolls("Кораг", 6, 6, 6)
    table.fight("Кораг")
    assert (table.state["awaited"], table["Кораг"].pool) == (["Маша", "Кораг"], None)


def test_d28_a_named_move_has_fixed_damage_and_defence_applies():
    table = skirmish(dice=2)
    table.does("Маша", [5, 2, 2], defend())
    table.does("Гоблин", [6, 6], move("огненная волна", 2, EVERYONE))
    table.close()
    assert (table.hp("Маша", "Артём"), table.unrolled) == ([4, 3], {"Гоблин": [6, 6]})
    assert "💥 Гоблин — огненная волна: 2 урона Маше (1 поглощён), 2 урона Артёму" in table.lines()


def test_d28_a_move_without_a_number_harms_nobody():
    table = skirmish(damage=3)
    table.declare("Гоблин", move("хохочет", None, "Маша"))
    table.close()
    assert table.hp("Маша", "Артём") == [5, 5]


def test_d28_the_star_post_gives_orders_and_order_outranks_it():
    table = skirmish(damage=1)
    table.enemy("Тролль", damage=3)
    table.declare("Маша", PASS)
    table.declare("Гоблин", attack("Артём"))
    table.play(CloseRound(story={"Тролль": [attack("Маша")], "Гоблин": [attack("Маша")]}, post=9))
    assert table.hp("Маша", "Артём") == [2, 4]

import pytest

from bot.packs.starter import read_starter
from engine.commands.fighting import EndFight
from engine.commands.packs import LoadPack
from engine.events import FightEnded
from engine.rulesets.doomsday.naval.events import GunDice, NoCaptain, OrderDoubted, OrderHindered
from engine.rulesets.doomsday.naval.ship import ASPECTS, Ship
from tests.engine.rulesets.doomsday.party import RETREAT, Party, attack, camp, deed, harbour, heal, sea_fight
from tests.support.table import refused

MOVES = ("close", "close_boost", "open", "open_boost")


@pytest.mark.parametrize(
    ("name", "action", "enough", "too_little"),
    [
        ("Грей", "salvo", [5], []),
        ("Том", "salvo", [6], []),
        ("Том", "ammo_he", [5], []),
        ("Грей", "assess", [6], [5, 5, 5, 5]),
        ("Ива", "assess", [5], []),
        ("Грей", "bow", [5], []),
        ("Грей", "broadside", [5], []),
        ("Грей", "diamond", [5, 5], [5]),
        ("Грей", "diamond", [6], [5]),
        ("Грей", "reverse_diamond", [6, 6], [6, 5, 5, 5]),
        ("Грей", "reload", [6, 6], [6, 5, 5, 5]),
        ("Грей", "close", [5], []),
        ("Грей", "open", [5], []),
        ("Грей", "close_boost", [6], [5, 5, 5, 5]),
        ("Грей", "open_boost", [6], [5, 5, 5, 5]),
    ],
)
def test_n1_prices(name, action, enough, too_little):
    for faces, count in ((enough, None), (too_little, 0)):
        table = sea_fight({"aspect": "stern"})
        table.does(name, [*faces, 2, 2, 2, 2], action)
        assert table.orders(name) == [(action, None, count)]


@pytest.mark.parametrize(
    ("name", "action"), [("Том", "bow"), ("Том", "assess"), ("Том", "reload"), ("Ива", "salvo")]
)
def test_n1_each_order_has_its_roles(name, action):
    with refused("not-your-role"):
        sea_fight().does(name, [], action)


@pytest.mark.parametrize(
    ("aspect", "allowed"),
    [
        ("bow", ["close", "close_boost"]),
        ("diamond", ["close", "close_boost", "open"]),
        ("reverse_diamond", ["close", "open", "open_boost"]),
        ("broadside", ["open", "open_boost"]),
        ("stern", list(MOVES)),
    ],
)
def test_n1_the_moves_that_each_aspect_allows(aspect, allowed):
    moved = []
    for action in MOVES:
        table = sea_fight({"aspect": aspect}, range="medium")
        table.does("Грей", [6, 2, 2, 2], action)
        table.close()
        moved += [action] * (table.state["range"] != "medium")
        assert table["Кент"].fuel == 3 - (action in allowed and "boost" in action)
    assert moved == allowed


@pytest.mark.parametrize(
    ("faces", "actions"),
    [
        ([6, 5, 2, 2], ["salvo", "assess"]),
        ([5, 5, 6, 2], ["diamond", "salvo", "close"]),
        ([5, 5, 6, 2], ["diamond", "assess"]),
    ],
)
def test_d6_megas_are_kept_for_what_needs_them(faces, actions):
    table = sea_fight()
    table.does("Грей", faces, *actions)
    assert table.orders("Грей") == [(action, None, None) for action in actions]


def test_n3_a_move_whose_turn_went_unpaid_leaves_its_success_to_the_turn():
    table = sea_fight()
    table.does("Грей", [5, 2, 2, 2], "close", "bow")
    table.close()
    assert (table["Кент"].aspect, table.state["range"]) == ("bow", "long")
    assert "🚫 Грей: сближение — не хватило успехов" in table.lines()


def test_n3_a_weapon_out_of_range_leaves_its_success_to_the_rest():
    table = sea_fight()
    table.does("Грей", [5, 5, 2, 2], "torpedoes", "close", "bow")
    table.close()
    assert (table["Кент"].aspect, table.state["range"], table["Кент"].torpedoes) == ("bow", "medium", 2)


@pytest.mark.parametrize(
    ("action", "hitch"),
    [
        ("close", "aspect"),
        ("reload", "unused"),
        ("ammo_ap", "loaded"),
        ("broadside", "heading"),
        ("disengage", "no_boost"),
    ],
)
def test_an_idle_order_is_kept_with_a_warning(action, hitch):
    table = sea_fight()
    table.rolls("Грей", 5, 5, 6, 6)
    table.does("Грей", [], action)
    assert table.orders("Грей") == [(action, None, None)]
    assert [event.hitch for event in table.told(OrderDoubted)] == [hitch]


@pytest.mark.parametrize(
    ("actions", "reason", "options"),
    [
        (["close", "open"], "contradiction", [["close"], ["open"]]),
        (["bow", "salvo", "stern"], "contradiction", [["bow", "salvo"], ["salvo", "stern"]]),
        (["diamond", "open_boost"], "contradiction", [["diamond"], ["open_boost"]]),
        (
            ["reverse_diamond", "assess", "salvo"],
            "over-price",
            [["reverse_diamond", "salvo"], ["assess", "salvo"]],
        ),
    ],
)
def test_d4_with_known_dice_the_bot_asks(actions, reason, options):
    table = sea_fight()
    table.rolls("Грей", 5, 5, 6, 6)
    table.does("Грей", [], *actions)
    question = table["Грей"].question
    assert (question.reason, [[order.action for order in way] for way in question.options]) == (
        reason,
        options,
    )
    assert table.orders("Грей") == []


def test_what_can_never_work_is_refused():
    table = sea_fight({"fuel": 0}, range="medium")
    with refused("out-of-stores"):
        table.does("Грей", [], "open_boost")
    with refused("too-near-to-leave"):
        table.does("Грей", [], "disengage")
    with refused("crew-gives-orders"):
        table.does("Кент", [], "salvo")


def test_buttons_show_what_the_role_and_the_dice_can_pay_for():
    table = sea_fight()
    table.rolls("Грей", 5, 2, 2, 2)
    table.rolls("Том", 6, 2)
    table.rolls("Ива", 5, 2)
    assert table.offered("Грей") == ["salvo", "ammo_he", "bow", "stern", "open", "deed", "pass"]
    assert table.offered("Том") == ["salvo", "ammo_he", "deed", "pass"]
    assert table.offered("Ива") == ["assess", "deed", "pass"]
    assert table.offers("Ива")[0].note.successes == 1


def test_buttons_lead_through_a_reload_and_out_of_the_fight():
    table = sea_fight()
    table.set("Грей", dice=5)
    table.rolls("Грей", 5, 5, 6, 6, 6)
    for action in ("salvo", "reload", "salvo", "open_boost", "disengage"):
        assert action in table.offered("Грей")
        table.does("Грей", [], action, adds=True)
    assert table.offered("Грей") == []


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        (["open_boost", "disengage"], "close", True),
        (["open_boost", "disengage"], "close_boost", False),
        (["open", "disengage"], "close", False),
        (["open_boost"], "close", False),
    ],
)
def test_n8_leaving_the_fight(ours, theirs, left):
    table = sea_fight(theirs={"dice": 1, "aspect": "bow"})
    table.does("Грей", [6, 2, 2, 2], *ours)
    table.does("Токива", [6], theirs)
    table.close()
    assert (table.game.fight is None) == left


@pytest.mark.parametrize(
    ("start", "ours", "theirs", "end"),
    [
        ("long", "close", "close", "short"),
        ("long", "close_boost", "open", "medium"),
        ("long", "open", "close", "long"),
        ("short", "open_boost", "open_boost", "long"),
        ("short", "close", "open", "short"),
    ],
)
def test_n9_both_moves_add_up(start, ours, theirs, end):
    table = sea_fight({"aspect": "stern"}, {"dice": 1, "aspect": "stern"}, range=start)
    table.does("Грей", [6, 2, 2, 2], ours)
    table.does("Токива", [6], theirs)
    table.close()
    assert table.state["range"] == end


def test_n9_turns_come_first_and_there_is_one_of_each():
    table = sea_fight()
    table.set("Грей", dice=5)
    table.does("Грей", [5] * 5, "salvo", "close", "bow", "stern", "open")
    table.close()
    assert (table["Кент"].aspect, table.state["range"], len(table.told(GunDice)[0].faces)) == (
        "bow",
        "medium",
        6,
    )
    (line,) = [event for event in table.told(OrderHindered) if event.actor == "Грей"]
    assert (line.hitch, [order.action for order in line.orders]) == ("second", ["stern", "open"])


def test_n9_a_ship_that_has_left_neither_fires_nor_is_hit():
    table = sea_fight(theirs={"dice": 1})
    table.does("Грей", [6, 5, 2, 2], "salvo", "open_boost", "disengage")
    table.dice("Токива", 5)
    table.close()
    assert (table.told(GunDice), table["Кент"].hp, table["Кент"].fuel) == ([], 30, 2)


def test_n9_all_fire_is_at_once():
    table = sea_fight({"hp": 2}, {"hp": 2, "dice": 1})
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", *[6] * 9)
    table.dice("Токива", *[6] * 10)
    table.close()
    assert table.told(FightEnded)[0].ending == "draw"


def test_n14_nobody_retreats_alone():
    with refused("no-retreat-at-sea"):
        sea_fight().declare("Том", RETREAT)


def test_n14_a_sunk_crews_fate_is_left_to_the_gm():
    table = sea_fight({"hp": 1}, {"dice": 1})
    table.dice("Токива", *[6] * 10)
    table.close()
    assert (table.game.fight, table["Кент"].status) == (None, "dead")
    assert [(player.hp, player.status) for player in table.game.players] == [(5, "active")] * 3


def test_n14_the_fight_lasts_while_an_enemy_ship_does():
    table = sea_fight(theirs={"hp": 1, "xp": 40})
    table.ship("Асама", side="enemy", hp=1, dice=0, xp=10)
    for fighting in (True, False):
        table.does("Том", [5, 2], "salvo")
        table.dice("Кент", *[6] * 9)
        table.close()
        assert table.state["fight"] == fighting
    assert table["Том"].xp == 50


def test_the_crew_heals_does_deeds_and_fights_boarders_from_the_same_dice():
    table = sea_fight()
    table.enemy("Пират", damage=1)
    table.set("Том", hp=3)
    table.does("Грей", [5, 5, 5, 5], "salvo", deed("сигнал"), attack("Пират", rest=True))
    table.does("Ива", [5], heal("Том"))
    table.declare("Пират", attack("Грей"))
    table.close()
    assert (table.hp("Пират", "Том", "Грей"), len(table.told(GunDice))) == ([1, 4, 4], 1)


def test_a_ship_stays_out_of_a_fight_on_land():
    table = harbour()
    table.enemy("Гоблин")
    table.fight("Гоблин")
    assert (table["Кент"].in_fight, table.state["range"]) == (False, None)
    with refused("ship-in-land-fight"):
        table.fight("Токива")


def test_naming_the_ships_brings_the_crew():
    table = harbour()
    table.fight("Кент", "Токива")
    assert table.state["awaited"] == ["Грей", "Том", "Ива"]


def test_a_sea_fight_needs_one_ship_of_the_partys_and_wants_a_captain():
    table = camp()
    table.ship("Токива", side="enemy")
    with refused("no-party-ship"):
        table.fight()
    table.ship("Кент")
    with refused("one-party-ship"):
        table.ship("Асама")
    table.fight()
    assert table.told(NoCaptain)


def test_the_next_fight_starts_as_the_first_did_but_with_the_same_stores():
    table = sea_fight({"aspect": "stern"})
    table.does("Грей", [5, 6, 2, 2], "bow", "close_boost")
    table.close()
    table.play(EndFight())
    table.ship("Токива")
    table.fight()
    assert (table["Кент"].aspect, table["Кент"].fuel, table.state["range"]) == ("stern", 2, "long")


@pytest.mark.parametrize(("language", "names"), [("ru", ("Кент", "Токива")), ("en", ("Kent", "Tokiwa"))])
def test_the_sample_ships_have_kents_table(language, names):
    table = Party()
    table.play(LoadPack(pack=read_starter("doomsday", language)))
    for name, side, dice in zip(names, ("party", "enemy"), (0, 4), strict=True):
        table.ship(name)
        assert (table[name].side, table[name].dice) == (side, dice)
        assert [*map(table[name].bearing, ASPECTS)] == [*map(Ship(name="").bearing, ASPECTS)]

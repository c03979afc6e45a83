"""Loading a system, changing it in mid-campaign, and the starters against icepool."""

from itertools import product

import icepool
import pytest
from icepool import d

from bot.packs.starter import starters
from bot.packs.template import write_pack
from bot.render.texts import texts_for
from engine.commands.packs import ForgetEntry, PackRefusal
from engine.rulesets.custom import events
from engine.rulesets.custom.chances import Chances
from engine.rulesets.custom.compiling import rulebook_of
from locales import LANGUAGES
from tests.engine.rulesets.custom.dungeon import DUNGEONS, Dungeon, fighting
from tests.support.table import refused

ARMOUR = '[производные]\nзащита = "10 + стойка"\nстойка = "сила * 2"'


def with_starter(name, language="ru"):
    return Dungeon(starters("custom", language)[name].read_text("utf-8"))


@pytest.mark.parametrize(
    ("pack", "code", "place"),
    [
        ('[действия.пинок]\nурон = "к6 + мощь"', "unknown-stat", ("action", "пинок")),
        ('[действия.пинок]\nурон = "к6 +"', "bad-rule-formula", ("action", "пинок")),
        ('[действия.пинок]\nурон = "__import__(1)"', "bad-rule-formula", ("action", "пинок")),
        ('[действия.пинок]\nурон = "1000к6"', "too-many-dice", ("action", "пинок")),
        ('[действия.пинок]\nурон = "итог"', "unknown-stat", ("action", "пинок")),
        ('[действия.пинок]\nпроверка = "к20"', "needs-comparison", ("action", "пинок")),
        ('[действия.пинок]\nцена = "злость 1"', "unknown-stat", ("action", "пинок")),
        ('[действия.пинок]\nцена = "мана 1 2"', "bad-stat-amount", ("action", "пинок")),
        ('[действия.пинок]\nэффект = "яд"', "effect-not-described", ("action", "пинок")),
        ("[эффекты.яд]\nмощь = 1", "not-an-effect-key", ("effect", "яд")),
        ('[характеристики]\nум = "сила"', "stat-needs-number", ("stat", "ум")),
        ("[действия.pass]\nурон = 1", "action-reserved", ("action", "pass")),
        ('[производные]\nаб = "бв"\nбв = "аб + 1"', "formula-cycle", ("derived", "аб")),
        ('[система]\nхп = "тело"\n[производные]\nтело = "макс_хп"', "formula-cycle", ("derived", "тело")),
        ('[производные]\nудача = "к6"', "no-dice-here", ("derived", "удача")),
        ("[производные]\nум = 1\n[запасы]\nум = 2", "stat-twice", ("resource", "ум")),
        ("[характеристики]\nя = 1", "stat-too-short", ("stat", "я")),
        ('[система]\nпорядок = "к20 + цель.кд"', "unknown-stat", ("rules", "")),
        ('[исходы.крит]\nдействия = "молитва"\nкогда = "куб = 1"', "outcome-of-nothing", ("outcome", "крит")),
        ("[исходы.крит]\nмножитель = 2", "outcome-needs-when", ("outcome", "крит")),
        ('[враги.Орк]\nдействия = "укус"', "no-such-action", ("enemy", "Орк")),
    ],
)
def test_a_fault_is_refused_at_its_place(pack, code, place):
    with pytest.raises(PackRefusal) as fault:
        Dungeon().load(pack)
    assert (fault.value.code, fault.value.faults[0].spot[:2]) == (code, place)


def test_derived_values_and_hp_follow_their_sources():
    table = Dungeon(ARMOUR)
    table.enemy("Орк", защита=20, hp=30)
    table.set("Маша", "Орк", сила="+1")
    assert [(table.stat(name, "защита"), table[name].max_hp) for name in ("Маша", "Орк")] == [
        (16, 13),
        (22, 30),
    ]


def test_a_changed_pack_keeps_the_sheets_and_the_round():
    table = fighting()
    table.set("Маша", сила=5, hp=4)
    table.do("Маша", "молитва")
    table.load('[система]\nхп = "50"\n[характеристики]\nсила = 0\nудача = 7')
    table.play(ForgetEntry(section="action", name="молитва"))
    table.set("Маша", мана=1)
    sheet = table.state["characters"]["Маша"]
    assert (sheet["hp"], sheet["max_hp"], sheet["stats"]) == (
        4,
        15,
        {"сила": 5, "кд": 12, "мана": 1, "удача": 7},
    )
    table.close()
    assert [dropped.reason for dropped in table.told(events.MoveDropped)] == ["gone"]


def test_a_whole_file_drops_what_it_leaves_out_but_not_secret_actions():
    table = Dungeon('[действия.пинок]\nурон = 1\n[враги.Орк]\nдействия = "пинок, удар"')
    table.load('[действия.яд]\nличное = "да"\nурон = 9', private=True)
    table.load(DUNGEONS)
    assert [*rulebook_of(table.game).moves] == ["удар", "молитва", "яд"]
    assert table.game.library["enemy"]["Орк"] == {"actions": "удар"}
    assert table.told(events.RulesDropped)[0].names == ["пинок"]


def test_a_stat_may_become_a_resource_which_follows_its_limit_while_full():
    table = Dungeon('[запасы]\nмана = "сила + 1"')
    table.set("Артём", мана=1)
    table.set("Маша", "Артём", сила=5)
    assert [table.stat(name, "мана") for name in ("Маша", "Артём")] == [6, 1]


def test_a_stat_in_use_cannot_be_removed():
    with refused("entry-in-use"):
        Dungeon().play(ForgetEntry(section="stat", name="мана"))


def test_another_title_replaces_the_system():
    table = Dungeon("[враги.Орк]\nсила = 4\nхп = 9")
    table.load(starters("custom", "ru")["moves"].read_text("utf-8"))
    table.enemy("Орк")
    assert "удар" not in rulebook_of(table.game).moves
    assert table.game.rules.stats == ["напор", "сноровка", "чутьё", "броня"]
    assert (table["Маша"].hp, table["Маша"].stats["сила"], table["Орк"].hp) == (12, 2, 9)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", starters("custom", "ru"))
def test_a_starter_comes_back_unchanged_from_its_file(name, language):
    table = with_starter(name, language)
    before = table.game
    table.load(write_pack(before, texts_for(language, "custom"), with_secrets=True))
    assert (table.game.library, table.game.rules) == (before.library, before.rules)


def successes(number):
    return number @ (d(6) >= 5)


@pytest.mark.parametrize(
    ("name", "action", "oracle"),
    [
        ("d20", "удар", lambda: d(20).map(lambda face: face == 20 or (face > 1 and face + 2 >= 12))),
        ("d20", "заклинание", lambda: d(20) + 1 >= 11),
        ("d20", "бегство", lambda: d(20) + 1 >= 10),
        ("moves", "схватка", lambda: 2 @ d(6) + 1 >= 7),
        ("moves", "перевязка", lambda: 2 @ d(6) >= 7),
        ("pool", "удар", lambda: successes(5) > successes(2)),
        ("pool", "натиск", lambda: successes(8) > successes(2)),
    ],
)
def test_a_starter_s_chances_agree_with_icepool(name, action, oracle):
    table = with_starter(name)
    move = rulebook_of(table.game).move(action)
    assert Chances(table["Маша"]).of(move, table["Гоблин"]) == oracle().probability(True)


def damage_by_the_rules(table, action, faces):
    game = table.game
    table.do("Маша", action, "Гоблин", *faces)
    table.close()
    table.game, table.loaded["Маша"] = game, []
    return table.told(events.MoveMade)[0].damage or 0


def blow_of_d20(face, damage):
    return 2 * (damage + 2) if face == 20 else (damage + 2) * (face + 2 >= 12)


@pytest.mark.parametrize(
    ("name", "action", "sides", "oracle"),
    [
        ("d20", "удар", (20, 8), lambda: icepool.map(blow_of_d20, d(20), d(8))),
        ("moves", "схватка", (6, 6, 6), lambda: (2 @ d(6) + 1 >= 7) * (d(6) + 1)),
        (
            "pool",
            "удар",
            (6, 6, 6),
            lambda: (successes(2) - successes(1)).map(lambda by: (by + 1) * (by > 0)),
        ),
    ],
)
def test_every_throw_of_a_starter_s_blow_agrees_with_icepool(name, action, sides, oracle):
    table = with_starter(name)
    if name == "pool":
        table.set("Маша", бой=2)
        table.set("Гоблин", реакция=1)
    table.fight()
    table.do("Гоблин", "pass")
    throws = product(*(range(1, size + 1) for size in sides))
    played = icepool.Die([damage_by_the_rules(table, action, faces) for faces in throws])
    assert played.equals(oracle(), simplify=True)

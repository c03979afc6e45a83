"""Things from the bag and named moves: declared, aimed, carried out and spent."""

import pytest

from engine import undo
from engine.commands.bags import ChangeBag
from engine.commands.declaring import Ask, Withdraw
from engine.commands.effects import DefineEffect, DefineUsable
from engine.commands.seats import Kick
from engine.kit.bags.state import Lot
from engine.kit.effects.using import UseLapsed
from engine.orders import EVERYONE, PASS, USE, Order, Question
from engine.rulesets import SYSTEMS, ruleset_of
from tests.support.table import Table, as_settings, refused

MAP_SYSTEMS = ("technos", "styles")


def use(thing, target=None, **fields):
    return Order(action=USE, using=thing, target=target, **fields)


class Skirmish(Table):
    def __init__(self, system, **cells):
        """Ann and Bob are players, and whoever else is named is an enemy."""
        super().__init__(system)
        for name, cell in (cells or {"Ann": "B2", "Orc": "E2"}).items():
            place = {"cell": cell} if system in MAP_SYSTEMS else {}
            (self.join if name in ("Ann", "Bob") else self.enemy)(name, hp=20, **place)

    def thing(self, name, count=2, **keys):
        if keys:
            self.play(DefineUsable(section="thing", name=name, settings=as_settings(keys)))
        self.play(ChangeBag(names=["Ann"], lots=[Lot(thing=name, count=count)]))

    def trick(self, holder, name, **keys):
        self.play(DefineUsable(section="trick", name=name, settings=as_settings(keys), names=[holder]))

    def round(self, **orders):
        """Whoever is not named passes."""
        if self.game.fight is None:
            self.fight(*list(self.game.characters)[: 2 * (self.game.system == "duel")])
        opened = self.game.round_key
        for fighter in self.game.fighters:
            if (
                fighter.active
                and self.game.round_key == opened
                and (fighter.name in orders or not fighter.orders)
            ):
                self.declare(fighter.name, *orders.get(fighter.name, [Order(action=PASS)]))
        if self.game.round_key == opened:
            self.close()

    @property
    def hp(self):
        return {name: sheet.hp for name, sheet in self.game.characters.items()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_thing_wounds_lays_its_effect_and_is_spent(system):
    table = Skirmish(system)
    table.thing("dart", deals="d4", inflicts="poison", rounds=2, hp=-1)
    table.fight("Ann", "Orc")
    table.dice("Ann", 3)
    table.round(Ann=[use("Dart")])
    assert (table["Orc"].hp, table["Ann"].bag) == (17, {"dart": 1})
    assert table.state["characters"]["Orc"]["effects"] == {"poison": 2}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_button_offers_a_potion_once_it_would_heal(system):
    table = Skirmish(system)
    table.thing("potion", heals=5)
    table.thing("rope")
    table.fight("Ann", "Orc")
    assert USE not in [offer.order.action for offer in table.offers("Ann")]
    table.set("Ann", hp=17)
    [offer] = [offer for offer in table.offers("Ann") if offer.order.action == USE]
    table.round(Ann=offer.orders)
    assert (table["Ann"].hp, table["Ann"].bag["potion"]) == (20, 1)


def test_nothing_is_spent_until_the_close_and_undo_gives_it_back():
    table = Skirmish("doomsday")
    table.thing("rope", count=1)
    table.fight()
    table.declare("Ann", use("rope"))
    table.play(Withdraw(), "Ann")
    table.round()
    assert table["Ann"].bag == {"rope": 1}
    table.round(Ann=[use("rope")])
    assert table["Ann"].bag == {}
    table.play(undo.Undo(step=table.outcome.step))
    assert table["Ann"].bag == {"rope": 1}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_guess_spends_nothing(system):
    table = Skirmish(system)
    table.thing("bomb", deals=3)
    table.fight("Ann", "Orc")
    table.play(Ask(question=Question(reason="target", options=[[use("bomb", "Orc")]])), "Ann")
    table.close()
    assert table["Ann"].bag == {"bomb": 2}


def test_a_thing_that_was_given_away_meanwhile_does_nothing():
    table = Skirmish("doomsday")
    table.thing("bomb", count=1, deals=3)
    table.fight()
    table.declare("Ann", use("bomb"))
    table.play(ChangeBag(names=["Ann"], lots=[Lot(thing="bomb", count=-1)]))
    table.round()
    assert ([lapse.gone for lapse in table.told(UseLapsed)], table["Orc"].hp) == ([True], 20)


def test_a_use_goes_with_its_target():
    table = Skirmish("doomsday", Ann="", Orc="", Rat="")
    table.thing("bomb", deals=3)
    table.fight()
    table.declare("Ann", use("bomb", "Rat"))
    table.play(Kick(name="Rat"))
    assert (table.state["characters"]["Ann"]["orders"], table.state["awaited"]) == ([], ["Ann"])


def test_between_fights_a_potion_works_at_once_and_a_bomb_is_refused():
    table = Skirmish("doomsday", Ann="", Bob="", Orc="")
    table.thing("potion", heals=2)
    table.thing("bomb", deals=3)
    table.set("Bob", hp=0)
    table.declare("Ann", use("potion", "Bob"))
    assert (table["Bob"].status, table["Bob"].hp, table.state["doomsday"]) == ("active", 2, 0)
    with refused("use-needs-fight"):
        table.declare("Ann", use("bomb", "Orc"))


@pytest.mark.parametrize("system", MAP_SYSTEMS)
def test_an_area_takes_in_both_sides_but_nobody_behind_a_wall(system):
    table = Skirmish(system, Ann="E1", Bob="E4", Orc="E6", Rat="C5", Elk="G5", Owl="E9")
    table.play(ruleset_of(system).specials["terrain"](text="wall F4 F5 F6", words=["wall", "F4", "F5", "F6"]))
    table.thing("grenade", deals=4, radius=2)
    table.round(Ann=[use("grenade", cell="E5")])
    assert table.hp == {"Ann": 20, "Bob": 16, "Orc": 16, "Rat": 16, "Elk": 20, "Owl": 20}


@pytest.mark.parametrize("system", MAP_SYSTEMS)
def test_an_area_aimed_at_foes_falls_where_it_spares_friends(system):
    table = Skirmish(system, Ann="E1", Bob="E4", Orc="E5", Rat="E7")
    table.thing("grenade", deals=4, radius=1)
    table.round(Ann=[use("grenade", "Orc"), use("grenade", "Rat")])
    assert (table.hp, table["Ann"].bag) == ({"Ann": 20, "Bob": 20, "Orc": 16, "Rat": 16}, {"grenade": 1})


@pytest.mark.parametrize(("aims", "hp"), [(["Orc", "Rat"], [16, 16, 20]), ([None], [16, 16, 16])])
def test_with_no_map_an_area_takes_those_named_or_else_all(aims, hp):
    table = Skirmish("doomsday", Ann="", Orc="", Rat="", Elk="")
    table.thing("grenade", deals=4, radius=1)
    table.round(Ann=[use("grenade", aim) for aim in aims])
    assert list(table.hp.values())[1:] == hp


def test_too_many_targets_get_a_question():
    table = Skirmish("doomsday", Ann="", Orc="", Rat="", Elk="")
    table.thing("net", targets=2, rounds=1, skip="yes")
    table.fight()
    table.declare("Ann", use("net", EVERYONE))
    pairs = [[order.target for order in option] for option in table["Ann"].question.options]
    assert pairs == [["Orc", "Rat"], ["Orc", "Elk"], ["Rat", "Elk"]]


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (use("bomb", "Bob"), "use-wrong-target"),
        (use("bomb", "Orc"), "use-too-far"),
        (use("bomb", cell="B3"), "use-hits-nobody"),
        (use("potion", "Bob"), "use-too-far"),
        (use("sword"), "nothing-to-use-up"),
    ],
)
def test_what_cannot_work_is_refused(order, code):
    table = Skirmish("styles", Ann="B2", Bob="B4", Orc="H2")
    table.thing("bomb", deals=3, range=4)
    table.thing("potion", heals=3)
    table.fight()
    with refused(code):
        table.declare("Ann", order)


def test_it_takes_the_whole_turn_in_doomsday():
    table = Skirmish("doomsday")
    table.thing("potion", heals=3)
    table.fight()
    table.declare("Ann", use("potion"), Order(action="attack", target="Orc"))
    assert [[order.action for order in option] for option in table["Ann"].question.options] == [
        [USE],
        ["attack"],
    ]


def test_it_takes_one_action_in_technos_at_its_place_in_the_turn():
    table = Skirmish("technos", Ann="B2", Bob="B6", Orc="K9")
    table.thing("potion", heals=3)
    table.set("Bob", hp=10)
    table.round(Ann=[Order(action="move", target="Bob"), use("potion", "Bob")])
    assert table["Bob"].hp == 13
    table.declare(
        "Ann", use("potion"), Order(action="deed", text="sings"), Order(action="lie"), Order(action="stand")
    )
    assert table["Ann"].question.reason == "use-or-act"


def test_in_doomsday_defence_meets_a_named_move_and_a_fallen_enemy_still_makes_it():
    table = Skirmish("doomsday", Ann="", Bob="", Orc="")
    table.play(DefineEffect(effect="poison", settings={"rounds": "2", "hp": "-1"}))
    table.trick("Orc", "Spit", deals=1, targets="all", inflicts="poison")
    table.thing("bomb", deals=20)
    table.dice("Bob", 5, 1, 1)
    table.round(Ann=[use("bomb")], Bob=[Order(action="defend")], Orc=[use("Spit")])
    assert (table.hp, table.state["fight"]) == ({"Ann": 19, "Bob": 20}, False)


def test_a_defender_in_a_duel_uses_it_on_the_next_turn():
    table = Skirmish("duel")
    table.thing("bomb", deals=3)
    table.fight("Orc", "Ann")
    table.declare("Orc", Order(action="shot"))
    table.dice("Orc", 100)
    table.declare("Ann", Order(action="dodge"), use("bomb"))
    assert (table["Orc"].hp, table["Ann"].bag) == (20, {"bomb": 2})
    table.declare("Orc", Order(action=PASS))
    assert (table["Orc"].hp, table["Ann"].bag) == (17, {"bomb": 1})


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"radius": 1}, "usable-does-nothing"),
        ({"hp": "+3"}, "effect-needs-rounds"),
        ({"deals": 1, "range": 3}, "range-needs-map"),
        ({"deals": 1, "heals": 1}, "keys-clash"),
        ({"deals": 1, "radius": 1, "targets": 2}, "keys-clash"),
        ({"heals": 1, "aim": "self", "targets": "all"}, "keys-clash"),
        ({"inflicts": "poison"}, "effect-not-defined"),
        ({"deals": 1, "colour": 2}, "not-a-usable-key"),
        ({"deals": "lots"}, "bad-amount"),
    ],
)
def test_a_key_that_could_not_act_is_refused(keys, code):
    with refused(code):
        Skirmish("doomsday").thing("flask", **keys)

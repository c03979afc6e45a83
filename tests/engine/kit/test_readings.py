import pytest

from engine.orders import MOST_READINGS, Order
from tests.support.table import Table


def surrounded(system):
    table = Table(system)
    table.join("Ann", cell="E5")
    for number, cell in enumerate(("E4", "E6", "D4", "D5", "F4", "F5")):
        table.enemy(f"Rat {number}", cell=cell)
    table.fight()
    return table


def targets_asked(table):
    table.declare("Ann", Order(action="attack"), manner="prose")
    return [option[0].target for option in table["Ann"].question.options]


@pytest.mark.parametrize("system", ["technos", "styles"])
def test_a_question_has_four_readings_with_the_last_target_and_then_the_last_attacker_first(system):
    table = surrounded(system)
    assert len({*targets_asked(table)}) == MOST_READINGS
    table["Ann"].hurt_by = ["Rat 4"]
    table["Ann"].last_orders = [Order(action="attack", target="Rat 5")]
    assert targets_asked(table)[:2] == ["Rat 5", "Rat 4"]


def test_what_was_said_keeps_its_button_however_many_are_down():
    table = Table("doomsday")
    for name in ("Ann", "B", "C", "D", "E", "F"):
        table.join(name)
    table.enemy("Orc")
    table.fight()
    table.set("B", "C", "D", "E", "F", hp=0)
    table.declare("Ann", Order(action="attack", target="Orc"), manner="prose")
    assert [option[0].action for option in table["Ann"].question.options] == ["heal"] * 3 + ["attack"]

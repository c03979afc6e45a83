"""Spells that linger, spread or lay an effect, and keys that would do nothing."""

from itertools import pairwise

import pytest

from engine.commands.effects import DefineEffect
from engine.rulesets.technos.state import TechnosGame
from engine.upgrades import upgrade_game
from tests.engine.rulesets.technos.arena import GUARD, KIRA, PASS, RAY, Arena, do, hit
from tests.support.table import refused

CAST = do("cast", GUARD, using="Искра")


def losses(table):
    """The guard's, in the round of the cast and the three after it."""
    hp = [table[GUARD].hp]
    for orders, dice in [((CAST,), [60]), *[((PASS,), [])] * 3]:
        table.round(*orders, ray_dice=dice)
        hp.append(table[GUARD].hp)
    return [before - after for before, after in pairwise(hp)]


@pytest.mark.parametrize(
    ("keys", "lost"), [({}, [9, 0, 0, 0]), ({"rounds": 2}, [9, 4, 0, 0]), ({"rounds": 3}, [9, 4, 4, 0])]
)
def test_an_attack_deals_its_own_damage_again_for_the_rounds_that_are_written(keys, lost):
    table = Arena()
    table.spell(**keys)
    assert losses(table) == lost


def test_the_rounds_that_format_1_stored_on_every_spell_stay_without_effect():
    table = Arena()
    table.spell()
    stored = table.game.model_dump(mode="json")
    stored["characters"][RAY]["known_spells"][0]["rounds"] = 2
    table.game = TechnosGame.model_validate(upgrade_game(stored, "technos", 1))
    assert losses(table) == [9, 0, 0, 0]


@pytest.mark.parametrize(("keys", "hurt"), [({"radius": 1}, [GUARD, KIRA]), ({"targets": 2}, [GUARD, "Пёс"])])
def test_one_roll_serves_all_whom_an_attack_reaches(keys, hurt):
    table = Arena(guard={"cell": "B5"})
    table.join(KIRA, cell="B6", defences="no")
    table.enemy("Пёс", cell="F5", defences="no", attacks=0)
    table.spell(**keys)
    table.round(CAST, ray_dice=[60])
    assert [name for name, sheet in table.game.characters.items() if sheet.max_hp - sheet.hp == 9] == hurt
    assert table[RAY].store == table[RAY].store_limit - 6 + 5


@pytest.mark.parametrize(("die", "effects"), [(60, ["яд"]), (1, [])])
def test_a_weapon_lays_its_effect_on_a_hit(die, effects):
    table = Arena()
    table.play(DefineEffect(effect="яд", settings={"rounds": "2", "hp": "-1"}))
    table.sword(inflicts="яд")
    table.round(hit(), ray_dice=[die])
    assert list(table[GUARD].effects) == effects


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("spell", {"type": "attack", "agility": -2}),
        ("spell", {"type": "attack", "rounds": 3}),
        ("spell", {"type": "attack", "healing": 3}),
        ("spell", {"type": "heal", "damage": 3}),
        ("spell", {"type": "ward", "range": 3}),
        ("spell", {"type": "other", "radius": 1}),
        ("item", {"type": "melee", "range": 3}),
        ("item", {"type": "armour", "effect": "knockdown"}),
        ("item", {"type": "armour", "absorb": 50}),
        ("item", {"type": "thing", "slot": "eyes"}),
        ("skill", {"effect": "drain"}),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(command, keys):
    with refused("key-does-nothing"):
        Arena().special(command, RAY, "Диковина", **keys)

"""What the fallen leave. It goes into piles, which outlast both them and the fight."""

from functools import partial
from typing import Any

from engine.game import Character, Game
from engine.kit.bags.state import MOST_PILES, Lot, Pile, read_loot
from engine.secrecy import is_in_sight
from engine.turn import Turn


def gather(turn: Turn[Any], before: Game[Any]) -> None:
    """Follows every command. Nobody is searched until their fight is over."""
    lying = {character.serial for character in before.seated if _lies_fallen(character)}
    fought = {character.serial for character in before.fighters}
    for character in turn.game.seated:
        if _lies_fallen(character) and character.serial not in lying:
            if is_in_sight(character) or character.serial in fought:
                drop(turn, character)
        elif character.active and str(character.serial) in turn.game.piles:
            _give_back(turn, character)


def leave_behind(turn: Turn[Any], character: Character) -> None:
    """For one who is being taken off the table. Whoever walks away keeps their things."""
    if is_in_sight(character) and character.status in ("down", "dead", "surrendered"):
        drop(turn, character)


def drop(turn: Turn[Any], character: Character) -> None:
    """The gear and money of a hidden sheet stay its secret."""
    piles, key = turn.game.piles, str(character.serial)
    from_gm = character.owner is None and character.side == "enemy"
    pile = piles.get(key) or Pile(name=character.name, from_gm=from_gm)
    counts = [
        *character.bag.items(),
        *((lot.thing, lot.count) for lot in rolled(turn, character, character.loot)),
    ]
    character.bag, character.loot = {}, []
    for goods in [] if character.hidden and from_gm else turn.ruleset.bags.strip(turn, character):
        counts.append((goods.thing, goods.count))
        pile.gear += goods.gear
    for thing, count in counts:
        if count:
            pile.things[thing] = pile.things.get(thing, 0) + count
    if pile.contents:
        piles[key] = pile
    for oldest in [*piles][:-MOST_PILES]:
        del piles[oldest]


def rolled(turn: Turn[Any], character: Character, loot: list[str]) -> list[Lot]:
    return [
        read_loot(item, partial(turn.roll, character.name, f"loot:{place}"))
        for place, item in enumerate(loot)
    ]


def _lies_fallen(character: Character) -> bool:
    beaten = character.status == "dead" or (character.status == "down" and character.is_enemy)
    return beaten and not character.in_fight


def _give_back(turn: Turn[Any], character: Character) -> None:
    """The GM has revived it, so what nobody has taken is its own again."""
    turn.ruleset.bags.restore(turn, character, turn.game.piles.pop(str(character.serial)))

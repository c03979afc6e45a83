"""What a spell does besides its book's work: it spreads to others, and it lingers."""

from engine.game import Side
from engine.kit.effects import laying
from engine.kit.effects.state import MOST_ROUNDS, Effect
from engine.rulesets.technos.gear import Spell
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn


def also_reached(game: TechnosGame, caster: Fighter, spell: Spell, target: Fighter) -> list[Fighter]:
    """The nearest to its target first."""
    if not caster.in_fight or not (spell.radius or spell.targets > 1):
        return []
    if spell.radius:
        return [
            other for other in in_area(game, caster, spell, target.at, target.side) if other is not target
        ]
    near = [
        other
        for other in _nearest_first(game, spell, target.at)
        if other is not target
        and other.side == target.side
        and _is_within(game, caster.at, other, spell.range)
    ]
    return near[: spell.targets - 1]


def in_area(game: TechnosGame, caster: Fighter, spell: Spell, centre: str, side: Side) -> list[Fighter]:
    """An attack spares only the caster, and any other spell is for one side."""
    return [
        other
        for other in _nearest_first(game, spell, centre)
        if (other is not caster if spell.type == "attack" else other.side == side)
        and _is_within(game, centre, other, spell.radius)
    ]


def _nearest_first(game: TechnosGame, spell: Spell, cell: str) -> list[Fighter]:
    fit = [
        other for other in game.on_map if other.active or (spell.type == "heal" and other.status != "dead")
    ]
    return sorted(fit, key=lambda other: game.grid.remoteness(cell, other.at))


def _is_within(game: TechnosGame, cell: str, other: Fighter, reach: int | None) -> bool:
    return (reach is None or game.grid.distance(cell, other.at) <= reach) and game.sees(cell, other.at)


def linger(turn: TechnosTurn, caster: Fighter, spell: Spell, target: Fighter) -> None:
    """Its own damage or healing comes again each round. The cast is the first of its `rounds`."""
    tick = {"attack": -spell.damage, "heal": spell.healing}.get(spell.type)
    if tick and spell.rounds and spell.rounds > 1 and target.active:
        effect = Effect(name=spell.name, rounds=min(spell.rounds - 1, MOST_ROUNDS), hp=f"{tick:+}")
        laying.lay(turn, target, effect, by=caster)

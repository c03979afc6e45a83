"""What a spell does besides its book's work: it spreads to others, and it lingers."""

from engine.kit.effects import laying
from engine.kit.effects.state import MOST_ROUNDS, Effect
from engine.rulesets.technos.gear import Spell
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn


def also_reached(game: TechnosGame, caster: Fighter, spell: Spell, target: Fighter) -> list[Fighter]:
    """The nearest to its target first. An attack on an area spares only the caster."""
    if not caster.in_fight or not (spell.radius or spell.targets > 1):
        return []
    others = [other for other in game.on_map if other is not target and other.status != "dead"]
    others.sort(key=lambda other: game.grid.remoteness(target.at, other.at))
    if spell.type != "heal":
        others = [other for other in others if other.active]
    if spell.type == "attack" and spell.radius:
        others = [other for other in others if other is not caster]
    else:
        others = [other for other in others if other.side == target.side]
    centre, reach = (target, spell.radius) if spell.radius else (caster, spell.range)
    near = [
        other
        for other in others
        if (reach is None or game.distance(centre, other) <= reach) and game.sees(centre.at, other.at)
    ]
    return near if spell.radius else near[: spell.targets - 1]


def linger(turn: TechnosTurn, caster: Fighter, spell: Spell, target: Fighter) -> None:
    """Its own damage or healing comes again each round. The cast is the first of its `rounds`."""
    tick = {"attack": -spell.damage, "heal": spell.healing}.get(spell.type)
    if tick and spell.rounds and spell.rounds > 1 and target.active:
        effect = Effect(name=spell.name, rounds=min(spell.rounds - 1, MOST_ROUNDS), hp=f"{tick:+}")
        laying.lay(turn, target, effect, by=caster)

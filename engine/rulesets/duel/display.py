"""What a duel adds to the card and to a sheet."""

from typing import Literal

from engine.keys import StandingLine
from engine.model import Fact
from engine.rulesets.duel import abilities, choices, events
from engine.rulesets.duel.abilities import Ability, Artefact
from engine.rulesets.duel.resolve import can_rise
from engine.rulesets.duel.state import BOOK_MIN_CHANCE, DuelGame, Duellist


class WhoseMove(Fact):
    attacker: str
    defender: str
    distance: str


class OpponentGone(Fact):
    pass


class EvenMatch(Fact):
    chance: int


class RaiseChance(Fact):
    chance: int


class PowerBadge(Fact):
    power: int
    max_power: int


class ConditionBadge(Fact):
    condition: Literal["invisible", "sealed", "battlizer", "risen", "ally_weapon", "enemy_weapon"]
    turns: int = 0


class BoostBadge(Fact):
    ability: str
    turns: int


class CharacteristicsLine(Fact):
    body: int
    reaction: int
    mind: int
    knowledge: int | None
    bonus: int


class StrikesLine(Fact):
    blow: int
    shot: int
    battlizer: int | None


class StandingOrdersLine(StandingLine):
    last_stand: Literal["ready", "spent", "declined"]
    auto: bool


def headlines(game: DuelGame) -> list[Fact]:
    if game.pair is None:
        return [OpponentGone()] if game.fight else []
    attacker, defender = game.pair
    roles = WhoseMove(attacker=attacker.name, defender=defender.name, distance=game.distance)
    return [roles, EvenMatch(chance=game.rules.min_chance)] if opens_a_stalemate(game) else [roles]


def opens_a_stalemate(game: DuelGame) -> bool:
    if game.fight is None or game.pair is None or any(duellist.hidden for duellist in game.pair):
        return False
    as_written = game.rules.min_chance <= BOOK_MIN_CHANCE
    return game.fight.round == 1 and as_written and choices.evenly_matched(game, *game.pair)


def badges(duellist: Duellist) -> list[Fact]:
    conditions = {
        "invisible": duellist.invisible,
        "sealed": duellist.sealed_for,
        "battlizer": duellist.battlizer_on,
        "risen": duellist.risen,
        f"{duellist.weapon}_weapon": duellist.weapon != "own",
    }
    return [
        PowerBadge(power=duellist.power, max_power=duellist.max_power),
        *(
            ConditionBadge(condition=condition, turns=duellist.sealed_for)
            for condition, holds in conditions.items()
            if holds
        ),
        *(BoostBadge(ability=name, turns=turns) for name, turns in duellist.boosted.items()),
    ]


def sheet(game: DuelGame, duellist: Duellist) -> list[Fact]:
    stand = "spent" if not can_rise(game, duellist) else "ready" if duellist.last_stand else "declined"
    return [
        CharacteristicsLine(
            body=duellist.body,
            reaction=duellist.reaction,
            mind=duellist.mind,
            knowledge=duellist.knowledge if game.rules.knowledge == "sheet" else None,
            bonus=abilities.knowledge_bonus(game, duellist),
        ),
        StrikesLine(
            blow=duellist.body + duellist.weapon_damage,
            shot=duellist.mind + duellist.blaster_damage,
            battlizer=duellist.battlizer,
        ),
        *(
            describe(
                ability, abilities.knowledge_bonus(game, duellist), duellist.charges_used.get(ability.name, 0)
            )
            for ability in abilities.held(game, duellist)
        ),
        StandingOrdersLine(last_stand=stand, auto=duellist.auto),
    ]


def describe(ability: Ability, bonus: int = 0, used: int = 0) -> events.AbilityLine:
    return events.AbilityLine(
        name=ability.name,
        artefact=isinstance(ability, Artefact),
        effect=ability.effect,
        amount=ability.amount + bonus,
        cost=ability.cost,
        turns=ability.lasts,
        inflicts=ability.inflicts,
        limited=ability.charges is not None,
        charges=max(0, (ability.charges or 0) - used),
        passive=ability.passive,
    )

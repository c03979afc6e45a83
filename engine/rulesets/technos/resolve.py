"""A round: everyone's turn by falling Ловкость, then what time does (T3, T11, T20, T24)."""

from collections.abc import Iterator

from engine.kit.effects import using
from engine.kit.orderless import mark_bots_choice
from engine.model import Refusal
from engine.orders import PASS, Order
from engine.rulesets.technos import acts, events, planning, pursuit, tactics
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.blows import Battle
from engine.rulesets.technos.gear import BOOST_ROUNDS
from engine.rulesets.technos.state import Defence, Fighter, TechnosGame, TechnosTurn

_BRACES: dict[str, Defence] = {"dodge": "dodge", "block": "block"}


def roll_initiative(turn: TechnosTurn, newcomers: list[Fighter]) -> None:
    """No two get the same figure, so that no tie needs a second roll."""
    for fighter in newcomers:
        if not fighter.initiative:
            taken = {fighter.initiative for fighter in turn.game.fighters}
            free = [figure for figure in range(1, 101) if figure not in taken]
            fighter.initiative = turn.pick(fighter.name, "initiative", free)


def turn_order(game: TechnosGame) -> list[Fighter]:
    return sorted(game.on_map, key=lambda character: (-character.rating("agility"), -character.initiative))


def play_round(turn: TechnosTurn) -> None:
    game, battle = turn.game, Battle(turn)
    fighters = turn_order(game)
    standing = frozenset(fighter.name for fighter in fighters if fighter.active)
    # One who slips out of reach during the round has got away.
    ordered = (fighter for fighter in fighters if _deeds(fighter))
    pursuers = {fighter.name for fighter in ordered if planning.needs_pursuit(game, fighter, _deeds(fighter))}
    for fighter in fighters:
        reactions = battle.reactions[fighter.name]
        reactions.preferred = [_BRACES[order.action] for order in fighter.orders if order.action in _BRACES]
        if not _acts_by_itself(fighter):
            cost = (
                fighter.action_count
                if fighter.name in pursuers
                else planning.planned_cost(game, fighter, _deeds(fighter))
            )
            reactions.unspent = max(0, fighter.action_count - cost - bool(fighter.use))
            reactions.reserved = planning.energy_needed(fighter, fighter.orders)

    for fighter in fighters:
        if fighter.active:
            _take_turn(
                battle, Progress(game, fighter, pursues=fighter.name in pursuers, were_standing=standing)
            )
        elif fighter.name in standing and (orders := _deeds(fighter)):
            _lapse(turn, fighter, orders[0], "actor-down")
    for fighter in fighters:
        _pass_time(turn, fighter)


def _acts_by_itself(fighter: Fighter) -> bool:
    return fighter.owner is None and not fighter.orders


def _deeds(fighter: Fighter) -> list[Order]:
    return [order for order in fighter.orders if order.action not in (PASS, *_BRACES)]


def _take_turn(battle: Battle, progress: Progress) -> None:
    fighter = progress.actor
    stale, reactions = fighter.shaken, battle.reactions[fighter.name]
    if _acts_by_itself(fighter):
        mark_bots_choice(battle.turn, fighter)
    _use(battle, fighter, first=True)
    for act in tactics.own_turn(progress) if _acts_by_itself(fighter) else _as_ordered(battle.turn, progress):
        act.perform(battle)
        progress.spend(act)
        reactions.reserved = max(0, reactions.reserved - act.energy)
    _use(battle, fighter, first=False)
    fighter.shaken -= stale
    reactions.unspent, reactions.reserved = progress.actions_left, 0


def _use(battle: Battle, fighter: Fighter, *, first: bool) -> None:
    """T22: a thing or a named move that is no attack provokes."""
    if fighter.use and fighter.use.first == first and fighter.active:
        if using.is_helpful(battle.turn, fighter):
            battle.provoke(fighter, "deed", set())
        if fighter.active:
            using.carry_out(battle.turn, fighter)


def _as_ordered(turn: TechnosTurn, progress: Progress) -> Iterator[Act]:
    for order in _deeds(progress.actor) if progress.actor.active else ():
        for repeat in planning.repeats(order):
            try:
                for act in _acts_for(progress, repeat):
                    yield act
                    if not progress.actor.active:
                        return
            except Refusal as refusal:
                # A move that was to take several actions may simply have got there sooner.
                if refusal.code != "already-there":
                    _lapse(turn, progress.actor, repeat, refusal.code)
                break


def _acts_for(progress: Progress, order: Order) -> Iterator[Act]:
    """Each is planned once the last has been carried out."""
    if first := acts.preparation(progress, order):
        yield acts.plan(progress, first)
    yield from pursuit.closing_in(progress, order)
    yield acts.plan(progress, order)


def _lapse(turn: TechnosTurn, fighter: Fighter, order: Order, reason: str) -> None:
    turn.tell(events.Lapsed(actor=fighter.name, order=order, reason=reason))


def _pass_time(turn: TechnosTurn, fighter: Fighter) -> None:
    if fighter.active:
        fighter.store += fighter.rating("energy")
    else:
        fighter.shaken = 0
    for boost in fighter.boosts:
        boost.rounds = (boost.rounds or BOOST_ROUNDS) - 1
        if not boost.rounds:
            turn.tell(events.BoostEnded(target=fighter.name, spell=boost.name))
    fighter.boosts = [boost for boost in fighter.boosts if boost.rounds]
    turn.game.refresh(fighter)

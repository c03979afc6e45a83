"""What effects do as rounds pass: they cost turns, wound and heal, and run out."""

from typing import Annotated, Any

from engine.events import Event
from engine.game import Character
from engine.kit import harm
from engine.kit.effects import laying, shifts
from engine.kit.effects.amounts import roll_amount
from engine.kit.effects.state import Effect
from engine.model import Refusal, fold
from engine.orders import PASS, Order
from engine.secrecy import HP, Concealed
from engine.turn import Turn


class TurnSkipped(Event):
    actor: str
    effect: str | None  # None for a secret one


class EffectHurt(Event):
    target: str
    effect: str
    amount: int
    working: str | None


class EffectHealed(Event):
    target: str
    effect: str
    amount: Annotated[int | None, Concealed("target", HP)]
    working: str | None


def check_not_stunned(character: Character) -> None:
    if stun := character.stun:
        shown = not (stun.secret or character.hidden)
        raise Refusal(
            "loses-turn",
            name=character.name,
            effect=None if stun.secret else stun.name,
            rounds=stun.rounds if shown else None,
        )


def hold_the_stunned(turn: Turn[Any]) -> None:
    """To the rules they have passed, so no system waits for them or picks them a move.

    Going out of the fight by the GM's word takes no turn, so an exit stands.
    """
    for fighter in turn.game.fighters:
        if fighter.stun:
            fighter.orders, fighter.question = [Order(action=PASS)], None
            fighter.use, fighter.choosing, fighter.doubt, fighter.unread = None, False, None, []


def tell_of_lost_turns(turn: Turn[Any]) -> None:
    hold_the_stunned(turn)
    for fighter in turn.game.fighters:
        if stun := fighter.stun:
            turn.tell(TurnSkipped(actor=fighter.name, effect=None if stun.secret else stun.name))


def pass_round(turn: Turn[Any]) -> None:
    """After the round's blows. Those whom effects leave with no HP fall together."""
    bearers = [fighter for fighter in turn.game.fighters if fighter.effects]
    ticking = [fighter for fighter in bearers if fighter.active]
    for fighter in ticking:
        ticks = [effect for effect in fighter.effects.values() if effect.hp and not effect.pending]
        for effect in sorted(ticks, key=lambda effect: effect.hp or "", reverse=True):
            _tick(turn, fighter, effect)
    harm.fell(turn, ticking)
    for fighter in bearers:
        for effect in fighter.effects.values():
            if effect.rounds and not effect.pending:
                effect.rounds -= 1
            effect.pending = False
        spent = [effect for effect in fighter.effects.values() if effect.rounds == 0]
        laying.end(turn, fighter, spent, quietly=fighter.status == "dead")
        # The round may have moved a number that its bounds had kept an effect from changing.
        shifts.refit(turn, fighter)


def end_with_fight(turn: Turn[Any]) -> None:
    """Rounds pass only in a fight, so what is counted in them ends with it."""
    for fighter in (character for character in turn.game.seated if character.in_fight):
        timed = [effect for effect in fighter.effects.values() if effect.rounds is not None]
        goes = fighter.status == "dead" or (fighter.side == "enemy" and fighter.owner is None)
        laying.end(turn, fighter, timed, quietly=goes)


def _tick(turn: Turn[Any], bearer: Character, effect: Effect) -> None:
    assert effect.hp is not None
    outer, turn.whisper_to = turn.whisper_to, [] if effect.secret else None
    amount, working = roll_amount(turn, bearer, f"effect:{fold(effect.name)}", effect.hp[1:])
    if effect.hp[0] == "-":
        harm.wound(turn, bearer, amount, by=turn.game.characters.get(effect.by or ""))
        turn.tell(EffectHurt(target=bearer.name, effect=effect.name, amount=amount, working=working))
    else:
        healed = harm.heal(turn, bearer, amount)
        turn.tell(EffectHealed(target=bearer.name, effect=effect.name, amount=healed, working=working))
    turn.whisper_to = outer

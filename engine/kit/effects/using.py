"""Carrying out the use of a thing or a named move. It needs no roll to work."""

from collections import Counter
from typing import Annotated, Any

from engine.events import Event
from engine.game import Character
from engine.kit import harm
from engine.kit.bags import holding
from engine.kit.effects import laying, usables
from engine.kit.effects.aiming import Aiming
from engine.kit.effects.amounts import roll_amount
from engine.kit.effects.usables import Usable
from engine.kit.orderless import mark_bots_choice
from engine.model import Refusal, fold
from engine.orders import EVERYONE, Order
from engine.secrecy import HP, Concealed
from engine.turn import Turn


class Used(Event):
    actor: str
    thing: str
    is_thing: bool
    plain: bool
    targets: list[str]  # none if it is used on oneself or on a cell
    cell: str | None
    working: Annotated[str | None, Concealed()]
    in_vain: bool  # its area caught nobody


class UseHurt(Event):
    target: str
    amount: int
    absorbed: int


class UseHealed(Event):
    target: str
    amount: Annotated[int | None, Concealed("target", HP)]


class UseLapsed(Event):
    actor: str
    thing: str
    gone: bool  # the thing is; otherwise its target is, or is out of reach


def carry_out(turn: Turn[Any], user: Character, *, defence: Counter[str] | None = None) -> None:
    """Plays the character's use, if it has one left to play. A system calls it at that one's moment.

    `defence` is for a system whose blows land together: it is spent against the damage, and nobody falls yet.
    """
    if user.use and not user.use.played:
        user.use.played = True
        perform(turn, user, user.use.orders, defence=defence)


def carry_out_the_rest(turn: Turn[Any]) -> None:
    """After the round, for those whom the system has not called."""
    for fighter in turn.game.fighters:
        if fighter.active:
            carry_out(turn, fighter)


def is_helpful(turn: Turn[Any], user: Character) -> bool:
    name = user.use.orders[0].using if user.use else None
    usable = usables.held_as(turn.game, turn.ruleset, user, name) if name else None
    return usable is not None and usable.aim != "foe"


def perform(
    turn: Turn[Any], user: Character, orders: list[Order], *, defence: Counter[str] | None = None
) -> None:
    """A thing that can no longer reach its target stays in the bag."""
    name = orders[0].using or ""
    usable = usables.held_as(turn.game, turn.ruleset, user, name)
    aimed = _aimed(turn, Aiming(turn.game, turn.ruleset, user, usable), orders) if usable else None
    if usable is None or aimed is None or not _spend(turn, user, usable):
        turn.tell(UseLapsed(actor=user.name, thing=name, gone=usable is None or aimed is not None))
        return
    cell, targets = aimed
    formula = usable.deals or usable.heals
    amount, working = roll_amount(turn, user, f"use:{fold(usable.name)}", formula) if formula else (0, None)
    turn.tell(
        Used(
            actor=user.name,
            thing=usable.name,
            is_thing=usable.is_thing,
            plain=usable.is_plain,
            targets=[] if cell or targets == [user] else [target.name for target in targets],
            cell=cell,
            working=working,
            in_vain=not (targets or usable.is_plain),
        )
    )
    for target in targets:
        _act_on(turn, user, usable, target, amount, defence or Counter())
    if defence is None:
        harm.fell(turn, targets)


def _spend(turn: Turn[Any], user: Character, usable: Usable) -> bool:
    try:
        if usable.is_thing:
            holding.spend(turn, user, usable.name)
    except Refusal:
        return False
    return True


def _aimed(turn: Turn[Any], aiming: Aiming, orders: list[Order]) -> tuple[str | None, list[Character]] | None:
    """The cell, if it has one, and whom it acts on. None if it cannot be used as things stand."""
    usable, user, cell = aiming.usable, aiming.user, orders[0].cell
    if cell and aiming.field:
        if cell not in aiming.field.grid or aiming.obstacle(cell, cell):
            return None
        return cell, aiming.caught(cell) if aiming.has_area else []
    names = [order.target for order in orders if order.target]
    near = aiming.fitting() if usable.is_plain or (aiming.has_area and names) else aiming.within_reach()
    if EVERYONE in names or aiming.takes_all:
        meant = near
    elif names:
        meant = [other for other in near if other.name in names]
    else:
        meant = _picked(turn, user, near, int(usable.targets)) if usable.aim == "foe" else [user]
    if not aiming.has_area:
        most = len(meant) if usable.is_plain else aiming.most_targets
        return (None, meant[:most]) if meant or usable.is_plain else None
    centre = aiming.centre(meant)
    return (centre, aiming.caught(centre)) if centre else None


def _picked(turn: Turn[Any], user: Character, foes: list[Character], number: int) -> list[Character]:
    if len(foes) <= number:
        return foes
    mark_bots_choice(turn, user, only_target=True)
    picked: list[Character] = []
    for _ in range(number):
        picked.append(turn.pick(user.name, "use", [foe for foe in foes if foe not in picked]))
    return picked


def _act_on(
    turn: Turn[Any], user: Character, usable: Usable, target: Character, amount: int, defence: Counter[str]
) -> None:
    absorbed = min(amount, defence[target.name]) if usable.deals else 0
    if usable.deals:
        defence[target.name] -= absorbed
        harm.wound(turn, target, amount - absorbed, by=user)
        turn.tell(UseHurt(target=target.name, amount=amount - absorbed, absorbed=absorbed))
    elif usable.heals:
        turn.tell(UseHealed(target=target.name, amount=harm.heal(turn, target, amount)))
        harm.revive(turn, target)
    lifted = {*map(fold, usable.lifts)}
    laying.end(turn, target, [effect for name, effect in target.effects.items() if name in lifted])
    stopped = absorbed > 0 and absorbed == amount
    if usable.effect and target.hp > 0 and not stopped:
        laying.lay(turn, target, usable.effect, by=user)

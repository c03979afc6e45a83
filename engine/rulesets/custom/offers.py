"""The buttons: each action at each target that the rules would accept, with its chance and its price."""

from collections.abc import Iterator
from fractions import Fraction

from engine.kit.readings import likeliest_targets
from engine.model import Refusal
from engine.orders import EVERYONE, PASS, Offer, Order
from engine.rulesets.custom import declare
from engine.rulesets.custom.chances import Chances
from engine.rulesets.custom.compiling import rulebook_of
from engine.rulesets.custom.events import MoveNote, price_of
from engine.rulesets.custom.rulebook import DEED, Move
from engine.rulesets.custom.state import CustomGame, Hero


def offers(game: CustomGame, hero: Hero) -> list[Offer]:
    if not hero.active:
        return []
    found: list[Offer] = []
    chances = Chances(hero)
    earlier = [order for order in hero.orders if order.action != PASS]
    for move in rulebook_of(game).moves_of(hero):
        aimed = list(_aimed(game, hero, move))
        if not aimed or not _is_accepted(game, hero, [*earlier, aimed[0][0]]):
            continue
        price = price_of(move)
        for order, target in aimed:
            chance = chances.of(move, target) if target and (target is hero or not target.hidden) else None
            note = MoveNote(percent=_percent(chance), checked=chance is not None, price=price)
            found.append(Offer(order, note if note.checked or price else None))
    if hero.in_fight and not hero.orders:
        found += [Offer(Order(action=DEED)), Offer(Order(action=PASS))]
    return found


def _aimed(game: CustomGame, hero: Hero, move: Move) -> Iterator[tuple[Order, Hero | None]]:
    targets = declare.targets(game, hero, move)
    if move.aim == "self":
        yield Order(action=move.name), hero
    elif move.aim in ("foes", "friends") and targets:
        yield Order(action=move.name, target=EVERYONE), None if targets[1:] else targets[0]
    else:
        for target in likeliest_targets(hero, targets):
            yield Order(action=move.name, target=target.name), target


def _is_accepted(game: CustomGame, hero: Hero, orders: list[Order]) -> bool:
    try:
        declare.checked(game, hero, orders)
    except Refusal:
        return False
    return True


def _percent(chance: Fraction | None) -> int:
    """Rounding must not make the possible look impossible, or certain."""
    if chance is None or chance in (0, 1):
        return 100 * int(chance or 0)
    return max(1, min(int(100 * chance + Fraction(1, 2)), 99))

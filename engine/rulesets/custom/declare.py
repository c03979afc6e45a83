"""Which orders the pack's rules accept, and what is done for one who gives none."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice

from engine import limits
from engine.kit import readings
from engine.kit.bags import holding
from engine.model import Refusal, fold
from engine.orders import EVERYONE, PASS, Order
from engine.rulesets import ruleset_of
from engine.rulesets.custom import figures
from engine.rulesets.custom.compiling import rulebook_of
from engine.rulesets.custom.rulebook import DEED, HP, Move, Rulebook
from engine.rulesets.custom.state import CustomGame, Hero
from engine.secrecy import is_in_sight, redacted
from engine.turn import Turn

_MOST_CANDIDATES = 50


def targets(game: CustomGame, hero: Hero, move: Move) -> list[Hero]:
    """Whom it can be done to now. Only healing reaches the fallen."""
    if move.aim == "self":
        return [hero]
    is_foe = partial(ruleset_of(game.system).is_foe, game, hero)
    return [
        other
        for other in game.characters.values()
        if other.in_fight == hero.in_fight
        and (other is hero or is_in_sight(other))
        and (other.active or (other.status == "down" and move.heals and not move.hostile))
        and (other is not hero and is_foe(other)) == move.hostile
    ]


def can_pay(hero: Hero, moves: list[Move]) -> bool:
    return _shortage(hero, moves) is None


def checked(game: CustomGame, hero: Hero, orders: list[Order]) -> list[Order]:
    """The orders as they are kept, or a refusal."""
    book = rulebook_of(game)
    kept = [_checked_order(game, book, hero, order) for order in orders]
    moves = [move for order in kept if (move := book.move(order.action))]
    free = Counter(move.name for move in moves if move.free)
    most = figures.moves_a_round(book, hero)
    if len(moves) - free.total() > most or any(times > 1 for times in free.values()):
        raise Refusal("too-many-moves", name=hero.name)
    if shortage := _shortage(hero, moves):
        raise shortage
    return kept


def settled(turn: Turn[CustomGame], hero: Hero, orders: list[Order]) -> list[Order] | None:
    """None if the player has been asked which of the actions they mean."""
    game = turn.game
    if not hero.active:
        raise Refusal("nothing-to-do", name=hero.name, status=hero.status, fighting=hero.in_fight)
    orders = [order for order in _one_by_one(orders) if order.action != PASS] or orders[:1]
    try:
        return checked(game, hero, orders)
    except Refusal as refusal:
        if refusal.code != "too-many-moves":
            raise
    most = figures.moves_a_round(rulebook_of(game), hero)
    readings.ask(turn, hero, "too-many-moves", _fewer(game, orders, most), partial(checked, game, hero))
    return None


def refuse_waste(game: CustomGame, hero: Hero, orders: list[Order]) -> None:
    """A story between fights is played at once, and a prayer told for colour must not cost mana."""
    for order in orders:
        move = rulebook_of(game).move(order.action)
        if move and (move.price or move.uses) and move.only_heals:
            meant = (
                other for other in targets(game, hero, move) if order.target in (None, EVERYONE, other.name)
            )
            if all(other.hp >= other.max_hp and not other.hidden for other in meant):
                raise Refusal("nobody-to-heal", action=move.name)


def has_a_move_to_spare(game: CustomGame, hero: Hero, orders: list[Order]) -> bool:
    book = rulebook_of(game)
    moves = (book.move(order.action) for order in _one_by_one(orders))
    return sum(not move.free for move in moves if move) < figures.moves_a_round(book, hero)


def default_move(game: CustomGame, hero: Hero) -> list[Order]:
    """The GM's characters take their first action against a foe that they can pay for."""
    book, chosen = rulebook_of(game), list[Move]()
    hostile = [move for move in book.moves_of(hero) if move.hostile and targets(game, hero, move)]
    for _ in range(figures.moves_a_round(book, hero) if hero.owner is None else 0):
        usable = (move for move in hostile if not (move.free and move in chosen))
        chosen += islice((move for move in usable if can_pay(hero, [*chosen, move])), 1)
    orders = [Order(action=move.name, target=_target(game, hero, move, None)) for move in chosen]
    return orders or [Order(action=PASS)]


def _shortage(hero: Hero, moves: list[Move]) -> Refusal | None:
    """Nobody may pay with their last HP."""
    for stat, cost in sum((Counter(move.price) for move in moves), Counter[str]()).items():
        if (has := figures.figure(hero, stat)) < cost + (stat == HP):
            shown = redacted(hero, has=has)
            return Refusal("cannot-pay", name=hero.name, stat=stat, cost=cost, hidden=hero.hidden, **shown)
    for thing, count in Counter(fold(move.uses) for move in moves if move.uses).items():
        if hero.bag.get(holding.spelling(hero.bag, thing) or thing, 0) < count:
            return Refusal("nothing-to-use", name=hero.name, thing=thing)
    return None


def _one_by_one(orders: list[Order]) -> list[Order]:
    repeated = (
        order.model_copy(update={"count": None, "rest": False})
        for order in orders
        for _ in range(max(1, order.count or 1))
    )
    return list(islice(repeated, limits.ORDERS))


def _fewer(game: CustomGame, orders: list[Order], most: int) -> Iterator[list[Order]]:
    """Each way to keep as many actions as are allowed. Deeds and free actions stay in all."""
    book = rulebook_of(game)
    moves = [book.move(order.action) for order in orders]
    counted = [place for place, move in enumerate(moves) if move and not move.free]
    spare = [
        place for place, move in enumerate(moves) if not move or (move.free and move not in moves[:place])
    ]
    for chosen in islice(combinations(counted, min(most, len(counted))), _MOST_CANDIDATES):
        yield [orders[place] for place in sorted([*chosen, *spare])]


def _checked_order(game: CustomGame, book: Rulebook, hero: Hero, order: Order) -> Order:
    if order.action == PASS and not hero.in_fight:
        raise Refusal("not-fighting", name=hero.name)
    if order.action in (PASS, DEED):
        return Order(action=order.action, text=order.text, post=order.post)
    move = book.move(order.action)
    if move is None:
        raise Refusal("unknown-action", word=order.action)
    if move not in book.moves_of(hero):
        raise Refusal("not-their-action", name=hero.name, action=move.name)
    if move.needs_fight and not hero.in_fight:
        raise Refusal("not-fighting", name=hero.name)
    return Order(action=move.name, target=_target(game, hero, move, order.target), post=order.post)


def _target(game: CustomGame, hero: Hero, move: Move, named: str | None) -> str | None:
    """None for oneself, and for a foe whom the round will choose."""
    fitting = [other.name for other in targets(game, hero, move)]
    if move.aim == "self":
        return None
    if move.aim in ("foes", "friends"):
        return EVERYONE
    if named is None:
        return hero.name if move.aim == "friend" else fitting[0] if len(fitting) == 1 else None
    if named == EVERYONE and len(fitting) == 1:
        return fitting[0]
    if named not in fitting:
        raise Refusal("wrong-target", action=move.name, hostile=move.hostile, names=fitting)
    return named

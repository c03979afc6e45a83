"""The numbers on a sheet, and how the pack's formulas fill them in."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import TopologicalSorter

from engine import limits, stats
from engine.formulas.evaluation import Values, evaluate, highest_faces
from engine.formulas.tree import Node, dice_in, names_in
from engine.kit.effects.shifts import shift_of
from engine.model import fold
from engine.rulesets.custom.rulebook import HP, MOST_MOVES, SHEET_NAMES, TARGET, Rulebook
from engine.rulesets.custom.state import CustomGame, Hero
from engine.turn import Turn


def figure(hero: Hero, name: str) -> int:
    return int(getattr(hero, name)) if name in SHEET_NAMES else stats.value(hero, name)


def values(actor: Hero, target: Hero | None = None) -> Values:
    def value(name: str) -> int:
        if name.startswith(TARGET):
            return figure(target or actor, name.removeprefix(TARGET))
        return figure(actor, name)

    return value


def with_more(values: Values, more: Mapping[str, int]) -> Values:
    return lambda name: more[name] if name in more else values(name)


def bounded(number: int) -> int:
    return max(-limits.NUMBER, min(number, limits.NUMBER))


def worked_out(formula: Node, hero: Hero) -> int:
    """Of a formula with no dice."""
    return bounded(evaluate(formula, highest_faces, values(hero)).total)


def moves_a_round(book: Rulebook, hero: Hero) -> int:
    return max(1, min(worked_out(book.moves_a_round, hero), MOST_MOVES))


def most_of(book: Rulebook, hero: Hero, stat: str) -> int:
    return max(0, worked_out(book.resources[stat], hero)) if stat in book.resources else limits.NUMBER


def fill_in(turn: Turn[CustomGame], book: Rulebook, hero: Hero, *, with_hp: bool) -> None:
    """Gives it the numbers that it lacks. Those that it has stay, even if the pack has changed."""
    for stat, usual in book.usual.items():
        hero.stats.setdefault(stat, usual)
    formulas = {*book.derived, *book.resources, HP}
    hero.worked_out = {name: value for name, value in hero.worked_out.items() if name in formulas}
    for name in _in_order(book):
        if name in book.derived:
            _follow(hero, name, worked_out(book.derived[name], hero))
        elif name in book.resources:
            hero.worked_out[name] = most_of(book, hero, name)
            hero.stats.setdefault(name, hero.worked_out[name])
        elif name == HP and with_hp:
            rolled = evaluate(book.hp, lambda *dice: turn.roll(hero.name, HP, *dice), values(hero)).total
            hero.hp = hero.max_hp = hero.worked_out[HP] = max(1, bounded(rolled))
    if dice_in(book.hp):
        hero.worked_out.pop(HP, None)
    elif HP in hero.worked_out:
        hero.worked_out[HP] = _own_hp(book, hero)


def refresh(book: Rulebook, hero: Hero) -> None:
    """Derived values follow what they are made from."""
    for name, formula in book.derived.items():
        _follow(hero, name, worked_out(formula, hero))


def follow_hp(book: Rulebook, hero: Hero, *, stays_whole: bool) -> None:
    """If its most HP came from the formula, they follow it."""
    if HP not in hero.worked_out:
        return
    now = _own_hp(book, hero)
    change, hero.worked_out[HP] = now - hero.worked_out[HP], now
    hero.max_hp = max(1, bounded(hero.max_hp + change))
    hero.hp = hero.max_hp if stays_whole else min(hero.hp, hero.max_hp)


def follow_resources(book: Rulebook, hero: Hero, given: Collection[str]) -> None:
    """One that is full stays full as its limit moves, unless it has just been set itself."""
    named = {fold(key.replace("_", " ")) for key in given}
    for stat in book.resources:
        most = most_of(book, hero, stat)
        if stat not in named and hero.stats.get(stat) == hero.worked_out.get(stat):
            hero.stats[stat] = most
        hero.worked_out[stat] = most
    refresh(book, hero)


def refill(book: Rulebook, hero: Hero) -> None:
    for stat in book.resources:
        hero.worked_out[stat] = most_of(book, hero, stat)
        hero.stats[stat] = hero.worked_out[stat] + shift_of(hero, stat)
    refresh(book, hero)


def _own_hp(book: Rulebook, hero: Hero) -> int:
    """With no effects on it: a curse that passes must not cost HP for good."""
    bare = hero.model_copy(deep=True)
    for stat in bare.stats.keys() & bare.shifted.keys():
        bare.stats[stat] -= bare.shifted[stat].by
    refresh(book, bare)
    return max(1, worked_out(book.hp, bare))


def _follow(hero: Hero, name: str, value: int) -> None:
    before = hero.worked_out.get(name, value)
    hero.stats[name] = bounded(hero.stats.get(name, before) + value - before)
    hero.worked_out[name] = value


def _in_order(book: Rulebook) -> Iterator[str]:
    sources = {name: names_in(node) for name, node in {**book.derived, **book.resources, HP: book.hp}.items()}
    return iter(TopologicalSorter({**sources, "max_hp": [HP]}).static_order())

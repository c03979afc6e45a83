"""A pack's actions as the post reader needs them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from engine.orders import PASS, Action
from engine.rulesets.custom import figures
from engine.rulesets.custom.rulebook import DEED, Move, Rulebook
from engine.rulesets.custom.state import Hero

_AIMS = {
    "foe": Action(aim="foe"),
    "foes": Action(aim="foe", unaimed="allow"),
    "friend": Action(aim="friend", unaimed="self"),
    "friends": Action(aim="friend", unaimed="allow"),
    "self": Action(),
}


def of(book: Rulebook, hero: Hero | None) -> Mapping[str, Action]:
    if hero is None:
        return _actions(book, tuple(book.moves.values()), counted=False, by_gm=False)
    several = figures.moves_a_round(book, hero) > 1
    return _actions(book, tuple(book.moves_of(hero)), counted=several, by_gm=hero.owner is None)


# A star post is read for every enemy, and most of them have the same actions.
@lru_cache(maxsize=256)
def _actions(book: Rulebook, own: tuple[Move, ...], *, counted: bool, by_gm: bool) -> Mapping[str, Action]:
    actions = {move.name: _heard(move) for move in own}
    # Another's action is heard by its name alone, to be refused with a reason.
    for move in book.moves.values():
        actions.setdefault(move.name, replace(_AIMS[move.aim], words=(move.name,)))
    for name, action in actions.items():
        # The GM may leave the target to the round.
        unaimed = "allow" if by_gm and action.aim == "foe" else action.unaimed
        actions[name] = replace(action, counted=counted, unaimed=unaimed)
    return actions | {PASS: Action(), DEED: Action(free_text=True)}


def _heard(move: Move) -> Action:
    return replace(
        _AIMS[move.aim],
        verbs=move.verbs,
        words=(move.name, *move.words),
        may_take=() if move.verbs else _likely_verbs(move),
        peaceful=not move.needs_fight,
    )


def _likely_verbs(move: Move) -> tuple[str, ...]:
    fits = {
        "attack": move.hostile and "damage" in move.results.formulas,
        "spell": move.hostile and bool(move.price),
        "heal": not move.hostile and move.heals,
        "defend": not move.hostile and "guard" in move.results.formulas,
        "retreat": not move.hostile and bool(move.results.leaves),
    }
    return tuple(verb for verb in fits if fits[verb])

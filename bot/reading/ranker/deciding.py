"""From weighed readings to what the bot does: record the likeliest, ask, or stay silent."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.orders.certainty import SHORT_POST
from bot.reading.ranker.candidates import Candidate
from bot.reading.result import Reading
from engine.orders import MOST_READINGS, SURRENDER, Order, Question

_WORTH_A_BUTTON = 0.004
_MAY_BE_NO_MOVE = 0.3
_SURE = 0.85
_OUTWEIGHS = 3  # times: the empty reading against all the moves, where none of them fits well
_LEAST_SALIENCE_LEAD = 0.8


@dataclass(frozen=True)
class Thresholds:
    """Set by cross-validation and held-out totals. `python -m training` prints figures around them."""

    record: float = 0.79
    silence: float = 0.68
    stated: float = 0.6  # to record a plain sentence in the first person
    unworded: float = 0.58  # for silence, where only the gist suggests any move


CHOSEN = Thresholds()


@dataclass(frozen=True)
class Weighed:
    candidate: Candidate
    chance: float


def decide(
    weighed: Sequence[Weighed],
    refused: Sequence[Weighed],
    thresholds: Thresholds,
    plain: list[Order] | None = None,
) -> Reading:
    """The first of `weighed` is the empty reading. `plain` is one that is stated outright."""
    nothing = weighed[0].chance
    moves = sorted(
        (move for move in weighed[1:] if move.chance > _WORTH_A_BUTTON), key=lambda move: -move.chance
    )
    stated = plain if nothing < thresholds.silence else None
    if meant := next((move for move in refused if _is_meant(move, moves, stated)), None):
        # The rules will say why not, which serves better than a question about something else.
        return _recorded(meant.candidate)
    is_worded = not all(move.candidate.features.get("suggested") for move in moves)
    silence = thresholds.silence if is_worded else thresholds.unworded
    if not moves or nothing >= min(silence, _OUTWEIGHS * sum(move.chance for move in moves)):
        return Reading()
    alike = [move for move in moves if not _is_rival(move.candidate, moves[0].candidate)]
    close = (move for move in alike if move.chance >= moves[0].chance / 2)
    best = next((move for move in close if move.candidate.orders == plain), moves[0])
    chance = sum(move.chance for move in alike)
    is_stated = plain and (best.candidate.orders == plain or best.candidate.features.get("from rules"))
    least = thresholds.stated if is_stated else thresholds.record
    if chance >= least and not must_ask(best.candidate):
        return _recorded(best.candidate)
    return Reading(question=_question(best, _options(moves), nothing), adds=best.candidate.adds)


def _options(moves: Sequence[Weighed]) -> list[list[Order]]:
    """The same orders in another sequence get no button of their own."""
    options: dict[tuple[str, ...], list[Order]] = {}
    for orders in (orders for move in moves for orders in move.candidate.ruled):
        told = ((order.action, order.target, order.count or 1, order.cell, order.using) for order in orders)
        options.setdefault(tuple(sorted(map(str, told))), orders)
    return [*options.values()][:MOST_READINGS]


def _is_meant(refused: Weighed, allowed: Sequence[Weighed], stated: list[Order] | None) -> bool:
    is_sure = refused.chance >= _SURE and not any(map(_stands_by_itself, allowed))
    return is_sure or refused.candidate.orders == stated


def _stands_by_itself(move: Weighed) -> bool:
    """Not merely for want of a lawful rival."""
    return min(move.chance, move.candidate.features.get("weakest head", 1)) >= _MAY_BE_NO_MOVE


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Not so the same blow with its weapon named, another gait to its cell, or a question that offers it."""
    return set(map(_aims, other.ruled)).isdisjoint(map(_aims, best.ruled))


def _aims(orders: list[Order]) -> tuple[object, ...]:
    aims = (
        ("", order.cell)
        if order.cell and not order.using and not order.target
        else (order.action, order.target or "")
        for order in orders
    )
    return tuple(sorted(set(aims)))


def must_ask(candidate: Candidate) -> bool:
    """What the ranker may not settle, however sure: a surrender, a post's own doubt, a blind guess."""
    features = candidate.features
    is_loose = features.get("strength implied") and not features.get("borne out")  # «щекочу шамана»
    if (is_loose and features.get("root any attack")) or any(
        order.action == SURRENDER for order in candidate.orders
    ):
        return True
    if candidate.doubt not in ("target", "unknown-name", ""):
        return features["length"] <= SHORT_POST
    is_open = bool(candidate.doubt or features.get("called otherwise")) and features.get("candidates", 1) > 1
    return (
        is_open and features.get("salience lead", 0) < _LEAST_SALIENCE_LEAD and not features.get("distance")
    )


def _recorded(candidate: Candidate) -> Reading:
    return Reading(candidate.orders, adds=candidate.adds)


def _question(best: Weighed, options: list[list[Order]], nothing: float) -> Question:
    doubts_move = nothing >= min(_MAY_BE_NO_MOVE, best.chance) or best.candidate.doubt == "unclear"
    same_action = len({tuple(order.action for order in orders) for orders in options}) == 1
    reason = "guess" if doubts_move or len(options) == 1 else "target" if same_action else "which"
    is_lone_choice = best.candidate.doubt == "choice" and len(options) == 1
    doubt = "" if best.candidate.doubt == "target" or is_lone_choice else best.candidate.doubt
    return Question(
        reason=doubt or reason, options=options, word=best.candidate.word, doubts_move=doubts_move
    )

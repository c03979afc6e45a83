"""From weighed readings to what the bot does: record the likeliest, ask, or stay silent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from bot.reading.orders.certainty import SHORT_POST
from bot.reading.ranker.candidates import Candidate
from bot.reading.result import Reading
from engine.orders import MOST_READINGS, Order, Question
from engine.scene import Ruling, Scene

_WORTH_A_BUTTON = 0.004
_MAY_BE_NO_MOVE = 0.3
_SURE = 0.85
_MOST_RULINGS, _CROWD = 8, 20  # each ruling copies the game, so a crowded table gets fewer
_LEAST_SALIENCE_LEAD = 0.8


@dataclass(frozen=True)
class Thresholds:
    """Chosen by cross-validation: `python -m training` prints the figures around them."""

    record: float = 0.78
    silence: float = 0.72


CHOSEN = Thresholds()


@dataclass(frozen=True)
class Weighed:
    candidate: Candidate
    chance: float


@dataclass(frozen=True)
class _Legal:
    move: Weighed
    readings: list[list[Order]]  # as the rules would record it; several if they would ask


def decide(
    weighed: Sequence[Weighed], scene: Scene, thresholds: Thresholds, plain: list[Order] | None = None
) -> Reading:
    """The first of `weighed` is the empty reading. `plain` is one that needs only to be the likeliest."""
    nothing = weighed[0].chance
    moves = sorted(
        (move for move in weighed[1:] if move.chance > _WORTH_A_BUTTON), key=lambda move: -move.chance
    )
    if not moves or confidence(nothing, moves[0].chance) >= thresholds.silence:
        return Reading()
    if stated := _likeliest_as_stated(moves, nothing, plain):
        return _recorded(stated.candidate)
    remaining = _legal(moves[: _MOST_RULINGS if len(scene.figures) < _CROWD else MOST_READINGS], scene.ruling)
    legal = list(islice(remaining, 2))  # enough to decide; the rest are tried only for a question's buttons
    if moves[0].chance >= _SURE and not any(allowed.move.chance >= _MAY_BE_NO_MOVE for allowed in legal):
        # The rules will say why not, which serves better than a question about something else.
        return _recorded(moves[0].candidate)
    if not legal:
        return Reading()
    best = legal[0].move
    if legal[1:] and _is_run_up_to(best, legal[1].move):
        return _recorded(legal[1].move.candidate)
    if legal[1:] and _aims(legal[1].move) == _aims(best):
        legal += remaining
    rivals = (allowed.move.chance for allowed in legal if _aims(allowed.move) != _aims(best))
    rival = max(nothing, next(rivals, 0))
    if confidence(best.chance, rival) >= thresholds.record and not must_ask(best.candidate):
        return _recorded(best.candidate)
    options = [orders for allowed in [*legal, *remaining] for orders in allowed.readings][:MOST_READINGS]
    return Reading(question=_question(best, options, nothing), adds=best.candidate.adds)


def _likeliest_as_stated(
    moves: Sequence[Weighed], nothing: float, plain: list[Order] | None
) -> Weighed | None:
    """A reading that only says less, or says it more loosely, does not beat the plain one."""
    stated = next((move for move in moves if move.candidate.orders == plain), None)
    if stated is None or must_ask(stated.candidate) or moves[0].chance <= max(nothing, _MAY_BE_NO_MOVE):
        return None
    likelier = (move.candidate for move in moves if move.chance > stated.chance)
    return stated if all(other.kinds <= stated.candidate.kinds for other in likelier) else None


def _is_run_up_to(move: Weighed, fuller: Weighed) -> bool:
    """«Подбегаю к орку и рублю его»: the run alone is the surer reading only because it says less."""
    run, both = move.candidate.orders, fuller.candidate.orders
    if len(run) != 1 or len(both) != 2 or both[0] != run[0] or must_ask(fuller.candidate):
        return False
    approaches = run[0].action in ("move", "walk", "run") and run[0].target is not None
    return (
        approaches and (both[1].action, both[1].target) == ("attack", run[0].target) and fuller.chance > 0.5
    )


def confidence(chance: float, rival: float) -> float:
    """A reading's own chance, tempered by its share of the contest with the next best."""
    return (chance + chance / (chance + rival)) / 2


def _aims(move: Weighed) -> set[tuple[str, str | None]]:
    """The same blow with its weapon named is no rival of it."""
    return {(order.action, order.target) for order in move.candidate.orders}


def must_ask(candidate: Candidate) -> bool:
    """What the ranker may not settle, however sure: a short post's own doubt, or a target picked blindly."""
    features = candidate.features
    is_loose = features.get("weakest implied") or features.get("weakest unpaid_deed")
    if is_loose and not features.get("weakest borne out"):
        return True
    if features.get("weakest stopped") and features["length"] <= SHORT_POST:
        return True
    evidence = ("object of clause", "traits", "described", "distance")
    if (
        features.get("called otherwise")
        and features["candidates"] > 1
        and not any(map(features.get, evidence))
    ):
        return True
    if candidate.doubt in ("target", "unknown-name", ""):
        blind = features.get("candidates", 1) > 1 and features.get("salience lead", 0) < _LEAST_SALIENCE_LEAD
        return blind and bool(candidate.doubt) and not features.get("distance")
    return features["length"] <= SHORT_POST


def _legal(moves: Sequence[Weighed], ruling: Ruling) -> Iterator[_Legal]:
    """Two moves that the rules record alike, but for a deed's words, are one."""
    seen: set[tuple[object, ...]] = set()
    for move in takewhile(lambda _: len(seen) < MOST_READINGS, moves):
        readings = {_gist(orders): orders for orders in ruling(move.candidate.orders)}
        if new := [orders for key, orders in readings.items() if key not in seen]:
            seen.update(readings)
            yield _Legal(move, new)


def _gist(orders: list[Order]) -> tuple[object, ...]:
    return tuple((order.action, order.target, order.count or 1, order.cell, order.using) for order in orders)


def _recorded(candidate: Candidate) -> Reading:
    return Reading(candidate.orders, adds=candidate.adds)


def _question(best: Weighed, options: list[list[Order]], nothing: float) -> Question:
    doubts_move = nothing >= min(_MAY_BE_NO_MOVE, best.chance) or best.candidate.doubt == "unclear"
    same_action = len({tuple(order.action for order in orders) for orders in options}) == 1
    reason = "guess" if doubts_move or len(options) == 1 else "target" if same_action else "which"
    doubt = best.candidate.doubt if best.candidate.doubt != "target" else ""
    return Question(
        reason=doubt or reason, options=options, word=best.candidate.word, doubts_move=doubts_move
    )

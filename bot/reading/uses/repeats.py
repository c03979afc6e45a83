"""«То же самое» after a round in which a thing or a named move was used."""

from collections.abc import Sequence
from dataclasses import replace

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.orders.repeats import repeated
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post
from bot.reading.trace import by_rules
from engine.orders import USE, Action, Order, Question
from engine.scene import Scene


def repeated_use(
    text: str, spans: Sequence[Span], scene: Scene, language: str, system: str, *, explicit: bool
) -> Reading | None:
    """None if the post asks for no such repeat. The other stages know of no uses, and would leave it out."""
    use = next((order for order in scene.last_orders if order.action == USE), None)
    if use is None:
        return None
    harms = any(usable.name == use.using and usable.aim == "foe" for usable in scene.usables)
    scene = replace(scene, actions={**scene.actions, USE: Action(aim="foe" if harms else "friend")})
    trace = by_rules(text, spans, ReadContext(scene, language, system, explicit=explicit))
    orders = repeated(trace.post)
    if not orders or not (trace.reading.silent or trace.reading.orders == orders):
        return None
    orders = [_aimed_anew(order, trace.post) if order.action == USE else order for order in orders]
    if trace.reading.silent:
        return Reading(question=Question(reason="guess", options=[orders], doubts_move=True))
    return Reading(orders)


def _aimed_anew(use: Order, post: Post) -> Order:
    """«Ещё раз, но в шамана», where it was last aimed at a cell or at nobody."""
    marks = [mark for clause in post.clauses for mark in clause.marks if not mark.negated]
    if cell := next((mark.names[0] for mark in marks if mark.kind == "cell"), None):
        return use.model_copy(update={"cell": cell, "target": None})
    names = (mark.names[0] for mark in marks if mark.kind == "name" and not mark.bare)
    target = next((name for name in names if post.context.fits(USE, name)), None)
    return use.model_copy(update={"cell": None, "target": target}) if target else use

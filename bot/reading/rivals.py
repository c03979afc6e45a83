"""Asks which of a pack's actions is meant, where the post's words would do for more than one."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.words import VERBS
from bot.reading.orders.assembling import assemble
from bot.reading.orders.heads import Head
from bot.reading.repertoire import SPELL
from bot.reading.result import Reading
from bot.reading.text.tokens import tokenize
from bot.reading.trace import Trace
from engine.orders import MOST_READINGS, Order, Question


def with_rivals(trace: Trace) -> Reading:
    reading, context = trace.reading, trace.post.context
    if not any(action.words for action in context.actions.values()):
        return reading
    readings = reading.question.options if reading.question else [reading.orders]
    options = [*_overlooked(trace, readings), *(way for orders in readings for way in _ways(orders, trace))]
    guessed = not context.explicit and any(_is_guessed(order, trace) for order in reading.orders)
    if options == readings and not guessed:
        return reading
    legal: list[list[Order]] = []
    for orders in filter(None, options):
        if len(legal) < MOST_READINGS:
            legal += [ruled for ruled in context.scene.ruling(orders) if ruled not in legal]
    if not legal or (reading.orders and not guessed and legal == context.scene.ruling(reading.orders)):
        return reading
    question = reading.question or Question(reason="which", options=[], doubts_move=reading.silent)
    reason = "which" if legal[1:] else "guess"
    return Reading(
        question=question.model_copy(update={"reason": reason, "options": legal}), adds=reading.adds
    )


def _overlooked(trace: Trace, readings: list[list[Order]]) -> list[list[Order]]:
    """The pack's own verb, which the ranker has never seen, and so passed over for a common word."""
    heads = [
        head
        for head, vetoes in trace.vetoes.items()
        if _is_own(head) and head.mark.form in VERBS and not vetoes and trace.ranking
        if all(order.action != head.action for orders in readings for order in orders)
    ]
    reading = assemble(heads, trace.post).reading if heads and any(readings) else Reading()
    return reading.question.options if reading.question else [reading.orders] if reading.orders else []


def _ways(orders: list[Order], trace: Trace) -> list[list[Order]]:
    """The orders, with each action that the first unsure one may stand for."""
    for order in orders:
        if rivals := _rivals(order, trace):
            return [
                [other.model_copy(update={"action": rival}) if other == order else other for other in orders]
                for rival in rivals
            ]
    return [orders]


def _rivals(order: Order, trace: Trace) -> list[str]:
    context, verbs = trace.post.context, _common_verbs(order, trace)
    if SPELL in verbs and SPELL in context.verbs[order.action]:
        return context.takers(SPELL)
    if SPELL in verbs or (verbs and _may_be_a_spell(order, trace)):
        return [*dict.fromkeys([*_spells(context), order.action])]
    return context.takers(verbs[0]) if _is_guessed(order, trace) else []


def _may_be_a_spell(order: Order, trace: Trace) -> bool:
    """«шепчет заклинание и швыряет в гоблина сгусток»: only an everyday verb speaks of a shot."""
    heads = [head for head in trace.vetoes if head.clause.live]
    return (
        trace.post.context.actions[order.action].aim == "foe"
        and any(head.verb == SPELL and head.strength != "implied" for head in heads)
        and not any(head.action == order.action and head.strength == "words" for head in heads)
    )


def _spells(context: ReadContext) -> list[str]:
    stated = [name for name, verbs in context.verbs.items() if SPELL in verbs]
    worded = [name for name in context.actions if _sounds_like_a_spell(name, context)]
    return stated or [*worded, *context.repertoire.likely_takers(SPELL)]


def _is_guessed(order: Order, trace: Trace) -> bool:
    """«Лечу Корага», where the pack's «молитва» heals but was not given those words."""
    return bool(_common_verbs(order, trace)) and not trace.post.context.verbs[order.action]


def _common_verbs(order: Order, trace: Trace) -> list[str]:
    """Those that gave a pack's action. None if the post has the action's own words."""
    context = trace.post.context
    heads = [head for head in trace.vetoes if head.action == order.action and head.clause.live]
    if not context.actions[order.action].words or any(map(_is_own, heads)):
        return []
    plain = [head for head in heads if not trace.vetoes[head]]
    return [head.verb for head in plain or heads if head.verb and order.action in context.takers(head.verb)]


def _is_own(head: Head) -> bool:
    return bool(head.grammar.words) and not head.verb


def _sounds_like_a_spell(name: str, context: ReadContext) -> bool:
    action = context.actions[name]
    words = (token.text for phrase in action.words for token in tokenize(phrase))
    hinted = any(SPELL in context.lexicon.term(word).hints for word in words)
    return action.aim == "foe" and action.by_own_words and hinted

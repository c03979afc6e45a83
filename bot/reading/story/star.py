"""Reads a star post into the orders of the GM's characters."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.incoming import Span
from bot.reading.lexicon.words import lexicon_of
from bot.reading.result import Reading
from bot.reading.story.cast import Cast
from bot.reading.story.clauses import clauses_of
from bot.reading.story.deeds import Walk
from bot.reading.story.doubts import doubts_of
from bot.reading.story.effects import with_effects
from bot.reading.story.evidence import Case, cases_of
from bot.reading.story.judge import Verdict, trained_judge, verdicts_of
from bot.reading.story.moves import Doubt, absent_actors, moves_of
from bot.reading.story.orders import Translator
from bot.reading.story.speech import with_speech
from bot.reading.story.walk import walk_through
from bot.reading.story.words import story_words
from bot.reading.text.passages import passages_of
from bot.reading.text.tokens import tokenize
from bot.reading.uses.star import uses_told
from engine.orders import EXITS, SURRENDER, Order
from engine.scene import Scene


@dataclass(frozen=True)
class Story:
    orders: dict[str, list[Order]] = field(default_factory=dict)
    unclear: list[str] = field(default_factory=list)  # their orders, if they have any, are only the likeliest
    doubts: dict[str, Doubt] = field(default_factory=dict)  # why they are unclear
    absent: list[str] = field(default_factory=list)  # they are told to act, and are not in the fight
    cases: dict[str, Case] = field(default_factory=dict, repr=False, compare=False)  # what the judge is shown


def read_star(
    text: str,
    scenes: Sequence[Scene],
    language: str,
    system: str,
    read_post: Callable[..., Reading],
    *,
    spans: Sequence[Span] = (),
    epithets: Mapping[str, Sequence[str]] | None = None,
    opponents: Mapping[str, Sequence[str]] | None = None,
    judged: bool = True,
) -> Story:
    """There is a scene for each of the GM's characters. `opponents` says who goes for each this round."""
    if not scenes or not scenes[0].prose:
        return Story()
    words = story_words()
    cast = Cast(scenes, words, language, epithets or {}, opponents or {}, lexicon_of(system).corrected)

    def starts_with_name(stretch: str) -> bool:
        tokens = tokenize(stretch)
        return bool(tokens) and bool(cast.roster.mentions_at(tokens, 0))

    def reader(order: str, scene: Scene) -> list[Order]:
        return read_post(order, replace(scene, usables=()), language, system, explicit=True).orders

    passages = passages_of(text, spans, scenes[0], lexicon_of(system), starts_with_name)
    clauses = clauses_of(passages.text, cast, words)
    walk = walk_through(clauses, cast)
    deeds = with_speech(with_effects(walk), passages, cast, words)
    translator, story = (
        Translator(passages.text, cast, language, reader),
        Story(absent=absent_actors(deeds, cast)),
    )
    holders = [scene for scene in scenes if scene.usables]
    uses = {use.name: use for use in uses_told(text, spans, holders, deeds, language, system)}
    moves = moves_of(deeds, cast)
    doubts = doubts_of(moves, walk)
    if doubts:  # one opens the review, which lists every enemy
        moves[doubts[0][0]].doubt = doubts[0][1]
    for name, move in moves.items():
        orders, unclear = translator.orders(name, move)
        if use := uses.get(name):
            exits = [order for order in orders if order.action in EXITS]
            orders, unclear = [*use.orders, *exits] if use.orders else orders, use.unclear
        _settle(
            story, name, orders, (move.doubt or Doubt.ORDER) if unclear and name in cast.enemies else None
        )
    if _is_known_to_judge(walk, uses) and (story.doubts or not _is_terse(walk)):
        story.cases.update(cases_of(walk, moves, doubts, story.orders, story.doubts))
    if judged:
        _apply(verdicts_of(story.cases, trained_judge()), story, translator)
    return story


def _is_known_to_judge(walk: Walk, uses: Collection[str]) -> bool:
    """It has learnt from Russian posts, at tables with no named moves and no actions of their own."""
    actions = (action for scene in walk.memory.cast.scenes.values() for action in scene.actions.values())
    in_russian = any(mark.word.senses for step in walk.steps for mark in step.clause.verbs)
    return in_russian and not uses and not any(action.by_own_words for action in actions)


def _is_terse(walk: Walk) -> bool:
    """One sentence in known words leaves the rules nothing to miss."""
    sentences = {step.clause.sentence for step in walk.steps}
    return len(sentences) == 1 and len(walk.passed) <= 1 and not any(step.is_unknown for step in walk.passed)


def _apply(verdicts: dict[str, Verdict], story: Story, translator: Translator) -> None:
    for name, verdict in verdicts.items():
        option, doubt = verdict.option, story.doubts.get(name)
        orders = story.orders.get(name, [])
        if not option.by_rules:
            orders = translator.plain(name, option.act, option.target)
        lost = (option.act is not None and not orders) or (option.by_rules and _stands(doubt, orders))
        _settle(story, name, orders, (doubt or Doubt.JUDGE) if lost or not verdict.sure else None)


def _stands(doubt: Doubt | None, orders: list[Order]) -> bool:
    """The doubts that the judge may not drop. «Поднимает руки» must not end a fight unasked."""
    if doubt == Doubt.ACT:
        return any(order.action == SURRENDER for order in orders)
    return doubt == Doubt.ORDER or (doubt == Doubt.DOER and not orders)


def _settle(story: Story, name: str, orders: list[Order], doubt: Doubt | None) -> None:
    story.orders.pop(name, None)
    story.doubts.pop(name, None)
    story.orders.update({name: orders} if orders else {})
    story.doubts.update({name: doubt} if doubt else {})
    story.unclear[:] = story.doubts

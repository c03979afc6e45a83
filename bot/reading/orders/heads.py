"""The words of a post that may declare an action. The vetoes and the ranker say which of them do."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from propcache import cached_property

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import EXACT
from bot.reading.lexicon.phrases import Meaning, Strength
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.mentions import is_stranger, is_target
from bot.reading.repertoire import Move
from bot.reading.syntax.clauses import Clause, Doer
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.syntax.subjects import is_tool
from bot.reading.text.passages import Zone

_HARMLESS = ("daily", "sight", "speech", "feeling", "readying")  # topics


@dataclass(eq=False)
class Head:
    mark: Mark
    action: str
    strength: Strength | Literal["implied"]  # implied: no vocabulary lists the word for this action
    clause: Clause = field(repr=False)
    post: Post = field(repr=False)
    verb: str = ""  # the common verb that gave it
    thing: str = ""  # the spell or ability that it uses

    def __post_init__(self) -> None:
        self.move, self.context = Move(self.action, self.thing), self.post.context
        self.grammar = self.context.actions[self.action]

    @property
    def is_shared(self) -> bool:
        return self.action in self.context.lexicon.shared

    @cached_property
    def ahead(self) -> list[Mark]:
        return self.clause.after(self.mark)

    @cached_property
    def targets(self) -> list[Mark]:
        """The words of its clause that stand for someone."""
        return [mark for mark in self.clause.marks if is_target(mark, self.clause, self.action, self.context)]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for mark in self.targets for name in mark.names)

    @cached_property
    def named(self) -> bool:
        """Its clause names a cell, or someone whom the action fits."""
        has_cell = self.grammar.takes_cell and any(mark.kind == "cell" for mark in self.clause.marks)
        return has_cell or any(self.context.fits(self.action, name) for name in self.names)

    @cached_property
    def borne_out(self) -> bool:
        """Something in its sentence besides a name speaks of its action: a weapon, a wound, a count."""
        marks, context = self.clause.sentence.marks, self.context
        hints = (hint for mark in marks for hint in mark.hints)
        is_hinted = self.clause.verb is None or any(self.action in context.hinted(hint) for hint in hints)
        if self.grammar.free_text:  # anything at all may be a deed, so it must have a price or a purpose
            return self.counted or any(part.purpose for part in self.clause.sentence.clauses)
        return (
            is_hinted
            or self.clause.terse
            or any(mark.count or mark.has(Role.WEAPONS, Role.BODY) for mark in marks)
        )

    @cached_property
    def counted(self) -> bool:
        counts = (mark.count for mark in self.clause.marks if mark.count)
        return any(count.unit or (self.clause.terse and not count.loose) for count in counts)


def heads_in(post: Post) -> list[Head]:
    heads: list[Head] = []
    for clause in post.clauses:
        if may_declare(clause, post.context):
            listed = list(_listed_heads(clause, post))
            found = [*listed, *_implied_heads(clause, {head.action for head in listed}, post)]
            found = [head for head in found if not (head.grammar.free_text and clause.doer == Doer.OTHER)]
            heads += filter(_can_be_spoken if clause.sentence.zone == Zone.SPEECH else None, found)
    return heads


def may_declare(clause: Clause, context: ReadContext) -> bool:
    """Not if it is beyond doubt another's: its subject is somebody else's own name."""
    is_anothers = clause.doer == Doer.OTHER and clause.agent is not None and clause.agent.closeness == EXACT
    return (context.scene.prose or clause.sentence.zone == Zone.MECHANICS) and not is_anothers


def _can_be_spoken(head: Head) -> bool:
    """A command to the crew, or the name of a spell."""
    return (
        head.is_shared
        or (head.grammar.free_text and head.context.repertoire.has_crew)
        or head.mark.kind == "thing"
    )


def _listed_heads(clause: Clause, post: Post) -> Iterator[Head]:
    for mark in clause.marks:
        if mark.kind == "thing":
            move = post.context.move_with(mark.names[0])
            yield Head(mark, move.action, "words", clause, post, thing=move.thing)
        elif mark.kind == "action":
            surest: dict[str, Meaning] = {}
            for meaning in sorted(mark.meanings, key=_looseness):
                surest.setdefault(meaning.id, meaning)
            for meaning in surest.values():
                yield Head(mark, meaning.id, meaning.strength, clause, post, meaning.verb)


def _looseness(meaning: Meaning) -> tuple[bool, bool]:
    """«закрываюсь щитом» is a block sooner than any defence."""
    return meaning.strength == "aimed", meaning.id == "defend" and meaning.strength == "self"


def _implied_heads(clause: Clause, listed: set[str], post: Post) -> Iterator[Head]:
    """«клинок метнулся к горлу», «щекочу шамана», «опрокидываю стол»"""
    context = post.context
    verb = next((mark for mark in clause.marks if mark.form in VERBS and mark.kind == "word"), None)
    for hint, mark in _hints(clause, context):
        for action in context.hinted(hint):
            if action not in listed and not (context.root(action) == "attack" and _is_harmless(verb, clause)):
                listed.add(action)
                yield Head(verb or mark, action, "implied", clause, post, hint)


def _is_harmless(verb: Mark | None, clause: Clause) -> bool:
    """«посмотрел ему в глаза», «вытер клинок»; but «клинок сверкнул» may be a blow."""
    if verb is None or (clause.subject and is_tool(clause.subject)):
        return False
    return verb.has(Role.GESTURES) or not verb.hints.isdisjoint(_HARMLESS)


def _hints(clause: Clause, context: ReadContext) -> Iterator[tuple[str, Mark]]:
    acts = clause.doer != Doer.OTHER and any(mark.form in VERBS for mark in clause.marks)
    for mark in clause.marks:
        if mark.kind not in ("name", "count") and not (mark.kind == "action" and mark.phrase):
            for hint in sorted(mark.suggests):
                yield hint, mark
        if mark.kind == "cell" and clause.doer != Doer.OTHER:
            moves = (action for action in context.scene.actions if context.family(action) == "move")
            yield next(moves, ""), mark
        if clause.doer != Doer.OTHER and mark is not clause.subject and _is_struck_at(mark, context):
            yield "attack", mark
        elif acts and mark is not clause.subject and is_handled(mark):
            yield "deed", mark


def _is_struck_at(mark: Mark, context: ReadContext) -> bool:
    is_foe = mark.has(Role.FOES) or (mark.kind == "name" and context.figures[mark.names[0]].foe)
    is_spot = mark.has(Role.BODY) and (mark.preposition is not None or mark.word.can_be("accs"))
    return is_foe or is_spot or mark.has(Role.HIM, Role.HER, Role.SOMEONE) or is_stranger(mark)


def is_handled(mark: Mark) -> bool:
    """A thing in the place of a direct object."""
    return (
        mark.kind == "word"
        and mark.form == Form.NOUN
        and not (mark.preposition or mark.roles)
        and mark.word.can_be("NOUN", "inan", "accs")
    )

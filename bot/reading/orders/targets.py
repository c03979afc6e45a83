"""Who a draft is aimed at: by name, by pronoun, or by default."""

from bisect import bisect_left
from dataclasses import dataclass

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import SHORTENED, is_feminine
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.evidence import PRONOUNS
from bot.reading.syntax.clauses import Clause, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.text.tokens import tokenize
from engine.orders import EVERYONE

_REMEMBERED_NAMES = 12
_REMEMBERED_SPEECH = 300  # signs


@dataclass(frozen=True)
class Aim:
    """One target or, with a reason to ask, the likely ones."""

    names: tuple[str | None, ...]
    doubt: str | None = None
    word: str = ""


class Antecedents:
    """The names that went before, for «его» and «тварь»."""

    def __init__(self, sentences: list[Sentence], spoken: str, context: ReadContext) -> None:
        self._setting, self._spoken = context, spoken
        self._names = [
            (mark, clause)
            for each in sentences
            for clause in each.clauses
            for mark in clause.marks
            if mark.kind == "name"
        ]
        self._starts = [mark.start for mark, _ in self._names]

    def _before(self, at: int) -> list[tuple[Mark, Clause]]:
        end = bisect_left(self._starts, at)
        return self._names[max(end - _REMEMBERED_NAMES, 0) : end][::-1]

    def typed(self, mark: Mark) -> str:
        return self._spoken[mark.start : mark.end]

    def subjects_before(self, clause: Clause) -> frozenset[str]:
        """Who «он» would be if not the author: nobody strikes themselves."""
        if not (clause.subject and clause.subject.has(Role.HE, Role.SHE)):
            return frozenset()
        earlier = (mark for mark, each in self._before(clause.subject.start) if mark is each.subject)
        return frozenset(
            name
            for mark in earlier
            for name in mark.bare
            if not self._setting.figures[name].foe and name != self._setting.scene.author
        )

    def of(self, pronoun: Mark, draft: Draft) -> list[str]:
        """The fitting names of the nearest sentence that has any."""
        found: list[str] = []
        nearest: Sentence | None = None
        earlier = self._before(pronoun.start)
        if pronoun.has(Role.HER):
            hers = [
                each for each in earlier if _is_woman(*each) and self._agreeing(each[0].names, pronoun, draft)
            ]
            earlier = hers or earlier
        for mark, clause in earlier:
            if nearest not in (None, clause.sentence):
                break
            if names := self._agreeing(mark.names, pronoun, draft):
                nearest = clause.sentence
                found += names
                if nearest is draft.clause.sentence and not pronoun.has(Role.THEM):
                    break
        if not found:
            tokens = tokenize(self._spoken, max(pronoun.start - _REMEMBERED_SPEECH, 0), pronoun.start)
            mentions = (
                self._setting.roster.best_at(tokens, at, SHORTENED)
                for at, token in enumerate(tokens)
                if len(token.text) > 2
            )
            found = [
                name for names, _ in filter(None, mentions) for name in self._agreeing(names, pronoun, draft)
            ]
        found = list(dict.fromkeys(reversed(found)))
        surely_hers = [name for name in found if pronoun.has(Role.HER) and is_feminine(name)]
        return surely_hers or found

    def _agreeing(self, names: tuple[str, ...], pronoun: Mark | None, draft: Draft) -> list[str]:
        assert draft.action
        context = self._setting
        spared = {name for mark in draft.spared for name in mark.names} | {context.scene.author}
        fitting = [name for name in names if context.fits(draft.action, name) and name not in spared]
        if pronoun and pronoun.has(Role.HIM, Role.HER) and pronoun.word.senses:
            return [name for name in fitting if is_feminine(name) in (None, pronoun.has(Role.HER))]
        return fitting

    def in_sentence(self, draft: Draft) -> list[str]:
        """«подбегаю к гоблину и бью»"""
        at = draft.head.start if draft.head else draft.clause.marks[0].start
        friendly = draft.action is not None and self._setting.actions[draft.action].aim == "friend"
        for mark, clause in self._before(at):
            if clause.sentence is not draft.clause.sentence:
                break
            if (
                not mark.negated
                and not (friendly and mark is clause.subject and clause.verb and clause.verb.kind == "action")
                and (names := self._agreeing(mark.names, None, draft))
            ):
                return names
        marks = (
            mark for clause in draft.clause.sentence.clauses[:_REMEMBERED_NAMES] for mark in clause.marks
        )
        pronoun = next(
            (
                mark
                for mark in marks
                if mark.start < at
                and (mark.preposition or mark.word.is_likely("datv"))
                and mark.has(Role.HIM, Role.HER)
            ),
            None,
        )
        return self.of(pronoun, draft) if pronoun else []

    def in_post(self, draft: Draft) -> list[str]:
        at = draft.head.start if draft.head else draft.clause.marks[0].start
        told = (mark for mark, _ in self._before(at) if not mark.negated)
        return list(dict.fromkeys(name for mark in told for name in self._agreeing(mark.names, None, draft)))


def _is_woman(name: Mark, clause: Clause) -> bool:
    """By her name, or by her verb: «Элис упала»."""
    by_verb = name is clause.subject and clause.verb is not None and clause.verb.word.is_likely("femn")
    return by_verb or any(map(is_feminine, name.names))


def aims_of(draft: Draft, carried: str | None, antecedents: Antecedents, context: ReadContext) -> list[Aim]:
    """An aim for each order that the draft gives. `carried` is the foe of the order before."""
    assert draft.action
    action = context.actions[draft.action]
    if action.aim == "none":
        return [Aim((None,))]
    spared = {name for mark in draft.spared for name in mark.names}
    candidates = [name for name in context.candidates(draft.action) if name not in spared]
    if draft.action in context.lexicon.shared and action.unaimed == "allow" and len(candidates) == 1:
        return [Aim((None,))]
    aims = [aim for mark in draft.targets for aim in _aims_at(mark, draft, candidates, antecedents, context)]
    if aims:
        return list(dict.fromkeys(aims)) if not draft.clause.terse else aims
    if draft.cell and action.takes_cell:
        return [Aim((None,))]
    if draft.strength == "self":
        return [Aim((context.scene.author,))]
    if spared:
        return [_one_of(candidates)]
    healing = draft.action in context.lexicon.peaceful
    transitive = (
        draft.head is not None
        and (draft.head.form != Form.NOUN or draft.head.phrase or (healing and draft.clause.verb is not None))
        and not draft.clause.has(Role.OWN)
    )
    verbal = draft.head is not None and draft.head.form in FINITE and not draft.head.phrase
    verbal = verbal or (healing and draft.clause.verb is not None)
    near = (
        antecedents.in_sentence(draft)
        if action.aim != "friend" or (transitive and (verbal or not draft.clause.sentence.terse))
        else []
    )
    if (
        action.aim != "friend"
        and carried
        and context.fits(draft.action, carried)
        and (not near or carried in near)
    ):
        return [Aim((carried,))]
    if near:
        return [_one_of(near)]
    told = antecedents.in_post(draft) if action.aim != "anyone" else []
    if action.aim == "friend" and transitive and told and draft.head and draft.head.phrase and healing:
        return [_one_of([*told, context.scene.author])]  # «Кораг упал. Останавливаю кровь.»
    if (action.unaimed == "self" and not _wants_object(draft, context)) or (
        action.aim == "friend" and draft.clause.has(Role.OWN)
    ):
        return [Aim((context.scene.author,))]
    if len(told) == 1 and told[0] in candidates:
        return [Aim((told[0],))]
    return [Aim((None,)) if action.unaimed == "allow" else _one_of(candidates)]


def _wants_object(draft: Draft, context: ReadContext) -> bool:
    """A bare «прикрываю» is said of someone else."""
    head = draft.head
    if head is None or head.phrase or head.form == Form.NOUN or context.explicit:
        return False
    has_object = any(
        mark.form == Form.NOUN and not mark.preposition and mark.word.can_be("accs") for mark in draft.marks
    )
    return head.word.known and head.word.can_be("tran") and not has_object


def _aims_at(
    mark: Mark, draft: Draft, candidates: list[str], antecedents: Antecedents, context: ReadContext
) -> list[Aim]:
    assert draft.action
    if mark.kind == "name":
        fitting = [name for name in mark.names if context.fits(draft.action, name)]
        standing = [name for name in fitting if context.figures[name].standing]
        if len(fitting) > 1 and mark.word.is_likely("plur") and not mark.word.can_be("sing"):
            return (
                [Aim((name,)) for name in standing or fitting]
                if draft.clause.has(Role.EVERYONE, Role.THEM) or (draft.count and draft.count.each)
                else [_one_of(standing or fitting)]
            )
        if fitting or context.explicit:
            return [_one_of(standing or fitting or list(mark.names))]
        return [Aim(tuple(candidates), "wrong-side", mark.names[0])]
    if mark.has(Role.SELF, Role.ME, Role.I):
        return [Aim((context.scene.author,))] if context.fits(draft.action, context.scene.author) else []
    if mark.has(Role.EVERYONE):
        return [Aim((EVERYONE,))]
    if mark.has(Role.SOMEONE):
        return [_one_of(candidates)]
    if mark.has(*PRONOUNS):
        found = antecedents.of(mark, draft)
        if mark.has(Role.THEM) and len(found) > 1:
            return [Aim((name,)) for name in found]
        others = [name for name in candidates if name != context.scene.author]
        if not found and len(others) != 1 and context.actions[draft.action].unaimed == "allow":
            return [Aim((None,))]
        return [_one_of(found or others)]
    return [Aim(tuple(candidates), "unknown-name", antecedents.typed(mark))]


def _one_of(names: list[str]) -> Aim:
    """With nobody to choose from, the rules will say what is wrong."""
    return Aim(tuple(names) or (None,), "target" if len(names) > 1 else None)

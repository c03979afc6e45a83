"""Finds where a vocabulary's phrases stand in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from bot.reading.context import ReadContext
from bot.reading.lexicon.phrases import Meaning, Phrase
from bot.reading.lexicon.vocabulary import PREPOSITIONS, Role
from bot.reading.lexicon.words import FINITE, VERBS, Term
from bot.reading.repertoire import ROLL
from bot.reading.text.tokens import Token

ClaimKind = Literal["cell", "name", "thing", "role", "hidden", "modifier", "action"]
_PRECEDENCE = ("cell", "name", "thing", "role", "hidden", "action", "modifier")
_WIDEST_GAP = 4
_WALLS = frozenset([Role.JOINERS, Role.CONTRASTS, Role.CHOICES, Role.CONDITIONS, Role.PURPOSES])
_PRONOUNS = frozenset(
    [Role.HIM, Role.HER, Role.THEM, Role.YOU, Role.FOES, Role.FRIENDS, Role.EVERYONE, Role.SOMEONE]
)


@dataclass(slots=True)
class Claim:
    """A reading of some tokens. Where claims overlap, the one of lower rank wins."""

    kind: ClaimKind
    places: tuple[int, ...]
    head: int
    meanings: tuple[Meaning, ...] = ()
    names: tuple[str, ...] = ()
    bare: tuple[str, ...] = ()
    closeness: int = 0  # of a name
    doubtful: bool = False
    own: bool = False  # the table's own word
    verbal: bool = False

    @property
    def rank(self) -> tuple[int, bool, bool, int, int, bool, int]:
        is_phrase = len(self.places) > 1
        # A system's own word outranks a common verb, and any action outranks a bare roll.
        first = self.meanings[0] if self.meanings else None
        common = 0 if first is None else 2 if first.id == ROLL else bool(first.verb)
        is_filler = is_phrase and any(meaning.id == Role.FILLERS for meaning in self.meanings)
        return (
            -len(self.places),
            not self.own,
            self.doubtful or is_filler,
            _PRECEDENCE.index(self.kind),
            common,
            not self.verbal,
            max(self.places) - min(self.places) if is_phrase else 0,
        )

    def agrees_with(self, other: "Claim") -> bool:
        """The same words may serve two actions, or play two roles."""
        return self.kind == other.kind and set(self.places) == set(other.places) and not self.own


def phrase_claims(
    tokens: list[Token], terms: list[Term], named: set[int], context: ReadContext
) -> Iterator[Claim]:
    """`named` are the places where a name or a cell starts."""
    finder = _Finder(tokens, terms, named, context)
    slots = [term.slots for term in terms]
    present = frozenset[int]().union(*slots)
    own_slots = [context.own_slots(term.word) for term in terms]
    for at, term in enumerate(terms):
        for meaning in term.meanings:
            yield from finder.claims(meaning, (at,))
        for phrase in term.phrases:
            if present.issuperset(phrase.slots) and (places := finder.places(phrase, slots, at)):
                yield from finder.claims(phrase.meaning, places)
        for phrase in context.own.starting_with(own_slots[at]) if own_slots[at] else ():
            if phrase.meaning.id in context.actions and (places := finder.places(phrase, own_slots, at)):
                own = phrase.meaning.strength == "words"
                yield Claim(
                    "action", places, finder.head(places), (phrase.meaning,), own=own, doubtful=not own
                )


class _Finder:
    def __init__(self, tokens: list[Token], terms: list[Term], named: set[int], context: ReadContext) -> None:
        self._tokens, self._terms, self._named, self._context = tokens, terms, named, context

    def claims(self, meaning: Meaning, places: tuple[int, ...]) -> Iterator[Claim]:
        kind, actions = meaning.kind, self._context.actions
        if kind == "role":
            yield Claim("role", places, places[0], (meaning,))
        elif kind == "using" and self._context.action_of(meaning.id):
            yield Claim("thing", places, places[0], names=(meaning.id,))
        elif kind == "modifier" and actions.keys() & self._context.lexicon.turns[meaning.id].values():
            yield Claim("modifier", places, places[0], (meaning,))
        elif (kind == "action" or kind == "hidden") and (served := self._context.served(meaning)):
            head = self.head(places)
            yield Claim(kind, places, head, tuple(served), verbal=self._terms[head].form in VERBS)

    def head(self, places: tuple[int, ...]) -> int:
        for at in places:
            if self._terms[at].form in VERBS:
                return at
        return places[0]

    def places(self, phrase: Phrase, slots: Sequence[frozenset[int]], at: int) -> tuple[int, ...] | None:
        if phrase.meaning.kind == "role":
            places = tuple(range(at, at + len(phrase.slots)))
            fits = places[-1] < len(slots) and all(
                slot in slots[at] for slot, at in zip(phrase.slots, places, strict=True)
            )
            return places if fits else None
        return self._complete(phrase, slots, [at])

    def _complete(
        self, phrase: Phrase, slots: Sequence[frozenset[int]], found: list[int]
    ) -> tuple[int, ...] | None:
        if len(found) == len(phrase.slots):
            return tuple(found) if self._holds(phrase.meaning, found) else None
        slot = phrase.slots[len(found)]
        tries = (self._complete(phrase, slots, [*found, at]) for at in self._near(found) if slot in slots[at])
        return next(filter(None, tries), None)

    def _near(self, found: list[int]) -> Iterator[int]:
        """Where the next word may stand: on either side in the same clause, but only after a preposition."""
        last = found[-1]
        is_denial = Role.NEGATIONS in self._terms[last].roles
        end = last + 2 if is_denial else max(found) + _WIDEST_GAP + 2
        sides = [range(last + 1, min(end, len(self._terms)))]
        if not (is_denial or self._is_preposition(last)):
            sides.append(range(last - 1, max(min(found) - _WIDEST_GAP - 1, -1), -1))
        for side in sides:
            for at in side:
                if at in found:
                    continue
                term = self._terms[at]
                if self._tokens[at].kind == "sign" or term.roles & _WALLS:
                    if at > last and self._joins_verbs(last, at):
                        yield at + 1
                    break
                yield at
                denies = at > last and Role.NEGATIONS in term.roles  # «залп вместо торпед»
                if denies or term.form in FINITE:
                    break

    def _joins_verbs(self, verb: int, at: int) -> bool:
        """«бью и отпрыгиваю» may be one manoeuvre."""
        forms = [term.form for term in (self._terms[verb], *self._terms[at + 1 : at + 2])]
        return Role.JOINERS in self._terms[at].roles and len(forms) == 2 and VERBS.issuperset(forms)

    def _holds(self, meaning: Meaning, found: list[int]) -> bool:
        last = found[-1]
        if self._is_preposition(last):
            if meaning.kind == "hidden":
                return last == found[-2] + 1
            ahead = takewhile(
                lambda at: not self._is_preposition(at), range(last + 1, min(last + 3, len(self._terms)))
            )
            return any(at in self._named or self._terms[at].roles & _PRONOUNS for at in ahead)
        # «отвожу 2 на атаку» is no «отвести атаку»: a preposition leads to another action.
        return not any(
            at - 1 not in found and self._is_preposition(at - 1) and self._is_other_action(at, meaning)
            for at in found[1:]
            if at
        )

    def _is_preposition(self, at: int) -> bool:
        return bool(self._terms[at].roles & PREPOSITIONS)

    def _is_other_action(self, at: int, meaning: Meaning) -> bool:
        served = self._context.served
        sure = (other for other in self._terms[at].meanings if other.strength == "words")
        others = {action.id for other in sure for action in served(other)}
        return bool(others) and others.isdisjoint(action.id for action in served(meaning))

"""A sentence as marks: its names, actions, cells and other words, each phrase as one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import DECLINED, EXACT, KINDRED, MISSPELT
from bot.reading.lexicon.names import Mention, Roster
from bot.reading.lexicon.phrases import Meaning
from bot.reading.lexicon.vocabulary import PREPOSITIONS, Role
from bot.reading.lexicon.words import VERBS, Form, Term
from bot.reading.syntax.mending import mended, with_cells_apart
from bot.reading.syntax.phrase_matches import Claim, phrase_claims
from bot.reading.text.tokens import Token
from engine.maps.cells import as_cell

_FUNCTION_WORDS = ("PRCL", "CONJ", "PREP", "NPRO", "Apro")
_PLAIN_KINDS: dict[str, Literal["sign", "number", "word"]] = {"sign": "sign", "number": "number"}


@dataclass(frozen=True, slots=True)
class Count:
    value: int | None = None  # None with neither flag: «трачу успехи»
    all: bool = False
    rest: bool = False
    each: bool = False
    repeats: bool = False
    unit: Role | None = None
    loose: bool = False  # a word that is seldom a count: «один», «всё»

    @property
    def is_definite(self) -> bool:
        return self.value is not None or self.all or self.rest


@dataclass(slots=True, eq=False)
class Mark:
    kind: Literal["word", "sign", "number", "count", "name", "action", "thing", "modifier", "cell"]
    token: Token  # its head
    word: Word
    form: Form
    roles: frozenset[Role]
    start: int
    end: int
    meanings: tuple[Meaning, ...] = ()
    hints: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()  # of figures or things; or the cell
    bare: tuple[str, ...] = ()  # the names that it gives undeclined, as a subject would
    closeness: int = 0  # of a name: see `name_forms`
    phrase: bool = False  # of several words
    count: Count | None = None
    preposition: "Mark | None" = field(default=None, repr=False)
    negated: bool = False

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def suggests(self) -> frozenset[str]:
        """Its hints, and the common verbs that list it but that no action of the scene takes."""
        if self.kind != "word" or not self.meanings:
            return self.hints
        unserved = (meaning for meaning in self.meanings if meaning.kind == "action")
        return self.hints.union(meaning.verb for meaning in unserved if meaning.verb)

    @property
    def is_preposition(self) -> bool:
        return self.kind == "word" and not self.roles.isdisjoint(PREPOSITIONS)

    @property
    def aside(self) -> bool:
        """Led by a preposition that points at no target: «от гоблина»."""
        return self.preposition is not None and self.preposition.has(Role.BESIDE)


def marks_of(tokens: list[Token], context: ReadContext) -> list[Mark]:
    lexicon = context.lexicon
    if context.has_cells and any(token.kind == "number" for token in tokens):
        tokens = [*with_cells_apart(tokens, context)]
    terms = [lexicon.term(token.text) for token in tokens]
    if any(term.may_be_misspelt for term in terms):
        pairs = zip(tokens, terms, strict=True)
        tokens = [part for token, term in pairs for part in mended(token, term, context)]
        terms = [lexicon.term(token.text) for token in tokens]
    named = [
        *(_cells(tokens, terms, context) if context.has_cells else ()),
        *_names(tokens, terms, context),
        *_things(tokens, terms, context),
    ]
    aimable = {claim.places[0] for claim in named}
    # «Включаю силовое поле» uses the ability of that name, though a vocabulary has the whole phrase.
    spells = [
        {*claim.places} for claim in named if claim.names[0] in context.scene.purposes and not claim.doubtful
    ]
    phrases = phrase_claims(tokens, terms, aimable, context)
    winners = _winners(
        [*named, *(claim for claim in phrases if not any(spell < {*claim.places} for spell in spells))]
    )
    marks = []
    for at, term in enumerate(terms):
        if claim := winners.get(at):
            if claim.head == at:
                marks.append(_claimed(claim, tokens, terms))
        elif not (at + 1 in winners and _is_orphan(term, winners[at + 1], at)):
            marks.append(_plain(tokens[at], term))
    return marks


def _winners(claims: list[Claim]) -> dict[int, Claim]:
    """By the places that they take."""
    winners: dict[int, Claim] = {}
    for claim in sorted(claims, key=lambda claim: claim.rank):
        if winners.keys().isdisjoint(claim.places):
            winners.update(dict.fromkeys(claim.places, claim))
        elif (rival := winners.get(claim.places[0])) and rival.agrees_with(claim):
            rival.meanings += claim.meanings
    return winners


def _is_orphan(term: Term, following: Claim, at: int) -> bool:
    """A preposition goes where its noun has gone: «прижимаю ткань к ране Маши»."""
    return following.verbal and following.head < at and not term.roles.isdisjoint(PREPOSITIONS)


def _cells(tokens: list[Token], terms: list[Term], context: ReadContext) -> Iterator[Claim]:
    for at, (letter, digits) in enumerate(pairwise(tokens)):
        if digits.kind != "number" or len(letter.text) != 1:
            continue
        is_led = at > 0 and bool(terms[at - 1].roles & PREPOSITIONS)
        counts = Role.JOINERS in terms[at].roles and any(term.meanings for term in terms[at + 2 : at + 3])
        is_joined = letter.end == digits.start and not (counts or Role.TIMES_SIGNS in terms[at].roles)  # «х2»
        cell = as_cell(context.lexicon.cell_letters.get(letter.text, letter.text) + digits.text)
        if cell and (is_led or is_joined):
            yield Claim("cell", (at, at + 1), at, names=(cell,))


def _names(tokens: list[Token], terms: list[Term], context: ReadContext) -> Iterator[Claim]:
    for at, found in _mentions(context.roster, tokens, terms, KINDRED):
        if found[0].closeness == KINDRED:
            found = [mention for mention in found if context.figures[mention.name].foe] or found
        best, word = found[0], terms[at].word
        rivals = [mention for mention in found if mention.rank[:3] == best.rank[:3]]  # «Яна» may be Ян's form
        yield Claim(
            "name",
            tuple(range(at, at + best.length)),
            at,
            names=tuple(dict.fromkeys(mention.name for mention in rivals)),
            bare=tuple(mention.name for mention in rivals if _is_nominative(word, mention)),
            closeness=best.closeness,
            doubtful=best.closeness < DECLINED,
        )


def _is_nominative(word: Word, mention: Mention) -> bool:
    if mention.closeness == DECLINED:
        return word.is_likely("nomn") and word.is_likely("plur") and not mention.whole
    return mention.closeness == EXACT or word.is_likely("nomn")


def _things(tokens: list[Token], terms: list[Term], context: ReadContext) -> Iterator[Claim]:
    for at, (best, *others) in _mentions(context.things, tokens, terms, MISSPELT):
        names = (mention.name for mention in (best, *others) if mention.rank == best.rank)
        if usable := tuple(filter(context.action_of, names)):
            is_common = not best.whole and bool(terms[at].meanings)  # the «удар» of a «Пси-удар»
            yield Claim("thing", tuple(range(at, at + best.length)), at, names=usable, doubtful=is_common)


def _mentions(
    roster: Roster, tokens: list[Token], terms: list[Term], loosest: int
) -> Iterator[tuple[int, list[Mention]]]:
    free = 0  # the first place after the last mention
    for at in roster.starts([term.word for term in terms]):
        found = roster.mentions_at(tokens, at, loosest) if at >= free else []
        end = at + found[0].length if found else at
        is_count = tokens[end - 1].kind == "number" and any(
            Role.UNITS in term.roles for term in terms[end:][:1]
        )
        if found and is_count and end - at > 1:
            found = roster.mentions_at(tokens[: end - 1], at, loosest)  # «в гоблина 2 успеха»
        if found and _is_meant(found[0], tokens, terms, at):
            yield at, found
            free = at + found[0].length


def _is_meant(mention: Mention, tokens: list[Token], terms: list[Term], at: int) -> bool:
    """One word of a longer name may be an everyday word: the «ли» of Ли Вэй, the «огромная» of a rat."""
    if mention.length > 1 or (mention.whole and mention.closeness >= DECLINED):
        return True
    if terms[at].word.is_likely(*_FUNCTION_WORDS):
        return tokens[at].capital or (at > 0 and bool(terms[at - 1].roles & PREPOSITIONS))
    nouns = (term for term in terms[at + 1 : at + 2] if term.form in (Form.NOUN, Form.ADJECTIVE))
    # «в крысиную морду» names the rat.
    return terms[at].form != Form.ADJECTIVE or all(noun.meanings or Role.BODY in noun.roles for noun in nouns)


def _plain(token: Token, term: Term) -> Mark:
    kind = _PLAIN_KINDS.get(token.kind, "word")
    return Mark(
        kind, token, term.word, term.form, term.roles, token.start, token.end, term.meanings, term.hints
    )


def _claimed(claim: Claim, tokens: list[Token], terms: list[Term]) -> Mark:
    mark = _plain(tokens[claim.head], terms[claim.head])
    mark.start, mark.end = tokens[min(claim.places)].start, tokens[max(claim.places)].end
    mark.names, mark.bare, mark.phrase = claim.names, claim.bare, len(claim.places) > 1
    mark.meanings, mark.closeness = claim.meanings, claim.closeness
    if mark.phrase:
        mark.hints = frozenset().union(*(terms[place].hints for place in claim.places))
    if claim.kind == "role":
        mark.kind, mark.roles = "word", frozenset(Role(meaning.id) for meaning in claim.meanings)
        mark.form = Form.FIRST if Role.INTENDS in mark.roles else Form.OTHER
    elif claim.kind == "hidden":
        mark.kind, mark.roles, mark.hints = "word", frozenset(), frozenset(["idiom"])
    else:
        mark.kind = claim.kind
        if claim.kind != "action":
            mark.form, mark.roles = Form.NOUN, frozenset()
        elif mark.form not in VERBS and (mark.phrase or mark.form != Form.PARTICIPLE):
            mark.form = Form.NOUN
        if mark.phrase:
            mark.roles -= {Role.WEAPONS, Role.BODY, Role.UNITS, Role.DAMAGE, Role.FILLERS, *PREPOSITIONS}
    return mark

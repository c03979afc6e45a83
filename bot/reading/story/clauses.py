"""A post as clauses, each with its verb and the acts that its words may tell."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from propcache import cached_property

from bot.reading.lexicon.phrases import Phrase
from bot.reading.story.cast import Cast
from bot.reading.story.marks import Mark, marks_of
from bot.reading.story.mentions import with_mentions
from bot.reading.story.words import BLOWS, QUIET, Act, Cue, StoryWords
from bot.reading.text.tokens import Token, tokenize

_STOPS = frozenset(".!?…\n")
_BREAKS = frozenset(",;:()—–-+")
_VERB_SIGNS = frozenset(":—–-")
_OPENERS = (Cue.JOINER, Cue.CONTRAST, Cue.TURN, Cue.SUBORDINATE)
_NO_ORDER = "none"  # under [ships]
_WIDEST_GAP = 3  # words between two of a phrase


@dataclass(frozen=True)
class Match:
    act: Act
    head: Mark
    length: int
    aimed: bool  # it counts only with a target
    common: bool  # from the verbs that players' posts use too
    negated: bool
    marks: tuple[Mark, ...] = ()


@dataclass(eq=False)
class Clause:
    marks: list[Mark]
    sentence: int
    opener: frozenset[Cue] = frozenset()  # of its conjunctions
    sign: str = ""  # before it
    last: bool = False  # in its sentence
    matches: list[Match] = field(default_factory=list)  # the likeliest first

    @cached_property
    def verbs(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.is_verb]

    @cached_property
    def finite(self) -> Mark | None:
        return next((verb for verb in self.verbs if not verb.word.is_likely("INFN", "GRND")), None)

    @cached_property
    def cues(self) -> frozenset[Cue]:
        return self.opener.union(*(mark.cues for mark in self.marks))

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def cell(self) -> str | None:
        return next((mark.cell for mark in self.marks if mark.cell), None)

    @property
    def ship_orders(self) -> list[str]:
        """The actions at sea that its words name. Of two phrases that share a word, the longer counts."""
        found = [
            (phrase.meaning.id, set(places))
            for at, mark in enumerate(self.marks)
            for phrase in mark.entry.ship_orders
            if (places := _places(phrase, self.marks, at)) and not self.is_denied(mark)
        ]
        kept = (action for action, own in found if not any(own < other for _, other in found))
        return [action for action in dict.fromkeys(kept) if action != _NO_ORDER]

    def tells(self, *acts: Act) -> bool:
        return any(match.act in acts for match in self.matches)

    def governs(self, preposition: Mark | None, *acts: Act) -> bool:
        """Whether the phrase of a blow, or of one of `acts`, has it: «принимается за»."""
        return any(match.act in (acts or BLOWS) and preposition in match.marks for match in self.matches)

    def is_denied(self, mark: Mark) -> bool:
        """«не Машу», «ни на тебя»"""
        at = self.marks.index(mark.preposition if mark.preposition in self.marks else mark)
        return at > 0 and self.marks[at - 1].has(Cue.NEGATION)


def clauses_of(text: str, cast: Cast, words: StoryWords) -> list[Clause]:
    clauses = []
    for sentence, tokens in enumerate(_sentences(text)):
        clauses += _parted(with_mentions(marks_of(text, tokens, cast, words), cast), sentence)
    for clause in clauses:
        clause.matches = sorted(_matches(clause), key=_likelihood, reverse=True)
    return clauses


def _sentences(text: str) -> Iterator[list[Token]]:
    """Without their emoji."""
    tokens = (token for token in tokenize(text) if token.kind != "word" or token.text.isalpha())
    for stops, run in groupby(tokens, lambda token: token.kind == "sign" and token.text[0] in _STOPS):
        if not stops:
            yield list(run)


def _parted(marks: list[Mark], sentence: int) -> list[Clause]:
    clauses = [Clause([], sentence)]
    for mark in marks:
        clause = clauses[-1]
        opens = mark.has(*_OPENERS) and not mark.who and not mark.has(Cue.ONE)
        breaks = mark.token.kind == "sign" and mark.token.text in _BREAKS
        if mark.has(Cue.MEANWHILE) and clause.marks and not any(other.is_verb for other in clause.marks):
            opens = False
        if clause.marks and (opens or breaks or _starts_anew(clause, mark)):
            leading = (
                [clause.marks.pop()] if opens and clause.marks[-1].is_preposition else []
            )  # «на которого»
            clauses.append(clause := Clause(leading, sentence))
        if breaks:
            clause.sign = mark.token.text
        elif opens:
            clause.opener |= mark.cues
        if not breaks and (not opens or mark.has(Cue.WHICH)):
            clause.marks.append(mark)
    clauses = _dashes_joined([clause for clause in clauses if clause.marks])
    for clause in clauses[-1:]:
        clause.last = True
    return clauses


def _dashes_joined(clauses: list[Clause]) -> list[Clause]:
    """A dash or a colon may stand for a verb: «Артёма — шаман», «Орк: атака»."""
    joined: list[Clause] = []
    for clause in clauses:
        stands_for_verb = bool(joined) and clause.sign in _VERB_SIGNS and not clause.opener
        if stands_for_verb and not any(mark.is_verb for mark in [*joined[-1].marks, *clause.marks]):
            joined[-1].marks += clause.marks
        else:
            joined.append(clause)
    return joined


def _starts_anew(clause: Clause, mark: Mark) -> bool:
    """A post with no commas: «гоблин бьёт машу шаман лечит тролля»."""
    if not (mark.who and mark.can_be_subject and any(other.is_verb for other in clause.marks)):
        return False
    doers = [(other, other.who) for other in clause.marks if other.who and other.can_be_subject]
    if mark.who.places:  # «второй бьёт машу третий олега»
        return any(who.places for _, who in doers) and clause.marks[-1].who is not None
    return mark.who.named and mark.cases == {"nomn"} and any(other.cases == {"nomn"} for other, _ in doers)


def _matches(clause: Clause) -> Iterator[Match]:
    marks = clause.marks
    for at, mark in enumerate(marks):
        if mark.who:
            continue
        found = [(phrase, places) for phrase in mark.entry.acts if (places := _places(phrase, marks, at))]
        hidden = {phrase.meaning.id for phrase, _ in found if phrase.meaning.kind == "hidden"}
        for phrase, places in found:
            meaning = phrase.meaning
            if meaning.kind == "hidden":
                if meaning.id in (Act.ATTACK, Act.SHOOT):
                    yield Match(Act.SCENERY, mark, len(places), aimed=False, common=True, negated=False)
            elif meaning.id not in hidden or not meaning.verb:
                own_negation = any(marks[place].has(Cue.NEGATION) for place in places)
                unable = meaning.id == Act.IDLE and not mark.word.is_likely("VERB", "GRND", "PRTS", "ADJS")
                negated = not (own_negation or unable) and _is_negated(marks, at)
                aimed = meaning.strength == "aimed"
                yield Match(
                    Act(meaning.id),
                    mark,
                    len(places),
                    aimed,
                    bool(meaning.verb),
                    negated,
                    tuple(marks[place] for place in places),
                )


def _places(phrase: Phrase, marks: list[Mark], at: int) -> list[int]:
    """Where the phrase's words stand: after its first word or, if that is a verb, before it."""
    rest = phrase.slots[1:]
    if not rest:
        return [at]
    if places := _run(rest, marks, at + 1, len(marks), at):
        return [at, *places]
    if marks[at].is_verb:
        for start in range(max(at - len(rest) - _WIDEST_GAP, 0), at):
            if rest[0] in marks[start].entry.slots and (places := _run(rest, marks, start, at, start)):
                return [at, *places]
    return []


def _run(slots: tuple[int, ...], marks: list[Mark], start: int, end: int, previous: int) -> list[int]:
    places: list[int] = []
    for slot in slots:
        before = marks[previous]
        gap = 0 if before.has(Cue.NEGATION) else _WIDEST_GAP
        ahead = range(start, min(start + gap + 1, end))
        found = next((at for at in ahead if slot in marks[at].entry.slots), None)
        if found is None or (places and before.is_preposition and marks[found].preposition is not before):
            return []
        places.append(found)
        start, previous = found + 1, found
    return places


def _is_negated(marks: list[Mark], at: int) -> bool:
    """«не бьёт», «выстрелить не успевает»"""
    if at and marks[at - 1].has(Cue.NEGATION):
        return True
    if not (marks[at].word.is_likely("INFN") or not marks[at].is_verb):
        return False
    return any(
        mark.has(Cue.NEGATION)
        and not after.word.is_likely("GRND")
        and (after.is_verb or after.word.is_likely("ADJS"))
        for mark, after in pairwise(marks)
    )


def _likelihood(match: Match) -> tuple[bool, bool, int, bool, bool]:
    """An auxiliary such as «пытается» is scenery, so any act outranks a lone word of that."""
    helps = match.act in QUIET and match.length == 1
    return (
        not helps,
        match.head.is_verb or match.head.has(Cue.NEGATION),
        match.length,
        not match.common,
        not match.aimed,
    )

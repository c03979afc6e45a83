"""Parts a post into sentences and clauses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from propcache import cached_property

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, VERBS, Form
from bot.reading.syntax.counts import with_counts
from bot.reading.syntax.marks import Mark, marks_of
from bot.reading.text.passages import Passages, Zone
from bot.reading.text.tokens import Token, tokenize

_STOPS = frozenset(".!?]\n")
_COMMAS = frozenset([*",;()[]{}|/*…", "+"])
# These tie the parts of one terse order («Атака: шаман — 2») but part the clauses of a story.
_TIES = frozenset([*":—–-=→>", "->", "=>"])
_OPENERS = (
    Role.JOINERS,
    Role.CONTRASTS,
    Role.SUBORDINATORS,
    Role.PURPOSES,
    Role.CONDITIONS,
    Role.CHOICES,
    Role.RETRACTIONS,
    Role.AMENDMENTS,
)
_MECHANICAL = frozenset([
    *_OPENERS, Role.FILLERS, Role.TOWARDS, Role.BESIDE, Role.NEGATIONS, Role.ADDITIONS, Role.AGAIN, Role.NOW,
    Role.BACK, Role.I, Role.ME, Role.SELF, Role.OWN, Role.HIM, Role.HER, Role.THEM, Role.EVERYONE, Role.EACH,
    Role.EVENLY, Role.SOMEONE, Role.FOES, Role.FRIENDS, Role.SPENDS, Role.GOES, Role.USES, Role.INTENDS,
    Role.ALL, Role.REPEATS,
]) - {Role.SUBORDINATORS}  # fmt: skip
_LONGEST_CLAUSE = 40  # marks; the rules that scan a clause stay linear in the post
_LEADS_A_VERB = (Role.I, Role.NEGATIONS, Role.NOW, Role.AGAIN)


class Doer(Enum):
    AUTHOR = auto()
    LIKELY_AUTHOR = auto()  # «он», «воин»: enough when the target fits
    CREW = auto()  # the author's ship or its people
    OTHER = auto()


@dataclass(eq=False)
class Clause:
    marks: list[Mark]
    sentence: "Sentence" = field(repr=False)
    sign: str = ""  # the punctuation before it
    opener: Mark | None = None  # its conjunction
    doer: Doer = Doer.AUTHOR
    subject: Mark | None = None
    agent: Mark | None = None  # its subject, or that of the clause which it goes on from
    mood: str = ""  # why it declares nothing: the name of a rule in `moods`
    purpose: bool = False
    place: int = 0  # in its sentence

    @property
    def live(self) -> bool:
        return not self.mood

    @property
    def is_authors(self) -> bool:
        """It may tell of the author's move in this round, and is no speech."""
        return self.live and self.doer != Doer.OTHER and self.sentence.zone != Zone.SPEECH

    @property
    def before(self) -> "Clause | None":
        return self.sentence.clauses[self.place - 1] if self.place else None

    def following(self, most: int) -> list["Clause"]:
        return self.sentence.clauses[self.place + 1 : self.place + 1 + most]

    def after(self, mark: Mark) -> list[Mark]:
        return [later for later in self.marks if later.start > mark.start]

    def before_mark(self, mark: Mark) -> Mark | None:
        return next((earlier for earlier in reversed(self.marks) if earlier.start < mark.start), None)

    def tells(self, *forms: Form) -> bool:
        return self.verb is not None and self.verb.form in forms

    def opens_with(self, *roles: Role) -> bool:
        return self.opener is not None and self.opener.has(*roles)

    @cached_property
    def roles(self) -> frozenset[Role]:
        return frozenset(role for mark in self.marks for role in mark.roles)

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def verb(self) -> Mark | None:
        for mark in self.marks:  # asked for so often that a generator's cost shows
            if mark.form in FINITE:
                return mark
        return None

    @cached_property
    def terse(self) -> bool:
        return all(map(is_mechanical, self.marks))


@dataclass(eq=False)
class Sentence:
    number: int
    line: int
    zone: Zone
    question: bool
    start: int
    clauses: list[Clause] = field(default_factory=list)
    apart: bool = True  # not in the middle of a paragraph of story

    @cached_property
    def marks(self) -> list[Mark]:
        return [mark for clause in self.clauses for mark in clause.marks]

    @cached_property
    def terse(self) -> bool:
        return all(clause.terse for clause in self.clauses)

    @cached_property
    def roles(self) -> frozenset[Role]:
        openers = (clause.opener.roles for clause in self.clauses if clause.opener)
        return frozenset[Role]().union(*openers, *(clause.roles for clause in self.clauses))


def is_mechanical(mark: Mark) -> bool:
    """Whether it could stand in a line of mechanics."""
    if mark.kind != "word" or not mark.roles.isdisjoint(_MECHANICAL) or not mark.token.text.isalpha():
        return True
    tool = mark.preposition is not None or mark.word.can_be("ablt") or not mark.word.senses
    return tool and mark.has(Role.WEAPONS, Role.BODY)


def sentences_of(passages: Passages, context: ReadContext) -> list[Sentence]:
    sentences: list[Sentence] = []
    for tokens, line, question in _runs(passages, context):
        start = tokens[0].start
        sentence = Sentence(len(sentences), line, Zone(passages.zones[start]), question, start)
        sentence.clauses = _clauses(with_counts(marks_of(tokens, context), context), sentence)
        if sentence.clauses:
            sentences.append(sentence)
    story_follows = False
    for sentence in reversed(sentences):
        sentence.apart = not story_follows
        story_follows = story_follows or not sentence.terse
    return sentences


def _runs(passages: Passages, context: ReadContext) -> Iterator[tuple[list[Token], int, bool]]:
    """The tokens of each sentence, with its line and whether it asks."""
    tokens = tokenize(passages.text)
    run: list[Token] = []
    line = 0
    for at, token in enumerate(tokens):
        if run and passages.zones[token.start] != passages.zones[run[0].start]:
            yield run, line, False
            run = []
        if token.kind != "sign" or not _ends_sentence(tokens, at, context):
            run += [] if token.text == "." else [token]  # that of «обр. ромб» must not part the phrase
            continue
        if run:
            yield run, line, any(token.text == "?" for token in tokens[at : at + 2])
        run = []
        line += token.text == "\n"
    if run:
        yield run, line, False


def _ends_sentence(tokens: list[Token], at: int, context: ReadContext) -> bool:
    text = tokens[at].text
    goes_on = at + 1 < len(tokens) and tokens[at + 1].kind == "word" and not tokens[at + 1].capital
    if text == "…" or text.startswith(".."):
        return not goes_on
    if text == "." and at and goes_on:
        before = context.lexicon.term(tokens[at - 1].text)
        return (before.word.known and not before.word.can_be("Abbr")) or not before.slots  # «2 усп. в атаку»
    return text in _STOPS


def _clauses(marks: list[Mark], sentence: Sentence) -> list[Clause]:
    terse = all(map(is_mechanical, marks))
    clauses = [Clause([], sentence)]
    for at, mark in enumerate(marks):
        current, text = clauses[-1], mark.token.text
        if mark.kind == "sign" and not (text == "+" and at == 0):
            # «защищаться не буду — всё в шамана» has two clauses, and «два — шаману» one.
            done = current.verb is not None and (current.verb.form == Form.SECOND or current.verb.negated)
            parts = text in _TIES and (done or not (terse or (at and marks[at - 1].kind == "count")))
            if text in _COMMAS or text.startswith("..") or parts:
                clauses.append(Clause([], sentence, text))
        elif mark.kind == "word" and mark.has(*_OPENERS):
            if current.marks or current.opener:
                clauses.append(Clause([], sentence, "" if current.marks else current.sign))
            clauses[-1].opener = mark
        elif mark.form in VERBS and _has_predicate(current, mark):
            last = current.marks[-1]
            leads = last.has(*_LEADS_A_VERB) or (last.kind == "count" and last.word.can_be("ablt"))
            moved = [current.marks.pop()] if leads and current.marks[1:] else []
            clauses.append(Clause([*moved, mark], sentence))
        elif len(current.marks) == _LONGEST_CLAUSE:
            clauses.append(Clause([mark], sentence))
        else:
            current.marks.append(mark)
    clauses = [clause for clause in clauses if clause.marks or clause.opener]
    for place, clause in enumerate(clauses):
        clause.place = place
    return clauses


def _has_predicate(clause: Clause, verb: Mark) -> bool:
    """A second verb starts a clause even where no comma does: «если гоблин жив бью его»."""
    if verb.form not in FINITE:
        return verb.form == Form.GERUND and any(mark.kind == "action" for mark in clause.marks)
    is_condition = clause.opens_with(Role.CONDITIONS) and any(mark.bare for mark in clause.marks)
    is_told = any(
        mark.form in FINITE or (mark.form, mark.kind) == (Form.GERUND, "word") for mark in clause.marks
    )
    return is_told or (is_condition and verb.form == Form.FIRST)

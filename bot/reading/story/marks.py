"""A sentence as marks: its words with their cases, and each mention of a figure as one."""

from dataclasses import dataclass, field

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import DECLINED, EXACT, is_feminine
from bot.reading.lexicon.names import Mention
from bot.reading.story.cast import FEMININE_ENDINGS, UNTELLING_ENDINGS, Cast, Names, number_of
from bot.reading.story.words import Cue, Entry, StoryWords
from bot.reading.text.tokens import Token
from engine.maps.cells import as_cell

CASES = frozenset(["nomn", "gent", "datv", "accs", "ablt", "loct"])
_DECLINING = frozenset(["NOUN", "ADJF", "PRTF", "NPRO", "NUMR"])
_FUNCTION_WORDS = ("PRCL", "CONJ", "PREP", "NPRO", "Apro", "VERB", "ADVB")
_LEAST_SHARE = 0.02  # of the likeliest parse's score


@dataclass(slots=True, eq=False)
class Who:
    """A mention, before the story has said which of its candidates is meant."""

    pool: Names = ()  # empty if the words alone do not tell
    named: bool = False
    plural: bool = False
    picks: set[Cue] = field(default_factory=set)  # «оба», «другой», «остальные»…
    places: list[int] = field(default_factory=list)  # «первый и третий»
    count: int | None = None
    described: bool = False  # by words that the bot cannot check: «раненый волк»


@dataclass(slots=True, eq=False)
class Mark:
    token: Token
    entry: Entry
    end: int
    cues: frozenset[Cue]
    cases: frozenset[str]
    who: Who | None = None
    cell: str | None = None
    preposition: "Mark | None" = None
    owns: "Mark | None" = None  # the noun that it is the possessor of

    @property
    def word(self) -> Word:
        return self.entry.word

    def has(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def is_led_by(self, cue: Cue) -> bool:
        return self.preposition is not None and cue in self.preposition.cues

    def agrees_with(self, following: "Mark") -> bool:
        """Whether this adjective may belong to the next word. One that can be a subject is taken as one."""
        cases = {"nomn"} if "nomn" in self.cases and "accs" not in following.cases else self.cases
        return (following.is_noun or following.is_adjective) and not following.cases.isdisjoint(cases)

    @property
    def is_preposition(self) -> bool:
        return self.who is None and (self.word.is_likely("PREP") or Cue.PREPOSITION in self.cues)

    @property
    def is_noun(self) -> bool:
        return self.who is not None or ((is_noun(self.word) or self._is_jaws) and not self.is_verb)

    @property
    def _is_jaws(self) -> bool:
        """The dictionary takes «пасть» and «молот» for verbs."""
        return Cue.WEAPON in self.cues and self.word.is_likely("INFN", "PRTS")

    @property
    def is_adjective(self) -> bool:
        return self.who is None and self.word.is_likely("ADJF", "PRTF")

    @property
    def is_verb(self) -> bool:
        if self.who or self.preposition or self.token.kind != "word":
            return False
        if not self.word.senses:
            return any(not phrase.meaning.verb for phrase in self.entry.acts)
        if self._is_jaws:
            return False
        listed = bool(self.entry.acts) and self.word.can_be("VERB", "3per")
        return self.word.is_likely("VERB", "INFN", "GRND", "PRTS") or listed

    @property
    def can_be_subject(self) -> bool:
        return "nomn" in self.cases and self.preposition is None and self.owns is None


def marks_of(text: str, tokens: list[Token], cast: Cast, words: StoryWords) -> list[Mark]:
    entries = [_entry_of(token, cast, words) for token in tokens]
    marks, at = [], 0
    while at < len(tokens):
        token, entry = tokens[at], entries[at]
        if idiom := _phrase_lengths(entries, at).get(Cue.IDIOM):
            at += idiom
            continue
        mark = Mark(token, entry, token.end, entry.cues | _phrase_cues(entries, at), cases_of(entry.word))
        if Cue.ALL in mark.cues and "ё" in text[token.start : token.end]:
            mark.cues -= {Cue.ALL}
        length = _read_cell(mark, tokens, at, cast) or _read_name(mark, tokens, entries, at, cast) or 1
        if (
            at + 1 < len(tokens)
            and Cue.PARTICLE in entries[at + 1].cues
            and _are_hyphenated(token, tokens[at + 1], text)
        ):
            mark.cues, length = frozenset(_phrase_cues(entries, at)), 2
        mark.end = tokens[at + length - 1].end
        marks += [] if Cue.FILLER in mark.cues else [mark]
        at += length
    return marks


def plain_marks(tokens: list[Token], words: StoryWords) -> list[Mark]:
    """One for each token, with no names looked for."""
    entries = [words.entry(token.text) for token in tokens]
    return [
        Mark(token, entry, token.end, entry.cues | _phrase_cues(entries, at), frozenset())
        for at, (token, entry) in enumerate(zip(tokens, entries, strict=True))
    ]


def _entry_of(token: Token, cast: Cast, words: StoryWords) -> Entry:
    entry = words.entry(token.text)
    if entry.word.known or entry.slots or token.capital or cast.roster.closeness(token.text):
        return entry
    return words.entry(cast.corrected(token.text))


def cases_of(word: Word) -> frozenset[str]:
    """A language with no dictionary has no cases, so its words may stand anywhere."""
    if not word.senses:
        return CASES if word.text.isalpha() else frozenset()
    senses = [sense for sense in word.senses if sense.tags & _DECLINING]
    likely = (sense for sense in senses if sense.score >= senses[0].score * _LEAST_SHARE)
    return frozenset(case for sense in likely for case in sense.tags & CASES)


def is_noun(word: Word) -> bool:
    """The dictionary thinks «псина» as likely a short adjective."""
    return word.is_likely("NOUN") or (word.is_likely("ADJS") and word.can_be("NOUN", "anim", "nomn"))


def is_singular(verb: Word) -> bool:
    """«тянут» can be a participle too."""
    return verb.can_be("VERB", "sing") or (verb.can_be("sing") and not verb.can_be("VERB"))


def is_plural(word: Word) -> bool:
    return (
        word.can_be("plur", "nomn") or word.can_be("plur", "gent", "anim", "masc") or word.is_likely("plur")
    )


def _are_hyphenated(first: Token, second: Token, text: str) -> bool:
    return text[first.end : second.start] == "-"


def _phrase_cues(entries: list[Entry], at: int) -> set[Cue]:
    return set(_phrase_lengths(entries, at))


def _phrase_lengths(entries: list[Entry], at: int) -> dict[Cue, int]:
    return {
        Cue(phrase.meaning.id): len(phrase.slots)
        for phrase in entries[at].cue_phrases
        if len(ahead := entries[at : at + len(phrase.slots)]) == len(phrase.slots)
        and all(slot in entry.slots for slot, entry in zip(phrase.slots, ahead, strict=True))
    }


def _read_cell(mark: Mark, tokens: list[Token], at: int, cast: Cast) -> int:
    letter, digits = tokens[at], tokens[min(at + 1, len(tokens) - 1)]
    if cast.has_map and len(letter.text) == 1 and digits.kind == "number" and letter.end == digits.start:
        mark.cell = as_cell(letter.text + digits.text)
    if mark.cell:
        mark.entry = Entry(Word(mark.cell, True, (), frozenset()), frozenset(), frozenset(), (), (), None)
        mark.cues, mark.cases = frozenset(), frozenset()
    return 2 if mark.cell else 0


def _read_name(mark: Mark, tokens: list[Token], entries: list[Entry], at: int, cast: Cast) -> int:
    """How many tokens the name takes. An ordinal before it is left to `mentions`."""
    if tokens[at].kind == "sign" or cast.roster.ordinal(tokens[at]):
        return 0
    found = cast.mentions_at(tokens, at)
    if not found or not _is_meant(found[0], mark, entries[at + 1 : at + 2]):
        return 0
    best = found[0]
    names = tuple(dict.fromkeys(mention.name for mention in found if mention.rank == best.rank))
    exact = best.closeness == EXACT or cast.roster.closeness(mark.token.text) == EXACT
    word = mark.word
    plural = (is_plural(word) if word.senses else word.text.endswith("s")) and (
        len(names) > 1 or (exact and word.known and word.is_likely("plur") and word.is_likely("nomn"))
    )
    mark.who = Who(names, named=True, plural=plural and not (exact and len(names) > 1))
    mark.cues = frozenset()
    mark.cases = _cases_of_name(mark, names[0], cast, exact=exact)
    if len(names) == 1 and number_of(names[0]) and is_plural(word) and best.length > 1:
        mark.cases |= {"nomn"}  # «гоблины 1 и 2»
    return best.length


def _is_meant(mention: Mention, mark: Mark, following: list[Entry]) -> bool:
    """One word of a longer name may be an everyday word: the «чёрный» of a shield, the «пепла» of a fire."""
    word = mark.word
    if mention.length > 1 or (mention.whole and mention.closeness >= DECLINED):
        return True
    if mention.closeness < DECLINED and (mark.entry.acts or mark.cues):
        return False
    if not word.known:
        return True
    if word.is_likely(*_FUNCTION_WORDS):
        return mark.token.capital and len(word.text) > 1
    if word.is_likely("ADJF"):
        return not any(entry.word.is_likely("NOUN", "ADJF") for entry in following)
    return mention.closeness < EXACT or (word.can_be("nomn", "sing") or word.can_be("anim"))


def _cases_of_name(mark: Mark, name: str, cast: Cast, *, exact: bool) -> frozenset[str]:
    word, who = mark.word, mark.who
    if not word.senses or (exact and name in cast.party and word.text.endswith(UNTELLING_ENDINGS[1:])):
        return CASES
    if exact and word.known and word.is_likely("NOUN", "ADJF") and not word.is_likely("Name", "Fixd"):
        own = (sense for sense in word.senses if sense.lemma == word.text)
        return frozenset({"nomn", *(case for sense in own for case in sense.tags & CASES)})
    if exact:
        may_be_fixed = not word.text.endswith(FEMININE_ENDINGS) and is_feminine(name) is not False
        return CASES if may_be_fixed or word.text.endswith(UNTELLING_ENDINGS[1:]) else frozenset(["nomn"])
    if (who and who.plural) or cast.roster.closeness(word.text) < DECLINED:
        return mark.cases or CASES
    oblique = CASES - {"nomn"}
    return (mark.cases & oblique if word.known else frozenset()) or _cases_by_ending(word.text)


def _cases_by_ending(text: str) -> frozenset[str]:
    if text.endswith(("ом", "ем", "ой", "ей", "ым")):
        return frozenset(["ablt"])
    if text.endswith(("у", "ю", "е")):
        return frozenset(["datv", "accs", "loct"])
    return frozenset(["gent"] if text.endswith(("ы", "и")) else ["gent", "accs"])

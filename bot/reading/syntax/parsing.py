"""A post, from its text to clauses that each have a doer and a mood."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from propcache import cached_property

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.syntax.clauses import Clause, Sentence, is_mechanical, sentences_of
from bot.reading.syntax.counts import with_counts
from bot.reading.syntax.marks import Mark, marks_of
from bot.reading.syntax.moods import judge
from bot.reading.syntax.subjects import find_doers
from bot.reading.text.passages import Passages, Zone, as_mechanics, passages_of, speech_of
from bot.reading.text.tokens import tokenize


@dataclass(frozen=True)
class Post:
    context: ReadContext
    passages: Passages
    sentences: list[Sentence]  # with the speech among them, in the order of the text
    # Clauses found to hold no part of an order, which later readings of the post need not look at again.
    barren: set[Clause] = field(default_factory=set, compare=False, repr=False)

    @cached_property
    def clauses(self) -> list[Clause]:
        return [clause for sentence in self.sentences for clause in sentence.clauses]

    @cached_property
    def story(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.zone != Zone.SPEECH]

    @cached_property
    def names(self) -> list[tuple[Mark, Clause]]:
        return [(mark, clause) for clause in self.clauses for mark in clause.marks if mark.kind == "name"]

    @cached_property
    def first_person(self) -> bool:
        marks = (mark for sentence in self.story for mark in sentence.marks)
        return any(mark.form == Form.FIRST or mark.has(Role.I, Role.ME) for mark in marks)

    def typed(self, first: Mark, last: Mark | None = None) -> str:
        return self.passages.spoken[first.start : (last or first).end]


def parse(text: str, spans: Sequence[Span], context: ReadContext) -> Post:
    passages = as_mechanics(text) if context.explicit else _passages(text, spans, context)
    story = sentences_of(passages, context)
    speech = sentences_of(speech_of(passages), context) if passages.text != passages.spoken else []
    for sentences in story, speech:
        find_doers(sentences, context)
        judge(sentences, context)
    sentences = sorted([*story, *speech], key=lambda sentence: sentence.start)
    for number, sentence in enumerate(sentences):
        sentence.number = number
    return Post(context, passages, sentences)


def _passages(text: str, spans: Sequence[Span], context: ReadContext) -> Passages:
    def is_mechanics(stretch: str) -> bool:
        marks = with_counts(marks_of(tokenize(stretch), context), context)
        return all(is_mechanical(mark) and mark.form != Form.SECOND for mark in marks)

    return passages_of(text, spans, context.scene, context.lexicon, is_mechanics)

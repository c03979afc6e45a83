"""What the linear models are shown of a post: lemmas and roots, and after # the kinds of its words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.repertoire import Move
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone

_ROOT, _RUN = 5, 4  # letters that the words of one root share; and of a run in a word that no dictionary has
_ENDING = 2  # sentences
_ONE_PASSAGE = 160  # characters; a move may be spread over all the sentences of so short a post
_SPELT = ("word", "action", "thing", "modifier")


@dataclass(frozen=True)
class Wording:
    post: list[str]
    passages: list[list[str]]
    sentences: dict[Sentence, list[str]]
    clauses: dict[Clause, list[str]]
    domain: str  # the kind of game, as a word may mean more in one: «в упор», «щит»


def wording_of(post: Post) -> Wording:
    clauses = {clause: _words(clause, post.context) for clause in post.clauses}
    sentences = {
        part: [*dict.fromkeys(chain(*map(clauses.__getitem__, part.clauses)))] for part in post.sentences
    }
    counts = Counter(chain(*sentences.values()))
    twice = (f"twice {word}" for word, count in counts.items() if count > 1 and word[0] == "#")
    ending = {f"end {word}" for part in post.story[-_ENDING:] for word in sentences[part] if word[0] == "#"}
    passages = [[*counts]] if len(post.passages.text) <= _ONE_PASSAGE else [*sentences.values()]
    return Wording(
        [*counts, *twice, *sorted(ending), *_looks(post)],
        passages,
        sentences,
        clauses,
        post.context.repertoire.domain,
    )


def _looks(post: Post) -> Iterator[str]:
    text = post.passages.spoken.strip()
    yield f"length {len(text).bit_length()}"
    yield f"starts {'big' if text[:1].isupper() else 'small' if text[:1].isalpha() else text[:1]}"
    yield f"ends {'bare' if text[-1:].isalnum() else text[-1:]}"
    yield from (f"sign {sign}" for sign in ("?", "!", ")", "*", "—", "\n") if sign in text)


def _words(clause: Clause, context: ReadContext) -> list[str]:
    """Each kind of word comes with whose clause it is in."""
    scope, words, before = (
        scope_of(clause, context),
        ["#", *(f"#role {role}" for role in context.figures[context.scene.author].roles)],
        "",
    )
    for mark in [clause.opener, *clause.marks] if clause.opener else clause.marks:
        spelt = mark.kind in _SPELT
        words += _of_word(
            mark.word.text if spelt else "", mark.form, mark.roles, mark.hints, mark.negated, scope
        )
        if mark.kind != "word":
            words += (f"#{scope} {kind}" for kind in _kinds(mark, clause, context))
        if place := "subject" if mark is clause.subject else mark.preposition and mark.preposition.token.text:
            natures = [side_of(mark, context)] if mark.kind == "name" else sorted([*mark.roles, *mark.hints])
            words += (f"#{place} {nature}" for nature in natures)
        lemma = mark.word.lemma if spelt else mark.kind
        if before:
            words.append(f"{before}+{lemma}")
        before = lemma
    return [*dict.fromkeys(words)]


@lru_cache(32768)
def _of_word(
    text: str, form: Form, roles: frozenset[Role], hints: frozenset[str], negated: bool, scope: str
) -> tuple[str, ...]:
    kinds, words = [*sorted(hints), *sorted(roles)], []
    if text:
        word = analyse(text)
        words += [word.lemma, f"{word.lemma[:_ROOT]}-", *(f"#{hint}" for hint in sorted(hints))]
        if not word.known:
            words += (f"-{text[at : at + _RUN]}-" for at in range(len(text) - _RUN + 1))
        if form in VERBS:
            words.append(f"{scope} {word.lemma}")
            kinds.append(f"{'not ' * negated}{form.name} {'done' if word.is_likely('perf') else 'lasting'}")
    return *words, *(f"#{scope} {kind}" for kind in kinds)


def _kinds(mark: Mark, clause: Clause, context: ReadContext) -> Iterator[str]:
    denial = "not " * mark.negated
    if mark.kind == "name":
        yield part_of(mark, clause, context)
    elif mark.kind == "action":
        for meaning in mark.meanings:
            yield from (f"{denial}{name} {meaning.strength}" for name in context.classes[Move(meaning.id)])
        yield f"{denial}action {mark.form.name}"
    elif mark.kind == "thing":
        yield from (f"{denial}thing {name}" for name in context.classes[context.move_with(mark.names[0])])
    else:
        yield from (mark.kind, *(f"{mark.kind} {meaning.id}" for meaning in mark.meanings[:1]))


def scope_of(clause: Clause, context: ReadContext) -> str:
    if clause.sentence.zone == Zone.SPEECH:
        return "command" if context.repertoire.has_crew else "speech"
    return "muted" if not clause.live else "other" if clause.doer == Doer.OTHER else "own"


def side_of(name: Mark, context: ReadContext) -> str:
    figure = context.figures[name.names[0]]
    return "author" if figure.name == context.scene.author else "foe" if figure.foe else "friend"


def part_of(name: Mark, clause: Clause, context: ReadContext) -> str:
    """Whose name it is, and what it does in its clause."""
    part = "called" if name.bare else "beside" if name.aside else "aimed at"
    return f"{side_of(name, context)} {'acts' if name is clause.subject else part}"

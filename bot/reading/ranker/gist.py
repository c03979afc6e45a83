"""What a post and each sentence is about, by its words alone: a move at all, and of which kind."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.reading.context import ReadContext
from bot.reading.lexicon.words import VERBS
from bot.reading.ranker.models import Linear, chance
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone

# The classes of a whole post, and the class of a passage besides those of actions.
HAS_MOVE, IN_CHARACTER, TELLS_MOVE = "has a move", "in character", "tells a move"
_ROOT = 5  # letters that the words of one root are taken to share
_ENDING = 2  # sentences
_ONE_PASSAGE = 160  # characters; a move may be spread over all the sentences of so short a post

Chances = dict[str, float]


@dataclass(frozen=True)
class Gist:
    post: Chances  # of a passage's class: that of the passage which has most of it
    sentences: dict[Sentence, Chances]


@dataclass(frozen=True)
class Wording:
    """What the model is shown."""

    post: list[str]
    sentences: dict[Sentence, list[str]]
    passages: list[list[str]]


def wording_of(post: Post) -> Wording:
    sentences = {part: list(dict.fromkeys(_words(part, post.context))) for part in post.sentences}
    counts = Counter(word for words in sentences.values() for word in words)
    twice = (f"twice {word}" for word, count in counts.items() if count > 1 and word[0] == "#")
    ending = (f"end {word}" for part in post.story[-_ENDING:] for word in sentences[part] if word[0] == "#")
    passages = [[*counts]] if len(post.passages.text) <= _ONE_PASSAGE else [*sentences.values()]
    return Wording(list(dict.fromkeys([*counts, *twice, *ending, *_looks(post)])), sentences, passages)


def gist_of(wording: Wording, of_posts: Linear, of_passages: Linear) -> Gist:
    sentences = {sentence: _chances(words, of_passages) for sentence, words in wording.sentences.items()}
    is_one = len(wording.passages) < len(sentences)
    passages = [_chances(wording.passages[0], of_passages)] if is_one else sentences.values()
    columns = zip(*(part.values() for part in passages), strict=True)
    most = dict.fromkeys(of_passages.biases, 0.0) | dict(
        zip(of_passages.biases, map(max, columns), strict=False)
    )
    return Gist(most | _chances(wording.post, of_posts), sentences)


def _chances(words: list[str], model: Linear) -> Chances:
    return {name: chance(score) for name, score in model.scores(words, scale_of(words)).items()}


def scale_of(words: list[str]) -> float:
    """A long text must not outweigh a short one by length alone."""
    return float((len(words) + 10) ** -0.35)


def _looks(post: Post) -> Iterator[str]:
    text = post.passages.spoken.strip()
    yield f"length {len(text).bit_length()}"
    yield f"starts {'big' if text[:1].isupper() else 'small' if text[:1].isalpha() else text[:1]}"
    yield f"ends {'bare' if text[-1:].isalnum() else text[-1:]}"
    yield from (f"sign {sign}" for sign in ("?", "!", ")", "*", "—", "\n") if sign in text)


def _words(sentence: Sentence, context: ReadContext) -> Iterator[str]:
    """Lemmas and roots, and after # the kinds of words, each with whose clause it is in."""
    for clause in sentence.clauses:
        scope = scope_of(clause)
        for mark in filter(None, [clause.opener, *clause.marks]):
            for kind in _kinds(mark, clause, context):
                yield f"#{scope} {kind}"
            if mark.kind in ("word", "action", "thing"):
                lemma = mark.word.lemma
                yield from (lemma, f"{lemma[:_ROOT]}-")
                for hint in sorted(mark.hints):
                    yield f"#{hint}"
                if mark.form in VERBS:
                    yield f"{scope} {lemma}"
            place = "subject" if mark is clause.subject else mark.preposition and mark.preposition.token.text
            if place:
                yield from (f"#{place} {kind}" for kind in _nature(mark, context))


def scope_of(clause: Clause) -> str:
    if clause.sentence.zone == Zone.SPEECH:
        return "speech"
    return "muted" if not clause.live else "other" if clause.doer == Doer.OTHER else "own"


def side_of(name: Mark, context: ReadContext) -> str:
    figure = context.figures[name.names[0]]
    return "author" if figure.name == context.scene.author else "foe" if figure.foe else "friend"


def part_of(name: Mark, clause: Clause, context: ReadContext) -> str:
    """Whose name it is, and what it does in its clause."""
    part = "called" if name.bare else "beside" if name.aside else "aimed at"
    return f"{side_of(name, context)} {'acts' if name is clause.subject else part}"


def _nature(mark: Mark, context: ReadContext) -> list[str]:
    return [side_of(mark, context)] if mark.kind == "name" else sorted([*mark.roles, *mark.hints])


def _kinds(mark: Mark, clause: Clause, context: ReadContext) -> Iterator[str]:
    denial = "not " if mark.negated else ""
    if mark.kind == "name":
        yield part_of(mark, clause, context)
    elif mark.kind == "action":
        for meaning in mark.meanings:
            yield from (f"{denial}{name} {meaning.strength}" for name in context.classes[meaning.id])
        yield f"{denial}action {mark.form.name}"
    elif mark.kind == "thing":
        yield from (
            f"thing {name}" for name in context.classes.get(context.action_of(mark.names[0]) or "", ())
        )
    elif mark.kind != "word":
        yield mark.kind
    if mark.form in VERBS:
        yield f"{denial}{mark.form.name} {'done' if mark.word.is_likely('perf') else 'lasting'}"
    yield from sorted(mark.hints)
    yield from sorted(mark.roles)

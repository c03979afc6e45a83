"""What a post is about, judged by its words alone: a move at all, and of which kind."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.reading.context import ReadContext
from bot.reading.lexicon.words import VERBS
from bot.reading.ranker.models import Linear, chance
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone

# The classes besides the families of actions.
MOVE, IN_CHARACTER = "any move", "in character"
_ROOT = 5  # letters that the words of one root are taken to share
_ENDING = 2  # sentences


@dataclass(frozen=True)
class Gist:
    chances: dict[str, float]
    sentences: dict[Sentence, dict[str, float]]  # how far each speaks for a class


def gist_of(post: Post, model: Linear) -> Gist:
    by_sentence = words_by_sentence(post)
    words = words_of_post(post, by_sentence)
    scores = model.scores(words, scale_of(words))
    return Gist(
        {name: chance(score + model.biases[name]) for name, score in scores.items()},
        {sentence: model.scores(part, scale_of(part)) for sentence, part in by_sentence.items()},
    )


def scale_of(words: list[str]) -> float:
    """A long post must not outweigh a short one by length alone."""
    return float((len(words) + 10) ** -0.35)


def words_by_sentence(post: Post) -> dict[Sentence, list[str]]:
    return {sentence: list(dict.fromkeys(_words(sentence, post.context))) for sentence in post.sentences}


def words_of_post(post: Post, by_sentence: dict[Sentence, list[str]]) -> list[str]:
    words = [word for part in by_sentence.values() for word in part]
    ending = (word for sentence in post.story[-_ENDING:] for word in by_sentence[sentence])
    seen: set[str] = set()
    twice = [f"twice {word}" for word in words if word[0] == "#" and (word in seen or seen.add(word))]  # type: ignore[func-returns-value]
    return list(
        dict.fromkeys([*words, *twice, *(f"end {word}" for word in ending if word[0] == "#"), *_looks(post)])
    )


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
            yield from (f"#{scope} {kind}" for kind in _kinds(mark, clause, context))
            if mark.kind in ("word", "action", "thing"):
                yield from (mark.word.lemma, f"{mark.word.lemma[:_ROOT]}-")
                yield from (f"#{hint}" for hint in sorted(mark.hints))
                if mark.form in VERBS:
                    yield f"{scope} {mark.word.lemma}"


def scope_of(clause: Clause) -> str:
    if clause.sentence.zone == Zone.SPEECH:
        return "speech"
    return "muted" if not clause.live else "other" if clause.doer == Doer.OTHER else "own"


def part_of(name: Mark, clause: Clause, context: ReadContext) -> str:
    """Whose name it is, and what it does in its clause."""
    figure = context.figures[name.names[0]]
    who = "author" if figure.name == context.scene.author else "foe" if figure.foe else "friend"
    if name is clause.subject:
        return f"{who} acts"
    return f"{who} {'called' if name.bare else 'beside' if name.aside else 'aimed at'}"


def _kinds(mark: Mark, clause: Clause, context: ReadContext) -> Iterator[str]:
    denial = "not " if mark.negated else ""
    if mark.kind == "name":
        yield part_of(mark, clause, context)
    elif mark.kind == "action":
        yield from (f"{denial}{context.family(meaning.id)} {meaning.strength}" for meaning in mark.meanings)
        yield f"{denial}action {mark.form.name}"
    elif mark.kind != "word":
        yield mark.kind
    if mark.form in VERBS:
        yield f"{denial}{mark.form.name} {'done' if mark.word.is_likely('perf') else 'lasting'}"
    yield from sorted(mark.hints)
    yield from sorted(mark.roles)

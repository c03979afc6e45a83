"""Who is meant without a name: «его», «самого раненого», «того, кто меня ранил», «того же»."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import is_near, name_words
from bot.reading.lexicon.traits import LOOSE, TYPICAL, pointed_at
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.mentions import is_epithet, is_stranger
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.tokens import words_of
from engine.scene import Figure

_REMEMBERED_NAMES = 12
_AFTERTHOUGHT = 4  # words
_SHORTEST_CLIP = 4  # letters
_FEMININE_ENDINGS = ("а", "я", "a")


def described_by(mark: Mark, clause: Clause, candidates: Sequence[str], context: ReadContext) -> list[str]:
    """The candidates whom these words pick out by their looks or by what has happened at the table."""
    figures = [context.figures[name] for name in candidates]
    is_open = mark.has(Role.SOMEONE, Role.FOES, Role.FRIENDS) or is_stranger(mark) or is_epithet(mark, clause)
    relative = _relative_beside(clause) if is_open else []
    told = [mark, *_attributes(mark, clause), *relative] if is_open or mark.kind == "name" else [mark]
    topics = {topic for word in told for topic in word.hints}
    if mark.has(Role.WEAKEST) or "weak" in topics:
        return weakest(figures)
    if mark.has(Role.NEAREST, Role.FARTHEST) or (is_open and "near" in topics):
        return nearest(figures, -1 if mark.has(Role.FARTHEST) else 1)
    if mark.has(Role.SAME):
        return last_targets(candidates, context)
    if mark.has(Role.OFFENDER):
        victim = _victim_among(clause.after(mark)[:1], context) or _owner_of(mark, clause, context)
        return offenders(victim, candidates, context) if victim else []
    victim = _victim_among(relative, context)
    words = [word.word for word in told if word.kind != "name"] if is_open or mark.kind == "name" else []
    is_companion = mark.word.lemma in name_words("ru").companions and not any(other.foe for other in figures)
    size = ("small" in topics) - ("big" in topics or mark.has(Role.STRONGEST))
    return (
        (offenders(victim, candidates, context) if victim else [])
        or pointed_at(words, figures, LOOSE if is_open else TYPICAL)
        or (_least(figures, lambda figure: figure.health and size * figure.health[1]) if size else [])
        or (last_targets(candidates, context) if relative and "whom" in topics and not victim else [])
        or (of_its_gender(mark, candidates, context) if is_companion else [])
        or misspelt(mark, candidates)
    )


def _relative_beside(clause: Clause) -> list[Mark]:
    """The words of «…, кто меня ранил» or «…, у кого посох», where the preposition stands apart."""
    after = (part for part in clause.following(2) if not all(mark.is_preposition for mark in part.marks))
    beside = filter(None, [next(after, None), clause.before])
    parts = (part for part in beside if part.opens_with(Role.RELATIVES))
    return [word for part in parts for word in filter(None, [part.opener, *part.marks])]


def _attributes(mark: Mark, clause: Clause) -> list[Mark]:
    """«рыжего типа с моноклем», «того наверху»: but not the author's weapon, nor what follows it."""
    before = [word for word in [clause.before_mark(mark)] if word and word.form == Form.ADJECTIVE]
    after = takewhile(
        lambda word: word.kind in ("word", "thing") and not is_instrument(word), clause.after(mark)
    )
    return [*before, *after]


def is_instrument(mark: Mark) -> bool:
    """«бью посохом» and «стреляю из арбалета» tell nothing of the foe; «с арбалетом» does."""
    if mark.preposition is None:
        return mark.word.is_likely("ablt")
    return mark.preposition.has(Role.TOOLS) and not mark.word.can_be("ablt")


def misspelt(mark: Mark, candidates: Sequence[str]) -> list[str]:
    """A slip too bold for the roster, which has to judge every word of a post: «льыа», «ребеку»."""
    if mark.kind != "word" or mark.roles or (mark.word.known and not mark.word.is_likely("Name")):
        return []
    typed = mark.word.text
    start = typed[:-1] if len(typed) > _SHORTEST_CLIP else typed  # «сержа»
    return [
        name
        for name in candidates
        if any(
            is_near(typed, word) or (start[_SHORTEST_CLIP - 1 :] and word.startswith(start))
            for word in words_of(name)
        )
    ]


def _owner_of(offender: Mark, clause: Clause, context: ReadContext) -> str | None:
    """«её обидчик» is that of the one friend whom «её» fits."""
    pronoun, author = clause.before_mark(offender), context.scene.author
    if pronoun is None or not pronoun.has(Role.HIM, Role.HER):
        return author
    friends = [name for name, figure in context.figures.items() if not figure.foe and name != author]
    fitting = of_its_gender(pronoun, friends, context)
    return fitting[0] if len(fitting) == 1 else None


def weakest(figures: Sequence[Figure]) -> list[str]:
    return _least(figures, lambda figure: figure.health and figure.health[0] / figure.health[1])


def nearest(figures: Sequence[Figure], sign: int = 1) -> list[str]:
    return _least(figures, lambda figure: figure.distance and sign * figure.distance)


def last_targets(candidates: Sequence[str], context: ReadContext) -> list[str]:
    return [name for name in candidates if any(order.target == name for order in context.scene.last_orders)]


def offenders(victim: str, candidates: Sequence[str], context: ReadContext) -> list[str]:
    """Whoever wounded the victim last or, failing that, went for them in the last round."""
    wounded = [name for name in context.figures[victim].hurt_by if name in candidates]
    return wounded[:1] or [name for name in candidates if victim in context.figures[name].aimed_at]


def _least(figures: Sequence[Figure], measure: Callable[[Figure], float | None]) -> list[str]:
    """Nobody can be told to be the least if one of them cannot be measured."""
    measures = [value for figure in figures if (value := measure(figure)) is not None]
    if len(measures) < len(figures):
        return []
    return [figure.name for figure, value in zip(figures, measures, strict=True) if value == min(measures)]


def _victim_among(marks: Iterable[Mark], context: ReadContext) -> str | None:
    """«…того, кто меня ранил», «…тварь, что укусила Машу»"""
    for mark in marks:
        if mark.has(Role.ME):
            return context.scene.author
        if mark.kind == "name" and not context.figures[mark.names[0]].foe:
            return mark.names[0]
    return None


def named_before(start: int, candidates: Sequence[str], post: Post) -> list[tuple[list[str], Clause]]:
    """The latest mentions of the candidates before this place, the nearest first."""
    earlier = [(mark, clause) for mark, clause in post.names if mark.start < start and not mark.negated]
    mentions = (
        ([name for name in mark.names if name in candidates], clause)
        for mark, clause in earlier[::-1][:_REMEMBERED_NAMES]
    )
    return [(names, clause) for names, clause in mentions if names]


def is_put_off(mention: Clause, move: Clause, post: Post) -> bool:
    """«Орк ревёт, но это потом», «Орк ревёт. Подождёт.»"""
    later = mention.following(2)
    for sentence in post.sentences[mention.sentence.number + 1 :][:1]:
        later += sentence.clauses if len(sentence.marks) <= _AFTERTHOUGHT else []
    nameless = takewhile(lambda part: not any(mark.kind == "name" for mark in part.marks), later)
    about = takewhile(lambda part: part is not move, [mention, *nameless])
    return any("dismissal" in mark.hints for part in about for mark in part.marks)


def antecedents(pronoun: Mark, clause: Clause, candidates: Sequence[str], post: Post) -> list[str]:
    """The last name that agrees with it in its own sentence, or all in the nearest sentence with any."""
    agreeing = [name for name in candidates if agrees(pronoun, name, post.context)]
    women = [name for name in agreeing if pronoun.has(Role.HER) and post.context.is_feminine(name)]
    mentions = named_before(pronoun.start, women, post) or named_before(pronoun.start, agreeing, post)
    nearest = [names for names, part in mentions if part.sentence is mentions[0][1].sentence]
    if mentions and mentions[0][1].sentence is clause.sentence and not pronoun.has(Role.THEM):
        return nearest[0]
    return list(dict.fromkeys(name for names in reversed(nearest) for name in names))


def agrees(pronoun: Mark, name: str, context: ReadContext) -> bool:
    gendered = pronoun.has(Role.HIM, Role.HER) and bool(pronoun.word.senses)
    return not gendered or context.is_feminine(name) in (None, pronoun.has(Role.HER))


def may_mean(mark: Mark, name: str, context: ReadContext) -> bool:
    """By its gender alone."""
    if (is_stranger(mark) or mark.has(Role.FRIENDS, Role.WE)) and mark.word.is_likely("masc", "femn"):
        return context.is_feminine(name) in (None, mark.word.is_likely("femn"))
    return agrees(mark, name, context)


def of_its_gender(mark: Mark, names: Sequence[str], context: ReadContext) -> list[str]:
    """Those whom it may mean. Where that leaves a choice, an invented name is judged by its ending."""
    possible = [name for name in names if may_mean(mark, name, context)]
    if mark.has(Role.THEM, Role.YOU, Role.FOES) or not mark.word.is_likely("masc", "femn"):
        return possible
    feminine = mark.word.is_likely("femn")
    likely = [
        name
        for name in possible
        if context.is_feminine(name) is not None or name.endswith(_FEMININE_ENDINGS) == feminine
    ]
    return likely or possible

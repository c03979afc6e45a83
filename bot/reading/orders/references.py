"""Who is meant without a name: «его», «самого раненого», «того, кто меня ранил», «того же»."""

from collections.abc import Callable, Iterable, Sequence

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.mentions import is_stranger
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from engine.scene import Figure

_REMEMBERED_NAMES = 12


def described_by(mark: Mark, clause: Clause, candidates: Sequence[str], context: ReadContext) -> list[str]:
    """The candidates whom these words pick out by what has happened at the table, if any."""
    figures = [context.figures[name] for name in candidates]
    beside = (
        [*clause.following(1), *filter(None, [clause.before])] if mark.has(Role.SOMEONE, Role.FOES) else []
    )
    relative = [word for part in beside if part.opens_with(Role.RELATIVES) for word in part.marks]
    topics = {topic for word in relative for topic in word.hints}
    if mark.has(Role.WEAKEST) or "weak" in topics:
        return weakest(figures)
    if mark.has(Role.STRONGEST):
        return strongest(figures)
    if mark.has(Role.NEAREST, Role.FARTHEST) or "near" in topics:
        sign = -1 if mark.has(Role.FARTHEST) else 1
        return _least(figures, lambda figure: figure.distance and sign * figure.distance)
    if mark.has(Role.SAME):
        return last_targets(candidates, context)
    victim = _victim_among(relative, context)
    if mark.has(Role.OFFENDER):
        victim = _victim_among(clause.after(mark)[:1], context) or _owner_of(mark, clause, context)
    return offenders(victim, candidates, context) if victim else []


def _owner_of(offender: Mark, clause: Clause, context: ReadContext) -> str | None:
    """«её обидчик» is that of the one friend whom «её» fits."""
    pronoun, author = clause.before_mark(offender), context.scene.author
    if pronoun is None or not pronoun.has(Role.HIM, Role.HER):
        return author
    friends = [name for name, figure in context.figures.items() if not figure.foe and name != author]
    fitting = [name for name in friends if context.is_feminine(name) is pronoun.has(Role.HER)]
    return fitting[0] if len(fitting) == 1 else None


def weakest(figures: Sequence[Figure]) -> list[str]:
    return _least(figures, lambda figure: figure.health and figure.health[0] / figure.health[1])


def strongest(figures: Sequence[Figure]) -> list[str]:
    return _least(figures, lambda figure: figure.health and -figure.health[0])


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


def found_there(clause: Clause, candidates: Sequence[str]) -> list[str]:
    """«палю по галерее, где засел стрелок»"""
    places = (part for part in clause.following(1) if part.opener and "place" in part.opener.hints)
    return [name for part in places for mark in part.marks for name in mark.bare if name in candidates]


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

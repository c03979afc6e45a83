"""One clause as the judge sees it: its words, and the kinds of things that it tells."""

from collections.abc import Iterable, Iterator

from bot.reading.story.cast import Cast
from bot.reading.story.deeds import Step
from bot.reading.story.marks import Mark
from bot.reading.story.words import STEPS, TOPICS, Act, Cue

_TELLING = (
    Cue.WEAPON,
    Cue.BODY,
    Cue.NEGATION,
    Cue.SELF,
    Cue.YOU,
    Cue.YOU_ALL,
    Cue.ROUND,
    Cue.CREW,
    Cue.WEATHER,
    Cue.AWAY,
    Cue.REMEDY,
    Cue.BLOW,
    *TOPICS,
)
_ROOT = 5  # letters, as in the players' ranker


def signs_in(step: Step) -> list[str]:
    if not step.happens or step.by_heroes:
        return ["by heroes" if step.happens else "unreal"]
    if step.moves:
        return ["move", *(f"{topic} beside a move" for topic in TOPICS if topic in step.clause.cues)]
    return ["clause", *kinds_in(step)]


def words_in(step: Step, cast: Cast) -> list[str]:
    """Lemmas, roots and pairs of words, and after # their kinds."""
    if step.by_heroes:
        return ["#by heroes"]
    words = [f"#{sign}" for sign in signs_in(step)]
    words += [f"#{'not ' * deed.negated}{deed.act}" for deed in step.moves]
    before = ""
    for mark in step.clause.marks:
        lemma = mark.word.lemma
        if mark.who:
            lemma = "#hero" if mark.who.pool and not cast.is_enemy(mark.who.pool) else "#enemy"
            words.append(f"{lemma} {role_of(mark)}")
        else:
            words += [lemma, f"{lemma[:_ROOT]}-"]
            words += _grams(lemma) if mark.is_verb else []
        words += [f"{before} {lemma}"] if before else []
        before = lemma
    return words


def _grams(verb: str) -> Iterable[str]:
    """Its prefix, and runs of letters in which an unknown verb may share a root with a known one."""
    return [f"{verb[:3]}~", *(f"~{verb[at : at + 4]}" for at in range(1, len(verb) - 5))]


def role_of(mark: Mark) -> str:
    if mark.owns:
        return "with a weapon" if mark.owns.has(Cue.WEAPON) else "owning"
    if mark.preposition:
        return "as a source" if mark.is_led_by(Cue.SOURCE) else "after a preposition"
    return next((case for case in ("nomn", "ablt", "accs", "datv") if case in mark.cases), "gent")


def kinds_in(step: Step) -> Iterator[str]:
    clause, verb = step.clause, step.clause.finite
    yield f"of {step.kind.name.lower() if step.kind else 'nobody'}"
    yield from dict.fromkeys(f"{Act.GO if match.act in STEPS else match.act}" for match in clause.matches)
    yield from (f"{cue} word" for cue in _TELLING if cue in clause.cues)
    if step.is_unknown:
        yield "unknown verb"
    if verb:
        yield (
            "passive"
            if verb.word.is_likely("PRTS")
            else "transitive"
            if verb.word.is_likely("tran")
            else "verb"
        )
    if step.aim:
        yield "aim" if step.aim.direct else "indirect aim"

"""A trace as lines of text, stage by stage, for whoever tends the reader or a vocabulary."""

from collections.abc import Iterator, Sequence

from bot.reading.orders.drafts import Draft
from bot.reading.ranker.ranking import Ranking
from bot.reading.result import Reading
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.trace import Trace
from engine.orders import Order

_MOST_LINES = 6  # of the ranker's gists and readings


def explanation(trace: Trace, reading: Reading) -> Iterator[str]:
    post = trace.post
    stages = {
        "Passages": (f"{part.zone.name.lower()}: {_quoted(part.marks, post)}" for part in post.sentences),
        "Marks": (
            _mark(mark, post) for clause in post.clauses for mark in clause.marks if mark.kind != "word"
        ),
        "Clauses": (_clause(clause, post) for clause in post.clauses if clause.marks),
        "Heads": _heads(trace),
        "Drafts": (_draft(draft, post) for draft in trace.assembly.drafts),
        "Rules": [
            _reading(trace.assembly.reading),
            *filter(None, [trace.settled_by and f"final, as {trace.settled_by}"]),
        ],
        "Ranker": _ranking(trace.ranking) if trace.ranking else ["not needed"],
        "Result": [_reading(reading)],
    }
    for stage, lines in stages.items():
        yield stage
        yield from [f"  {line}" for line in lines] or ["  none"]


def _quoted(marks: Sequence[Mark], post: Post) -> str:
    return f"«{' '.join(post.typed(marks[0], marks[-1]).split())}»" if marks else "«»"


def _mark(mark: Mark, post: Post) -> str:
    count = mark.count and (mark.count.value or ("the rest" if mark.count.rest else "all"))
    meant = [*mark.names] or (
        [str(count)] if count else dict.fromkeys(meaning.id for meaning in mark.meanings)
    )
    return f"{_quoted([mark], post)}: {mark.kind} {' or '.join(meant)}".rstrip()


def _clause(clause: Clause, post: Post) -> str:
    subject = f" ({post.typed(clause.agent)})" if clause.agent else ""
    return f"{_quoted(clause.marks, post)}: by {clause.doer.name.lower()}{subject}, {clause.mood or 'live'}"


def _heads(trace: Trace) -> Iterator[str]:
    chances = trace.ranking.heads if trace.ranking else {}
    suggested = {head: ["suggested by the gist"] for head in chances if head not in trace.vetoes}
    for head, vetoes in (trace.vetoes | suggested).items():
        chance = f"; {chances[head]:.0%}" if head in chances else ""
        against = ", ".join(vetoes) or "plain"
        move = " ".join(filter(None, head.move))
        yield f"{_quoted([head.mark], trace.post)}: {move} ({head.strength}); {against}{chance}"


def _draft(draft: Draft, post: Post) -> str:
    marks = [*draft.targets, *filter(None, [draft.counter])]
    parts = [draft.action, *(_quoted([mark], post) for mark in marks), draft.cell, *draft.things, draft.text]
    return " ".join(filter(None, parts))


def _ranking(ranking: Ranking) -> Iterator[str]:
    gists = sorted(ranking.gist.post.items(), key=lambda gist: -gist[1])[:_MOST_LINES]
    yield "gist: " + ", ".join(f"{name} {chance:.0%}" for name, chance in gists)
    for weighed in sorted(ranking.readings, key=lambda weighed: -weighed.chance)[:_MOST_LINES]:
        yield f"{weighed.chance:.0%} {_orders(weighed.candidate.orders)}"
    for weighed in ranking.refused[:1]:
        yield f"refused by the rules: {_orders(weighed.candidate.orders)}"


def _reading(reading: Reading) -> str:
    if question := reading.question:
        return f"asks ({question.reason}): {' / '.join(map(_orders, question.options))}"
    if reading.roll:
        return "a roll"
    left_out = f"; left out: «{reading.left_out}»" if reading.left_out else ""
    return _orders(reading.orders) + (", in character" if reading.in_character else left_out)


def _orders(orders: list[Order]) -> str:
    fields = (
        (order.action, order.target, order.count, order.cell, order.using, order.text) for order in orders
    )
    return ", ".join(" ".join(str(field) for field in order if field) for order in fields) or "nothing"

"""Who a draft is aimed at: by name, by reference, or by default."""

from dataclasses import dataclass

from bot.reading.lexicon.traits import TYPICAL, pointed_at
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.mentions import PRONOUNS, is_epithet, stand_ins
from bot.reading.orders.references import (
    antecedents,
    described_by,
    is_instrument,
    is_put_off,
    last_targets,
    misspelt,
    named_before,
    nearest,
    of_its_gender,
)
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from engine.orders import EVERYONE


@dataclass(frozen=True)
class Aim:
    """One target or, with a reason to ask, the likely ones."""

    names: tuple[str | None, ...]
    doubt: str | None = None
    word: str = ""


_UNAIMED = Aim((None,))


def aims_of(draft: Draft, carried: str | None, post: Post) -> list[Aim]:
    """An aim for each order that the draft gives. `carried` is the foe of the order before."""
    assert draft.action
    context = post.context
    grammar = context.actions[draft.action]
    spared = {name for mark in draft.spared for name in mark.names}
    candidates = [name for name in context.candidates(draft.action) if name not in spared]
    if not context.takes_target(draft.action):
        return [_UNAIMED]
    aims = [aim for mark in _meant_targets(draft, post) for aim in _aims_at(mark, draft, candidates, post)]
    if aims:
        return aims if draft.clause.terse else list(dict.fromkeys(aims))
    if draft.cell and grammar.takes_cell:
        return [_UNAIMED]
    if any(context.scene.purposes.get(thing) == "heal" for thing in draft.things):
        return [_friend_by_default(draft, _of_its_side(draft, candidates, post), post)]
    if grammar.aim == "friend":
        return [_friend_by_default(draft, candidates, post)]
    return [_one_of(candidates) if spared else _foe_by_default(draft, carried, candidates, post)]


def _meant_targets(draft: Draft, post: Post) -> list[Mark]:
    """A name that fits outranks one that does not, and outranks the pronouns of its own clause."""
    action, context, head = draft.action, post.context, draft.head
    assert action
    if fitting := [mark for mark in draft.targets if any(context.fits(action, name) for name in mark.names)]:
        listed = (mark for mark in draft.targets if not {mark, fitting[0]} <= {*draft.clause.marks})
        fitting += [mark for mark in listed if mark.has(Role.SELF, Role.I)]  # «себя и Машу»
        return [mark for mark in draft.targets if mark in fitting]
    is_noun = head is not None and (head.phrase or head.form == Form.NOUN)
    if draft.strength in ("self", "implied") or action in context.lexicon.shared or is_noun:
        return [mark for mark in draft.targets if not (mark.names or _owns_the_blow(mark, draft, post))][:1]
    surest = [mark for mark in draft.targets if mark.has(Role.EVERYONE, Role.SELF, Role.SOMEONE)]
    return surest[:1] or draft.targets


def _owns_the_blow(mark: Mark, draft: Draft, post: Post) -> bool:
    """In «отбиваю его удар» and «принимаю на них» nobody else is defended; in «закрываю её щитом» she is."""
    assert draft.action
    guards = post.context.actions[draft.action].aim == "friend" and draft.action not in post.context.peaceful
    friends = post.context.candidates(draft.action)
    return (
        guards
        and not mark.has(Role.SELF, Role.FRIENDS, Role.SOMEONE, Role.EVERYONE)
        and (draft.strength != "aimed" or not antecedents(mark, draft.clause, friends, post))
    )


def _aims_at(mark: Mark, draft: Draft, candidates: list[str], post: Post) -> list[Aim]:
    assert draft.action
    context, author = post.context, post.context.scene.author
    if mark.kind == "name":
        return _aims_at_name(mark, draft, candidates, post)
    if mark.has(Role.SELF, Role.ME, Role.I):
        return [Aim((author,))] if context.fits(draft.action, author) else []
    if mark.has(Role.EVERYONE):  # «всех, кроме шамана»
        return [Aim((name,)) for name in candidates] if draft.spared else [Aim((EVERYONE,))]
    others = _of_its_side(draft, [name for name in candidates if name != author], post)
    if described := described_by(mark, draft.clause, others, context):
        return [_one_of(described)]
    if mark.has(Role.SOMEONE):
        return [_one_of(candidates)]
    if not mark.has(*PRONOUNS):
        is_lone_foe = len(candidates) == 1 and context.figures[candidates[0]].foe and not mark.token.capital
        return [Aim(tuple(candidates), None if is_lone_foe else "unknown-name", post.typed(mark))]
    found = antecedents(mark, draft.clause, others, post)
    near = nearest([context.figures[name] for name in others]) if mark.has(Role.BOTH) else []
    if mark.has(Role.THEM) and (pair := next((pair for pair in (found, others, near) if len(pair) == 2), [])):
        return [Aim((name,)) for name in pair]
    if not found and context.actions[draft.action].aim == "friend":
        others = of_its_gender(mark, others, context) or others
    left_to_rules = not found and len(others) > 1 and context.actions[draft.action].unaimed == "allow"
    return [_UNAIMED if left_to_rules else _one_of(found or others)]


def _of_its_side(draft: Draft, names: list[str], post: Post) -> list[str]:
    """A spell may go to anyone, but «самый раненый» is a foe for a bolt and a friend for a cure."""
    purposes = {post.context.scene.purposes.get(thing, "other") for thing in draft.things}
    if len(purposes) != 1 or "other" in purposes:
        return names
    return [name for name in names if post.context.figures[name].foe == ("attack" in purposes)]


def _aims_at_name(mark: Mark, draft: Draft, candidates: list[str], post: Post) -> list[Aim]:
    assert draft.action
    context = post.context
    fitting = [name for name in mark.names if context.fits(draft.action, name)]
    if not (fitting or context.explicit):
        return [Aim(tuple(candidates), "wrong-side", mark.names[0])]
    names = [name for name in fitting if context.figures[name].standing] or fitting or list(mark.names)
    if draft.clause.has(Role.EVERYONE, Role.THEM) and not mark.word.can_be("sing"):
        return [Aim((name,)) for name in names]
    words = draft.clause.marks if names[1:] else []  # «раненого гоблина», among twins
    described = (described_by(word, draft.clause, names, context) for word in words)
    return [_one_of(next(filter(None, described), names))]


def _friend_by_default(draft: Draft, candidates: list[str], post: Post) -> Aim:
    """«Бегу к Маше и перевязываю» tends her, «защищаюсь» the author; a bare «прикрываю» is asked about."""
    assert draft.action
    context, head, clause = post.context, draft.head, draft.clause
    author, grammar = context.scene.author, context.actions[draft.action]
    others = [name for name in candidates if name != author]
    meant = [] if clause.has(Role.SELF) else _hinted(draft, others, post) or _stood_for(draft, others, post)
    if not meant and any(is_epithet(mark, clause) and not mark.preposition for mark in clause.marks[1:][-1:]):
        meant = others  # «лечу обожжённого»
    if draft.strength == "self" or (clause.has(Role.OWN) and not (draft.spared or meant)):
        return Aim((author,))
    is_verb = head is not None and head.form != Form.NOUN and not head.phrase
    tends = draft.action in context.peaceful and any(mark.form in VERBS for mark in clause.marks)
    mentions = named_before(clause.marks[-1].end if tends else draft.start, others, post)
    if mentions and (is_verb or tends) and mentions[0][1].sentence is clause.sentence:
        return _one_of(mentions[0][0])
    if meant or (mentions and tends):
        return _one_of(meant or [*mentions[0][0], author])
    named = [name for mark in clause.sentence.marks for name in mark.names if name in others]
    if named and grammar.by_own_words:
        return _one_of([*dict.fromkeys(named)])  # «молюсь об Артёме»
    health = {name: context.figures[name].health for name in [author, *others]}
    wounded = [name for name, hp in health.items() if hp is None or hp[0] < hp[1]]
    if wounded and author not in wounded and context.root(draft.action) == "heal":
        return _one_of(wounded)
    lacks_object = is_verb and head is clause.marks[-1] and head.word.can_be("tran") and not context.explicit
    if grammar.unaimed == "self" and not (draft.spared or lacks_object):
        return Aim((author,))
    return _UNAIMED if grammar.unaimed == "allow" else _one_of(candidates)


def _stood_for(draft: Draft, friends: list[str], post: Post) -> list[str]:
    """«заткнул рану у него в плече», «поднял щит над её головой». In a defence «его» is often the foe."""
    context = post.context
    heals = context.root(draft.action or "") == "heal"
    foes = {
        Role.HER if context.is_feminine(foe.name) else Role.HIM for foe in context.scene.figures if foe.foe
    }
    clauses = (clause for clause in draft.clause.sentence.clauses if clause.doer != Doer.OTHER)
    marks = [mark for clause in clauses for mark in stand_ins(clause)]
    marks = [mark for mark in marks if heals or mark.has(Role.FRIENDS, *({Role.HIM, Role.HER} - foes))]
    return [name for name in friends if any(name in of_its_gender(mark, friends, context) for mark in marks)]


def _foe_by_default(draft: Draft, carried: str | None, candidates: list[str], post: Post) -> Aim:
    """The foe of its sentence, of the order before, of the last round if it says «снова», or of the post."""
    assert draft.action
    context, grammar = post.context, post.context.actions[draft.action]
    candidates = _of_its_side(draft, candidates, post)
    mentions = named_before(draft.start, candidates, post)
    if mentions and mentions[0][1].sentence is draft.clause.sentence:
        return _one_of(mentions[0][0])
    if hinted := _hinted(draft, candidates, post):
        return _one_of(hinted)
    if carried in candidates:
        return Aim((carried,))
    if draft.clause.has(Role.REPEATS) and (again := last_targets(candidates, context)):
        return _one_of(again)
    told = {name for names, part in mentions if not is_put_off(part, draft.clause, post) for name in names}
    if len(told) == 1 and grammar.aim == "foe":
        return _one_of([*told])
    return _UNAIMED if grammar.unaimed == "allow" else _one_of(candidates)


def _hinted(draft: Draft, candidates: list[str], post: Post) -> list[str]:
    """By what the move is aimed at: «залп по фрегату», «пулю в баллон», «лечу щою»."""
    clause, figures = draft.clause, [post.context.figures[name] for name in candidates]
    marks = [
        mark
        for mark in clause.marks
        if mark.kind == "word"
        and not (mark.meanings or mark.aside or mark is clause.subject or is_instrument(mark))
        if not mark.has(Role.BODY)
        if mark.preposition or (mark.start > draft.start and not mark.has(Role.WEAPONS))
    ]
    slips = [name for mark in marks if len(mark.word.text) > 2 for name in misspelt(mark, candidates)]
    epithets = (
        described_by(mark, clause, candidates, post.context) for mark in marks if is_epithet(mark, clause)
    )
    return (
        next(filter(None, epithets), [])
        or pointed_at((mark.word for mark in marks), figures, TYPICAL)
        or slips[:1]
    )


def _one_of(names: list[str]) -> Aim:
    """With nobody to choose from, the rules will say what is wrong."""
    return Aim(tuple(names) or (None,), "target" if len(names) > 1 else None)

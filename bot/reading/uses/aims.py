"""At whom or where a use is aimed."""

from itertools import product, takewhile

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.mentions import is_stranger
from bot.reading.orders.references import antecedents, described_by
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.tokens import words_of
from bot.reading.uses import words
from bot.reading.uses.finding import Found
from engine.maps.places import Place
from engine.orders import EVERYONE, MOST_READINGS, USE, Order
from engine.scene import Usable

_TRAILING_CLAUSES = 4


def aiming_clauses(found: Found) -> list[Clause]:
    """The one with the verb, and those that only go on with its list: «в орка и шамана»."""
    last = found.clauses[-1]
    listed = takewhile(_only_aims, last.following(_TRAILING_CLAUSES))
    return [last, *listed]


def _only_aims(clause: Clause) -> bool:
    aims = any(mark.kind in ("name", "cell") or mark.has(Role.FOES, Role.EVERYONE) for mark in clause.marks)
    return (
        aims
        and clause.verb is None
        and all(mark.kind not in ("action", "thing", "count") for mark in clause.marks)
    )


def ways_to_aim(found: Found, usable: Usable, post: Post) -> list[list[Order]]:
    """One way, unless a name fits several. An order with no target is left to the rules."""
    blank = Order(action=USE, using=usable.name, count=found.count)
    marks = [(mark, clause) for clause in aiming_clauses(found) for mark in clause.marks if not mark.negated]
    if cell := next((mark.names[0] for mark, _ in marks if mark.kind == "cell"), None):
        return [[blank.model_copy(update={"cell": cell})]]
    served = any(mark.kind == "name" and mark.word.can_be("datv") and not mark.bare for mark, _ in marks)
    if usable.aim == "self" or (found.verb == words.CONSUMES and not served):
        return [[blank]]
    own = range(found.named.tokens[0].start, found.named.tokens[-1].end)
    aimed = [(mark, clause) for mark, clause in marks if mark is not clause.subject and mark.start not in own]
    fitting = _fitting(usable, post)
    slots = [slot for mark, clause in aimed for slot in _named_by(mark, clause, usable, fitting, post)]
    slots = slots or [slot for mark, clause in aimed for slot in _meant_by(mark, clause, fitting, post)][:1]
    if not slots and (scenery := _scenery_in(found, post)):
        return [[blank.model_copy(update={"cell": Place(relation="to", things=scenery).as_cell()})]]
    # One of the wrong side is passed on, for the rules to say why not.
    strays = (
        mark for mark, _ in aimed if mark.kind == "name" and mark.start > own.start and _is_aimed_at(mark)
    )
    if not slots and (stray := next(strays, None)):
        slots = [stray.names[:1]]
    ways = (dict.fromkeys(names) for names, _ in zip(product(*slots), range(MOST_READINGS), strict=False))
    return [[blank.model_copy(update={"target": name}) for name in way] or [blank] for way in ways]


def is_aimed_elsewhere(found: Found, usable: Usable) -> bool:
    """«в окно», «в скелета»: the post has a target, which is none that the table knows."""
    nouns = (mark for clause in aiming_clauses(found) for mark in clause.marks if mark.form == Form.NOUN)
    unknown = [
        mark for mark in nouns if mark.kind == "word" and not mark.roles and not words.kind_of(mark.token)
    ]
    led = any(mark.preposition and mark.preposition.has(Role.TOWARDS) for mark in unknown)
    return found.verb != words.CONSUMES and (any(map(is_stranger, unknown)) or (led and usable.aim == "foe"))


def _scenery_in(found: Found, post: Post) -> list[str]:
    """«катит гранату к колонне»: `places` knows only the commonest verbs of throwing."""
    labels = post.context.scene.scenery or ()
    led = (
        mark
        for mark in found.clauses[-1].marks
        if mark.preposition and mark.preposition.has(Role.TOWARDS, Role.LEADS_TO)
    )
    lemmas = {lemma for mark in led for lemma in mark.word.lemmas}
    return [label for label in labels if any(analyse(word).lemmas & lemmas for word in words_of(label))]


def _fitting(usable: Usable, post: Post) -> list[str]:
    standing = (figure for figure in post.context.scene.figures if figure.standing)
    return [figure.name for figure in standing if usable.aim is None or figure.foe == (usable.aim == "foe")]


def _is_aimed_at(mark: Mark) -> bool:
    led = mark.preposition is not None and mark.preposition.has(Role.TOWARDS)
    return led or (mark.preposition is None and not mark.word.is_likely("gent", "nomn"))


def _named_by(
    mark: Mark, clause: Clause, usable: Usable, fitting: list[str], post: Post
) -> list[tuple[str | None, ...]]:
    """For each target, who it may be. None is the user."""
    if mark.has(Role.SELF) and usable.aim != "foe" and not mark.aside:
        return [(None,)]
    names = [name for name in mark.names if name in fitting] if mark.kind == "name" else []
    if not names or (mark.aside and not usable.has_area and not _leads_to(mark)):
        return []
    if names[1:] and not mark.word.can_be("sing"):
        return [(name,) for name in names]
    described = (described_by(word, clause, names, post.context) for word in clause.marks)
    return [tuple(next(filter(None, described), names))]


def _leads_to(mark: Mark) -> bool:
    return mark.preposition is not None and mark.preposition.has(Role.LEADS_TO, Role.AGAINST, Role.BEHALF)


def _meant_by(mark: Mark, clause: Clause, fitting: list[str], post: Post) -> list[tuple[str | None, ...]]:
    """«её» with no preposition is likelier the grenade than its target."""
    others = [name for name in fitting if name != post.context.scene.author]
    crowd = mark.has(Role.FOES, Role.FRIENDS) and not mark.word.can_be("sing")
    if mark.has(Role.EVERYONE, Role.THEM) or crowd or words.kind_of(mark.token) == words.CROWDS:
        return [(EVERYONE,)]
    if mark.has(Role.HIM, Role.HER) and (
        mark.preposition or mark.word.can_be("Af-p") or mark.word.is_likely("datv")
    ):
        meant = antecedents(mark, clause, others, post) or others
    else:
        meant = described_by(mark, clause, others, post.context)
    return [tuple(meant)] if meant else []

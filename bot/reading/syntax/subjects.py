"""Who acts in each clause: the author or someone else."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import is_cyrillic
from bot.reading.lexicon.name_forms import KINDRED, is_feminine
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.text.passages import Zone

_REMEMBERED_PEOPLE = 6
_LONGEST_SUBJECT = 3  # marks
_TOOL_HINTS = ("attack", "shoot", "spell", "heal")


def find_doers(sentences: list[Sentence], context: ReadContext) -> None:
    people: list[tuple[Doer, Mark]] = []
    marks = [mark for sentence in sentences for mark in sentence.marks]
    is_named = any(mark.bare == (context.scene.author,) for mark in marks)
    speaks_as_i = not is_named and any(mark.form == Form.FIRST or mark.has(Role.I, Role.ME) for mark in marks)
    for sentence in sentences:
        if sentence.zone != Zone.STORY and not context.told:
            people = []
        _find_doers(sentence, people, speaks_as_i, context)
        del people[:-_REMEMBERED_PEOPLE]
        if not context.told:  # with nobody else to be, «он» is the author whom the story has named
            people[:0] = [
                (Doer.AUTHOR, mark) for mark in sentence.marks if mark.names == (context.scene.author,)
            ][:1]


def _find_doers(
    sentence: Sentence, people: list[tuple[Doer, Mark]], speaks_as_i: bool, context: ReadContext
) -> None:
    main: Clause | None = None  # the last main clause with a doer of its own
    for clause in sentence.clauses:
        _settle_english(clause)
        clause.subject = _subject(clause, context) or (_lone_i(clause) if main else _parted_subject(clause))
        if context.explicit:
            continue
        if clause.subject and not clause.tells(Form.FIRST, Form.SECOND):
            clause.doer, clause.agent = _doer_of(clause.subject, clause, people, context), clause.subject
            is_his = _is_led_by(clause.subject, clause, Role.HIM, Role.HER, Role.THEM)
            is_means = _is_means(clause.subject, clause, context)
            if speaks_as_i and clause.doer == Doer.LIKELY_AUTHOR and (is_his or not is_means):
                clause.doer = Doer.OTHER
            if (
                clause.subject.kind == "name"
                or clause.subject.word.is_likely("anim")
                or clause.subject.has(Role.I)
            ):
                people.append((clause.doer, clause.subject))
        elif main and _goes_on(clause, main):
            clause.doer, clause.agent = main.doer, main.agent
        else:
            clause.doer = _unnamed_doer(clause, people, context)
        if (clause.subject or clause.tells(Form.FIRST, Form.THIRD, Form.PAST)) and not _is_dependent(clause):
            for gerund in sentence.clauses[: clause.place] if main is None else ():
                if _has_gerund(gerund) and not gerund.verb:
                    gerund.doer, gerund.agent = clause.doer, clause.agent
            main = clause


def _is_dependent(clause: Clause) -> bool:
    return clause.opens_with(Role.SUBORDINATORS, Role.CONDITIONS, Role.PURPOSES)


def _has_gerund(clause: Clause) -> bool:
    return any(mark.form == Form.GERUND for mark in clause.marks)


def _goes_on(clause: Clause, main: Clause) -> bool:
    """«Кораг встал и ударил, рыча»: a verb with no subject shares the one before, if their genders agree."""
    if clause.verb is None:
        return any(mark.form in VERBS for mark in clause.marks)
    genders = {
        verb.word.is_likely("femn")
        for verb in (clause.verb, main.verb)
        if verb and verb.word.is_likely("masc", "femn")
    }
    return clause.tells(Form.THIRD, Form.PAST) and len(genders) < 2 and not _is_spent(clause)


def _is_spent(clause: Clause) -> bool:
    """«два уходят в гоблина»"""
    return clause.verb is not None and clause.verb.has(Role.GOES) and any(mark.count for mark in clause.marks)


def _unnamed_doer(clause: Clause, people: list[tuple[Doer, Mark]], context: ReadContext) -> Doer:
    verb, unnamed = clause.verb, Doer.OTHER if context.told else Doer.AUTHOR
    if verb is None or verb.form == Form.FIRST or _is_spent(clause):
        return unnamed
    if verb.form == Form.SECOND:
        called = any(part.marks and part.marks[0].bare for part in clause.sentence.clauses)
        return Doer.OTHER if called else Doer.CREW
    if verb.word.is_likely("plur", "neut") and not verb.has(Role.INTENDS):
        return Doer.CREW if clause.has(Role.URGES, Role.FOES) else Doer.OTHER  # «пусть заряжают»
    if clause.before and clause.before.has(Role.OTHERS) and not clause.before.verb:
        return Doer.OTHER  # «ну ты и врезал»
    feminine = verb.word.is_likely("femn") if verb.form == Form.PAST else None
    return _last_person(people, feminine, context, by_verb=True) or unnamed


def _settle_english(clause: Clause) -> None:
    """English words have no endings to go by, so an action after its subject is taken for a verb."""
    first = clause.sentence.clauses[0].marks[:1]
    subject = first[0] if first and first[0].has(Role.I) and clause.opens_with(Role.JOINERS) else None
    leading = next((mark for mark in clause.marks if not mark.has(Role.FILLERS)), None)
    for mark in clause.marks:
        if (
            mark.kind == "action"
            and subject
            and not is_cyrillic(mark.token.text)
            and mark.token.text.isalpha()
        ):
            mark.form = Form.FIRST if subject.has(Role.I) else Form.THIRD
            return
        if mark.has(Role.I, Role.HE, Role.SHE, Role.OTHERS) or (
            mark.kind == "name" and not mark.preposition and clause.verb is None and mark is leading
        ):
            subject = mark if clause.verb is None else None
        elif mark.kind != "word" or not mark.roles:
            subject = subject if mark.word.text.endswith("ly") else None


def _subject(clause: Clause, context: ReadContext) -> Mark | None:
    verb = clause.verb
    if verb is None:
        return clause.marks[0] if _is_described(clause.marks[:3], context) else None
    if verb.form in (Form.FIRST, Form.SECOND):
        return None
    free = [mark for mark in clause.marks if mark.preposition is None and mark is not verb]
    for mark in free:
        if _is_several(mark, verb, clause):
            mark.bare = mark.names
        if mark.has(Role.I, Role.HE, Role.SHE) or (mark.bare and mark.start < verb.start):
            return mark
    if context.explicit:
        return None
    for mark in free:
        if _is_owner(mark, verb, clause):
            continue
        if mark.has(Role.OTHERS) or (mark.bare and _declines(mark)) or _is_subject_noun(mark, verb):
            return mark
    return None


def _is_owner(name: Mark, verb: Mark, clause: Clause) -> bool:
    """In «опустил топор на хребет крысы» the name only looks like a plural subject."""
    at = clause.marks.index(name)
    after_noun = at > 0 and clause.marks[at - 1].form == Form.NOUN
    return name.kind == "name" and after_noun and name.word.can_be("gent") and not verb.word.is_likely("plur")


def _lone_i(clause: Clause) -> Mark | None:
    """«Он прыгнул, и я, извернувшись, ткнул…»"""
    lone = clause.verb is None and not clause.sentence.terse and clause.following(1)
    return next((mark for mark in clause.marks if lone and mark.has(Role.I)), None)


def _parted_subject(clause: Clause) -> Mark | None:
    """«Кораг, рыча, рубит гоблина»"""
    if not 0 < len(clause.marks) <= _LONGEST_SUBJECT or any(
        mark.form in VERBS or mark.count for mark in clause.marks
    ):
        return None
    at = clause.sentence.clauses.index(clause)
    ahead = (part for part in clause.sentence.clauses[at + 2 : at + 6] if part.verb and not part.opener)
    verb = next((part.verb for part in ahead), None)
    noun = clause.marks[-1]
    if verb is None or verb.form not in (Form.THIRD, Form.PAST) or noun.preposition:
        return None
    is_thing = noun.kind == "word" and noun.word.is_likely("inan") and noun.word.is_likely("nomn")
    return noun if noun.bare or is_thing or noun.has(Role.HE, Role.SHE) else None


def _is_several(name: Mark, verb: Mark, clause: Clause) -> bool:
    """«скелеты бросаются», «оба скелета бьют»"""
    if (
        name.kind != "name"
        or len(name.names) < 2
        or name.start > verb.start
        or not verb.word.is_likely("plur")
    ):
        return False
    counted = any(meaning.kind == "number" for meaning in clause.marks[0].meanings)
    return counted or name.word.can_be("nomn", "plur")


def _is_described(marks: list[Mark], context: ReadContext) -> bool:
    """A name is a subject with no verb too: «Ли Вэй пас», «Маша в защите»."""
    if len(marks) < 2 or not marks[0].bare or marks[0].preposition or context.explicit:
        return False
    said = marks[-1] if marks[1].is_preposition else marks[1]
    aimless = all(
        context.actions[meaning.id].aim == "none" for meaning in said.meanings if said.kind == "action"
    )
    return said.kind == "action" and (
        aimless or (said.preposition is not None and not said.word.can_be("accs"))
    )


def _declines(name: Mark) -> bool:
    """A name like Томми after the verb is its object, for all that its form can tell."""
    word = name.word
    return (
        is_cyrillic(word.text) and not word.is_likely("Fixd") and not (word.known and word.is_likely("inan"))
    )


def _is_subject_noun(mark: Mark, verb: Mark) -> bool:
    if (
        mark.form != Form.NOUN
        or mark.kind not in ("word", "action", "thing")
        or not mark.word.is_noun_in("nomn")
    ):
        return False
    takes_object = verb.word.can_be("tran") or verb.has(Role.INTENDS)
    if mark.word.is_noun_in("accs", "gent") and mark.start > verb.start and takes_object:
        return False
    return mark.word.can_be("nomn", "plur" if verb.word.is_likely("plur") else "sing")


def _doer_of(subject: Mark, clause: Clause, people: list[tuple[Doer, Mark]], context: ReadContext) -> Doer:
    author = context.scene.author
    if subject.kind == "name":
        if subject.bare == (author,) or (
            author in subject.bare and clause.verb and clause.verb.word.is_likely("plur")
        ):
            return Doer.AUTHOR
        if subject.closeness == KINDRED and not (context.told or context.figures[subject.names[0]].foe):
            return Doer.LIKELY_AUTHOR
        return (
            Doer.CREW
            if all(
                not context.figures[name].played and not context.figures[name].foe for name in subject.bare
            )
            else Doer.OTHER
        )
    if subject.has(Role.HE, Role.SHE):
        feminine = subject.has(Role.SHE)
        doer = _last_person(people, feminine, context)
        if doer is None:
            return (
                Doer.OTHER
                if context.told or context.is_feminine(author) is (not feminine)
                else Doer.LIKELY_AUTHOR
            )
        return doer
    if context.told:
        return Doer.OTHER
    if subject.has(Role.I):
        return Doer.AUTHOR
    if subject.has(Role.CREW):
        return Doer.CREW
    if _is_means(subject, clause, context):
        return Doer.OTHER if _has_another_owner(subject, clause, context) else Doer.LIKELY_AUTHOR
    # «дед мой» and «бабка Агафья» are somebody else.
    beside = [*clause.after(subject)[:1], *filter(None, [clause.before_mark(subject)])]
    is_known = any(
        mark.has(Role.MY) or (mark.kind == "word" and mark.word.is_likely("Name")) for mark in beside
    )
    return Doer.LIKELY_AUTHOR if _may_be_epithet(subject, context) and not is_known else Doer.OTHER


def is_tool(noun: Mark) -> bool:
    """A weapon, a shot or a spell: it acts for whoever wields it."""
    return noun.kind == "thing" or noun.has(Role.WEAPONS) or not noun.hints.isdisjoint(_TOOL_HINTS)


def _is_means(subject: Mark, clause: Clause, context: ReadContext) -> bool:
    """«клинок», «палец», «моя тень», or any thing that goes for a foe: «свет нисходит на некроманта»."""
    if is_tool(subject) or subject.has(Role.BODY):
        return True
    foes = (mark for mark in clause.marks if mark.kind == "name" and context.figures[mark.names[0]].foe)
    goes_for_one = any(not _is_owner(foe, subject, clause) and not foe.bare for foe in foes)
    return subject.word.is_likely("inan") and (goes_for_one or _is_led_by(subject, clause, Role.MY))


def _is_led_by(noun: Mark, clause: Clause, *roles: Role) -> bool:
    before = clause.before_mark(noun)
    return before is not None and before.has(*roles)


def _has_another_owner(noun: Mark, clause: Clause, context: ReadContext) -> bool:
    """«топор гоблина», «топор врага», «топор бьёт меня»"""
    owners = (mark for mark in clause.after(noun)[:1] if mark.word.can_be("gent") and not mark.preposition)
    owned = any(
        mark.has(Role.FOES) or (mark.kind == "name" and context.scene.author not in mark.names)
        for mark in owners
    )
    feminine = context.is_feminine(context.scene.author)
    is_others = feminine is not None and _is_led_by(noun, clause, Role.HIM if feminine else Role.HER)
    return owned or is_others or any(mark.has(Role.ME) and not mark.aside for mark in clause.marks)


def _may_be_epithet(noun: Mark, context: ReadContext) -> bool:
    """«наёмник», «эльфийка»: a person whom nobody at the table is called."""
    word = noun.word
    is_person = (
        (word.is_likely("anim") or not word.known)
        and word.is_likely("sing")
        and not noun.has(Role.FOES, Role.OTHERS)
    )
    agrees = context.is_feminine(context.scene.author) is not False or not word.is_likely("femn")
    return noun.has(Role.WE) or (
        is_person and (agrees or word.is_likely("ms-f")) and not word.is_likely("Name")
    )


def _last_person(
    people: list[tuple[Doer, Mark]], feminine: bool | None, context: ReadContext, *, by_verb: bool = False
) -> Doer | None:
    for doer, mark in reversed(people):
        if mark.has(Role.I):
            if feminine is None or by_verb:
                return doer
        elif feminine is None or is_feminine(mark.names[0] if mark.names else mark.token.text) in (
            None,
            feminine,
        ):
            # After a foe «он» may yet be the author: foes do not strike their own.
            after_foe = not context.told and any(context.figures[name].foe for name in mark.bare)
            return Doer.LIKELY_AUTHOR if after_foe else doer
    return None

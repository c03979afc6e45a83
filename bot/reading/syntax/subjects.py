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
        clause.subject = subject = _subject(clause, context) or (None if main else _parted_subject(clause))
        if context.explicit:
            continue
        if subject and not clause.tells(Form.FIRST):
            clause.doer, clause.agent = _doer_of(subject, clause, people, context), subject
            is_his = (lead := clause.before_mark(subject)) is not None and lead.has(Role.HIM, Role.HER)
            if (
                speaks_as_i
                and clause.doer == Doer.LIKELY_AUTHOR
                and (is_his or not _is_means(subject, clause, context))
            ):
                clause.doer = Doer.OTHER
            if subject.kind == "name" or subject.word.is_likely("anim") or subject.has(Role.I):
                people.append((clause.doer, subject))
        elif main and _goes_on(clause, main):
            clause.doer, clause.agent = main.doer, main.agent
        else:
            clause.doer = _unnamed_doer(clause, people, context)
        if subject or clause.tells(Form.FIRST, Form.THIRD, Form.PAST):
            if clause.opens_with(Role.SUBORDINATORS, Role.CONDITIONS, Role.PURPOSES):
                continue
            for gerund in sentence.clauses[: clause.place] if main is None else ():
                if any(mark.form == Form.GERUND for mark in gerund.marks):
                    gerund.doer, gerund.agent = clause.doer, clause.agent
            main = clause


def _goes_on(clause: Clause, main: Clause) -> bool:
    """«Кораг встал и ударил, рыча»: a verb with no subject shares the one before, if their genders agree."""
    if clause.verb is None:
        return any(mark.form in VERBS for mark in clause.marks)
    verbs = (verb.word for verb in (clause.verb, main.verb) if verb)
    genders = {verb.is_likely("femn") for verb in verbs if verb.is_likely("masc", "femn")}
    return clause.tells(Form.THIRD, Form.PAST) and len(genders) < 2


def _unnamed_doer(clause: Clause, people: list[tuple[Doer, Mark]], context: ReadContext) -> Doer:
    verb, unnamed = clause.verb, Doer.OTHER if context.told else Doer.AUTHOR
    if verb is None or verb.form == Form.FIRST or verb.has(Role.GOES):  # «два уходят в гоблина»
        return unnamed
    if verb.form == Form.SECOND:
        called = any(part.marks and part.marks[0].bare for part in clause.sentence.clauses)
        return Doer.OTHER if called else Doer.CREW
    if verb.word.is_likely("plur", "neut") and not verb.has(Role.INTENDS):
        return Doer.OTHER
    if clause.before and clause.before.has(Role.OTHERS):
        return Doer.OTHER  # «ну ты и врезал»
    feminine = verb.word.is_likely("femn") if verb.form == Form.PAST else None
    return _last_person(people, feminine, context) or unnamed


def _settle_english(clause: Clause) -> None:
    """English words have no endings to go by, so an action after its subject is taken for a verb."""
    for at, action in enumerate(clause.marks):
        if action.kind == "action" and action.token.text.isascii():
            lead = clause.marks[:at] or clause.sentence.marks[: clause.opens_with(Role.JOINERS)]
            if any(mark.has(Role.I) for mark in lead) and all(mark.roles for mark in lead):
                action.form = Form.FIRST
            elif at and (lead[-1].kind == "name" or lead[-1].has(Role.HE, Role.SHE, Role.OTHERS)):
                action.form = Form.THIRD
            return


def _subject(clause: Clause, context: ReadContext) -> Mark | None:
    verb = clause.verb
    if verb is None:
        return clause.marks[0] if _is_described(clause.marks[:2], context) else None
    if verb.form in (Form.FIRST, Form.SECOND):
        return None
    free = [mark for mark in clause.marks if mark.preposition is None and mark is not verb]
    for mark in (mark for mark in free if mark.start < verb.start):
        if mark.kind == "name" and mark.names[1:] and verb.word.is_likely("plur"):
            mark.bare = mark.names  # «скелеты бросаются»
    for mark in free:
        if mark.has(Role.I, Role.HE, Role.SHE) or (mark.bare and mark.start < verb.start):
            return mark
    for mark in () if context.explicit else free:
        # A name like Томми after the verb is its object, for all that its form can tell.
        declines = is_cyrillic(mark.word.text) and not mark.word.is_likely("Fixd")
        is_named = mark.bare and declines and not _is_owner(mark, clause)
        if is_named or mark.has(Role.OTHERS) or _is_subject_noun(mark, verb):
            return mark
    return None


def _is_owner(name: Mark, clause: Clause) -> bool:
    """In «опустил топор на хребет крысы» the name only looks like a plural subject."""
    before = clause.before_mark(name)
    return before is not None and before.form == Form.NOUN and name.word.can_be("gent")


def _parted_subject(clause: Clause) -> Mark | None:
    """«Кораг, рыча, рубит гоблина»"""
    if not 0 < len(clause.marks) <= _LONGEST_SUBJECT or any(mark.form in VERBS for mark in clause.marks):
        return None
    noun = clause.marks[-1]
    is_thing = noun.word.is_likely("inan") and noun.word.is_likely("nomn")
    is_told = any(part.tells(Form.THIRD, Form.PAST) and not part.opener for part in clause.following(5)[1:])
    return noun if is_told and (noun.bare or is_thing or noun.has(Role.HE, Role.SHE)) else None


def _is_described(marks: list[Mark], context: ReadContext) -> bool:
    """A name is a subject with no verb too: «Ли Вэй пас»."""
    if len(marks) < 2 or not marks[0].bare or marks[1].kind != "action" or context.explicit:
        return False
    return all(context.actions[meaning.id].aim == "none" for meaning in marks[1].meanings)


def _is_subject_noun(mark: Mark, verb: Mark) -> bool:
    if mark.form != Form.NOUN or mark.kind == "name" or not mark.word.is_noun_in("nomn"):
        return False
    takes_object = verb.word.can_be("tran") or verb.has(Role.INTENDS)
    if mark.word.is_noun_in("accs", "gent") and mark.start > verb.start and takes_object:
        return False
    return mark.word.can_be("nomn", "plur" if verb.word.is_likely("plur") else "sing")


def _doer_of(subject: Mark, clause: Clause, people: list[tuple[Doer, Mark]], context: ReadContext) -> Doer:
    author, figures = context.scene.author, [context.figures[name] for name in subject.bare]
    if subject.kind == "name":
        if author in subject.bare and (
            len(figures) == 1 or (clause.verb and clause.verb.word.is_likely("plur"))
        ):
            return Doer.AUTHOR
        if subject.closeness == KINDRED and not (context.told or context.figures[subject.names[0]].foe):
            return Doer.LIKELY_AUTHOR
        return Doer.OTHER if any(figure.played or figure.foe for figure in figures) else Doer.CREW
    if subject.has(Role.HE, Role.SHE):
        feminine = subject.has(Role.SHE)
        is_another = context.told or context.is_feminine(author) is (not feminine)
        return _last_person(people, feminine, context) or (Doer.OTHER if is_another else Doer.LIKELY_AUTHOR)
    if context.told:
        return Doer.OTHER
    if subject.has(Role.I, Role.CREW):
        return Doer.AUTHOR if subject.has(Role.I) else Doer.CREW
    if _is_means(subject, clause, context):
        return Doer.OTHER if _has_another_owner(subject, clause, context) else Doer.LIKELY_AUTHOR
    return Doer.LIKELY_AUTHOR if _may_be_epithet(subject, context) else Doer.OTHER


def is_tool(noun: Mark) -> bool:
    """A weapon, a shot or a spell: it acts for whoever wields it."""
    return noun.kind == "thing" or noun.has(Role.WEAPONS) or not noun.hints.isdisjoint(_TOOL_HINTS)


def _is_means(subject: Mark, clause: Clause, context: ReadContext) -> bool:
    """«клинок», «палец», or any thing that goes for a foe: «свет нисходит на некроманта»."""
    foes = (mark for mark in clause.marks if mark.kind == "name" and context.figures[mark.names[0]].foe)
    goes_for_one = subject.word.is_likely("inan") and any(not _is_owner(foe, clause) for foe in foes)
    return goes_for_one or is_tool(subject) or subject.has(Role.BODY)


def _has_another_owner(noun: Mark, clause: Clause, context: ReadContext) -> bool:
    """«топор гоблина», «топор бьёт меня»"""
    owners = (mark for mark in clause.after(noun)[:1] if mark.kind == "name" and mark.word.can_be("gent"))
    return clause.has(Role.ME) or any(context.scene.author not in mark.names for mark in owners)


def _may_be_epithet(noun: Mark, context: ReadContext) -> bool:
    """«наёмник», «эльфийка»: a person whom nobody at the table is called."""
    word = noun.word
    is_person = (word.is_likely("anim") or not word.known) and not word.is_likely("plur", "Name")
    agrees = context.is_feminine(context.scene.author) is not False or not word.is_likely("femn")
    return noun.has(Role.WE) or (is_person and agrees and not noun.has(Role.FOES, Role.OTHERS))


def _last_person(people: list[tuple[Doer, Mark]], feminine: bool | None, context: ReadContext) -> Doer | None:
    for doer, mark in reversed(people):
        if feminine is None or is_feminine((*mark.names, mark.token.text)[0]) in (None, feminine):
            # After a foe «он» may yet be the author: foes do not strike their own.
            after_foe = not context.told and any(context.figures[name].foe for name in mark.bare)
            return Doer.LIKELY_AUTHOR if after_foe else doer
    return None

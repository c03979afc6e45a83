"""Who acts in each clause: the author or someone else."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import is_cyrillic
from bot.reading.lexicon.name_forms import is_feminine
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.text.passages import Zone

_REMEMBERED_PEOPLE = 6
_LONGEST_SUBJECT = 3  # marks


def find_doers(sentences: list[Sentence], context: ReadContext) -> None:
    people: list[tuple[Doer, Mark]] = []
    for sentence in sentences:
        if sentence.zone != Zone.STORY and not context.told:
            people = []
        _find_doers(sentence, people, context)
        del people[:-_REMEMBERED_PEOPLE]
        if not context.told:  # with nobody else to be, «он» is the author whom the story has named
            marks = (mark for clause in sentence.clauses for mark in clause.marks)
            people[:0] = [(Doer.AUTHOR, mark) for mark in marks if mark.names == (context.scene.author,)][:1]


def _find_doers(sentence: Sentence, people: list[tuple[Doer, Mark]], context: ReadContext) -> None:
    unnamed = Doer.OTHER if context.told else Doer.AUTHOR
    carried: Doer | None = None
    waiting: list[Clause] = []
    for clause in sentence.clauses:
        _settle_english(clause)
        verb = clause.verb
        subject = clause.subject = _subject(clause, context)
        if context.explicit:
            continue
        if carried is None and not subject and (parted := _parted_subject(clause)):
            subject = clause.subject = parted
        if verb and verb.form == Form.FIRST:
            clause.doer = unnamed
        elif verb and verb.form == Form.SECOND:
            clause.doer = (
                Doer.CREW
                if not any(each.marks and each.marks[0].bare for each in sentence.clauses)
                else Doer.OTHER
            )
            continue
        elif subject:
            clause.doer = _doer_of(subject, clause, people, context)
            if subject.kind == "name" or subject.word.is_likely("anim") or subject.has(Role.I):
                people.append((clause.doer, subject))
        elif verb and verb.has(Role.GOES) and any(mark.kind == "count" for mark in clause.marks):
            clause.doer, verb.kind = unnamed, "word"
            continue
        elif verb:
            impersonal = verb.word.is_likely("plur", "neut") and not verb.has(Role.INTENDS)
            # «пусть заряжают», «орудия бьют по японцу»
            guns = verb.phrase and any(mark.preposition and mark.has(Role.FOES) for mark in clause.marks)
            nobody = (
                Doer.CREW if clause.has(Role.URGES) or guns or _aims_at_foe(clause, context) else Doer.OTHER
            )
            last = nobody if impersonal else _last_person(people, None, context) or unnamed
            clause.doer = carried or last
        else:
            # A gerund shares the doer of its sentence; a bare noun is the author's.
            leans = any(mark.form in VERBS for mark in clause.marks)
            clause.doer = (carried if leans else None) or unnamed
            if carried is None and any(mark.form == Form.GERUND for mark in clause.marks):
                waiting.append(clause)
            if clause.marks and clause.marks[-1].has(Role.OTHERS) and not clause.marks[-1].has(Role.FILLERS):
                carried = Doer.OTHER  # «ну ты и врезал»
            continue
        if not clause.opens_with(Role.SUBORDINATORS, Role.CONDITIONS, Role.PURPOSES):
            carried = clause.doer
            for each in waiting:
                each.doer = carried
            waiting = []


def _aims_at_foe(clause: Clause, context: ReadContext) -> bool:
    return any(
        mark.kind == "name" and mark.preposition and not mark.aside and context.figures[mark.names[0]].foe
        for mark in clause.marks
    )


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


def _parted_subject(clause: Clause) -> Mark | None:
    """«Кораг, рыча, рубит гоблина»"""
    if not 0 < len(clause.marks) <= _LONGEST_SUBJECT or any(
        mark.form in VERBS or mark.count for mark in clause.marks
    ):
        return None
    at = clause.sentence.clauses.index(clause)
    ahead = (each for each in clause.sentence.clauses[at + 2 : at + 6] if each.verb and not each.opener)
    verb = next((each.verb for each in ahead), None)
    noun = clause.marks[-1]
    if verb is None or verb.form not in (Form.THIRD, Form.PAST) or noun.preposition:
        return None
    plain = noun.kind == "word" and noun.form == Form.NOUN and noun.word.is_likely("nomn") and not noun.roles
    return noun if noun.bare or plain or noun.has(Role.HE, Role.SHE) else None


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
    """A name is a subject with no verb too: «Артём готов…», «Ли Вэй пас», «Маша в защите»."""
    if len(marks) < 2 or not marks[0].bare or marks[0].preposition or context.explicit:
        return False
    said = marks[-1] if marks[1].is_preposition else marks[1]
    if said.kind != "action":
        return said.word.is_likely("ADJS") and said.has(Role.INTENDS)
    aimless = all(context.actions[each.id].aim == "none" for each in said.meanings)
    return aimless or (said.preposition is not None and not said.word.can_be("accs"))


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
        plural = clause.verb is not None and clause.verb.word.is_likely("plur")
        if subject.bare == (author,) or (author in subject.bare and plural):
            return Doer.AUTHOR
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
            return Doer.OTHER if context.told or is_feminine(author) is (not feminine) else Doer.LIKELY_AUTHOR
        return doer
    if context.told:
        return Doer.OTHER
    if subject.has(Role.I):
        return Doer.AUTHOR
    if subject.has(Role.CREW):
        return Doer.CREW
    owned = any(mark.has(Role.OWN) or author in mark.names for mark in clause.marks)
    in_hand = (
        clause is not clause.sentence.clauses[0] and clause.sentence.clauses[0].doer == Doer.AUTHOR
    ) or (_last_person(people, None, context) in (Doer.AUTHOR, Doer.LIKELY_AUTHOR))
    unowned = not any(mark.kind == "name" and mark.start == subject.end + 1 for mark in clause.marks)
    wielded = subject.has(Role.WEAPONS) and (owned or (in_hand and unowned))
    return Doer.LIKELY_AUTHOR if wielded or subject.has(Role.WE) else Doer.OTHER


def _last_person(people: list[tuple[Doer, Mark]], feminine: bool | None, context: ReadContext) -> Doer | None:
    for doer, mark in reversed(people):
        if mark.has(Role.I):
            if feminine is None:
                return doer
        elif feminine is None or is_feminine(mark.names[0] if mark.names else mark.token.text) in (
            None,
            feminine,
        ):
            # After a foe «он» may yet be the author: foes do not strike their own.
            after_foe = not context.told and any(context.figures[name].foe for name in mark.bare)
            return Doer.LIKELY_AUTHOR if after_foe else doer
    return None

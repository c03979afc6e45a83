"""Which clauses speak of this round, and who acts in each."""

from bot.reading.clauses import Clause, Doer, Sentence
from bot.reading.lexicon import VERBS, Form
from bot.reading.marks import Mark
from bot.reading.morphology import is_cyrillic
from bot.reading.passages import Zone
from bot.reading.setting import Setting
from bot.reading.spelling import is_feminine
from bot.reading.vocabulary import Role

_REMEMBERED_PEOPLE = 6


def judge(sentences: list[Sentence], setting: Setting) -> None:
    people: list[tuple[Doer, Mark]] = []
    remembering = False
    for sentence in sentences:
        if sentence.zone != Zone.STORY and not setting.told:
            people = []
        _find_doers(sentence, people, setting)
        del people[:-_REMEMBERED_PEOPLE]
        _mute_subordinates(sentence)
        if not setting.explicit:
            _mute_questions(sentence)
            remembering = _mute_other_times(sentence, remembering)


def _mute_subordinates(sentence: Sentence) -> None:
    """«Пока Кораг бьёт…», «если он жив…» and «чтобы…» declare nothing by themselves."""
    for before, clause in zip([None, *sentence.clauses], sentence.clauses, strict=False):
        decided = before is not None and before.verb is not None and before.verb.has(Role.INTENDS)
        own = clause.verb is not None and clause.verb.form == Form.FIRST
        urged = clause.has(Role.URGES) or (before is not None and before.has(Role.URGES) and not clause.sign)
        if own and urged and clause.verb and clause.verb.word.can_be("plur") and not clause.has(Role.I):
            clause.live = False  # «давайте убьём шамана»
        elif clause.opens_with(Role.PURPOSES):
            # «кричу Маше, чтобы лечила Корага» is a wish for someone else.
            wish = clause.verb is not None and clause.verb.form == Form.PAST and not clause.subject
            rule = any(each.has(Role.MODALS) for each in sentence.clauses if each is not clause)
            clause.purpose, clause.live = True, not (wish or (rule and before is None))
        elif clause.opens_with(Role.SUBORDINATORS):
            # «Пока» may be a mere "for now".
            clause.live = bool(
                clause.opener
                and clause.opener.has(Role.FILLERS)
                and (own or not clause.verb)
                and all(each is clause or not each.marks for each in sentence.clauses)
            ) or (own and decided)
        elif clause.opens_with(Role.CONDITIONS):
            clause.live = clause.opens_with(Role.OTHERWISE)
        elif before and not clause.sign and clause.opens_with(Role.JOINERS):
            clause.live, clause.purpose = before.live, before.purpose


def _mute_questions(sentence: Sentence) -> None:
    """Only what is stated before a question stands: «Бью гоблина, можно?»."""
    asking = next((at for at, clause in enumerate(sentence.clauses) if _asks(clause, sentence)), None)
    if asking is None and not sentence.question:
        return
    for at, clause in enumerate(sentence.clauses):
        stated = (
            asking is not None and at < asking and (clause.terse or clause.verb) and not _is_musing(sentence)
        )
        goes_on = (
            at > 0
            and not sentence.clauses[at - 1].live
            and clause.opens_with(Role.JOINERS)
            and not clause.sign
        )
        if not stated and (sentence.question or at == asking or goes_on):
            clause.live = False


def _asks(clause: Clause, sentence: Sentence) -> bool:
    if sentence.question:
        return clause.opens_with(Role.QUESTIONS, Role.TAGS) or clause.has(Role.QUESTIONS, Role.TAGS)
    return clause.has(Role.QUESTIONS) and not clause.opens_with(Role.SUBORDINATORS)


def _is_musing(sentence: Sentence) -> bool:
    return not sentence.roles.isdisjoint([Role.CONDITIONS, Role.CHOICES])


def _mute_other_times(sentence: Sentence, remembering: bool) -> bool:
    """Memories, thoughts, habits and plans. Returns whether a memory runs on into the next sentence."""
    elsewhere = False
    for at, clause in enumerate(sentence.clauses):
        verb = clause.verb
        past = verb is not None and verb.form == Form.PAST
        if clause.has(Role.NOW) or (
            verb
            and not past
            and clause.opens_with(Role.CONTRASTS, Role.JOINERS)
            and not _elsewhere_now(sentence, at)
        ):
            elsewhere = remembering = False
        if (
            clause.has(Role.TIMES_OTHER)
            and not clause.has(Role.NOW)
            and not clause.opens_with(Role.SUBORDINATORS)
        ):
            elsewhere = True
        elif elsewhere and verb and verb.form == Form.FIRST and sentence.clauses[at - 1].verb:
            elsewhere = _elsewhere_now(sentence, at)
        lasting = past and verb is not None and not verb.word.can_be("perf")
        if (
            elsewhere
            or (past and clause.has(Role.TIMES_PAST))
            or (past and clause.has(Role.I) and Role.OFFTOPIC in sentence.roles)
            or (past and clause.opens_with(Role.TIMES_PAST) and remembering)
            or (lasting and remembering)
        ):
            clause.live = False
        if verb and verb.has(Role.THINKS) and verb is clause.marks[0]:
            for thought in sentence.clauses[:at]:
                thought.live = False
        remembering = remembering or elsewhere or clause.has(Role.RECALLS)
    return remembering


def _elsewhere_now(sentence: Sentence, at: int) -> bool:
    """Whether the clause before tells of another time in this one's tense: «завтра бью и отступаю»."""
    before, clause = sentence.clauses[at - 1], sentence.clauses[at]
    same_tense = before.verb is not None and clause.verb is not None and before.verb.form == clause.verb.form
    return at > 0 and not before.live and same_tense and not clause.sign


def _find_doers(sentence: Sentence, people: list[tuple[Doer, Mark]], setting: Setting) -> None:
    unnamed = Doer.OTHER if setting.told else Doer.AUTHOR
    carried: Doer | None = None
    waiting: list[Clause] = []
    for clause in sentence.clauses:
        _settle_english(clause)
        verb = clause.verb
        subject = clause.subject = _subject(clause, setting)
        if setting.explicit:
            continue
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
            clause.doer = _doer_of(subject, clause, people, setting)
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
                Doer.CREW if clause.has(Role.URGES) or guns or _aims_at_foe(clause, setting) else Doer.OTHER
            )
            last = nobody if impersonal else _last_person(people, None, setting) or unnamed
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


def _aims_at_foe(clause: Clause, setting: Setting) -> bool:
    return any(
        mark.kind == "name" and mark.preposition and not mark.aside and setting.figures[mark.names[0]].foe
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


def _subject(clause: Clause, setting: Setting) -> Mark | None:
    verb = clause.verb
    if verb is None:
        return clause.marks[0] if _is_described(clause.marks[:3], setting) else None
    if verb.form in (Form.FIRST, Form.SECOND):
        return None
    free = [mark for mark in clause.marks if mark.preposition is None and mark is not verb]
    for mark in free:
        if mark.has(Role.I, Role.HE, Role.SHE) or (mark.bare and mark.start < verb.start):
            return mark
    if setting.explicit:
        return None
    for mark in free:
        if mark.has(Role.OTHERS) or (mark.bare and _declines(mark)) or _is_subject_noun(mark, verb):
            return mark
    return None


def _is_described(marks: list[Mark], setting: Setting) -> bool:
    """A name is a subject with no verb too: «Артём готов…», «Ли Вэй пас», «Маша в защите»."""
    if len(marks) < 2 or not marks[0].bare or marks[0].preposition or setting.explicit:
        return False
    said = marks[-1] if marks[1].is_preposition else marks[1]
    if said.kind != "action":
        return said.word.is_likely("ADJS") and said.has(Role.INTENDS)
    aimless = all(setting.actions[each.id].aim == "none" for each in said.meanings)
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


def _doer_of(subject: Mark, clause: Clause, people: list[tuple[Doer, Mark]], setting: Setting) -> Doer:
    author = setting.scene.author
    if subject.kind == "name":
        plural = clause.verb is not None and clause.verb.word.is_likely("plur")
        if subject.bare == (author,) or (author in subject.bare and plural):
            return Doer.AUTHOR
        return (
            Doer.CREW
            if all(
                not setting.figures[name].played and not setting.figures[name].foe for name in subject.bare
            )
            else Doer.OTHER
        )
    if subject.has(Role.HE, Role.SHE):
        feminine = subject.has(Role.SHE)
        doer = _last_person(people, feminine, setting)
        if doer is None:
            return Doer.OTHER if setting.told or is_feminine(author) is (not feminine) else Doer.LIKELY_AUTHOR
        return doer
    if setting.told:
        return Doer.OTHER
    if subject.has(Role.I):
        return Doer.AUTHOR
    if subject.has(Role.CREW):
        return Doer.CREW
    owned = any(mark.has(Role.OWN) or author in mark.names for mark in clause.marks)
    in_hand = (
        clause is not clause.sentence.clauses[0] and clause.sentence.clauses[0].doer == Doer.AUTHOR
    ) or (bool(people) and people[-1][0] == Doer.AUTHOR)
    unowned = not any(mark.kind == "name" and mark.start == subject.end + 1 for mark in clause.marks)
    wielded = subject.has(Role.WEAPONS) and (owned or (in_hand and unowned))
    return Doer.LIKELY_AUTHOR if wielded or subject.has(Role.WE) else Doer.OTHER


def _last_person(people: list[tuple[Doer, Mark]], feminine: bool | None, setting: Setting) -> Doer | None:
    for doer, mark in reversed(people):
        if mark.has(Role.I):
            if feminine is None:
                return doer
        elif feminine is None or is_feminine(mark.bare[0] if mark.bare else mark.token.text) in (
            None,
            feminine,
        ):
            # After a foe «он» may yet be the author: foes do not strike their own.
            after_foe = not setting.told and any(setting.figures[name].foe for name in mark.bare)
            return Doer.LIKELY_AUTHOR if after_foe else doer
    return None

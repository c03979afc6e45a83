"""Which words of a clause stand for the target of its action."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import kin_of
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark

PRONOUNS = (Role.HIM, Role.HER, Role.THEM, Role.YOU, Role.FOES, Role.FRIENDS)


def is_target(mark: Mark, clause: Clause, action: str | None, context: ReadContext) -> bool:
    if mark is clause.subject or mark.kind not in ("name", "word"):
        return False
    if mark.aside:
        return _is_led_to(mark, clause, action, context)
    if mark.kind == "name":
        return not _owns_the_subject(mark, clause)
    if not mark.roles:
        return mark.token.kind == "handle"
    if mark.has(Role.I):
        return clause.verb is None and clause.terse and len(clause.marks) > 1  # «Защита: Маша — 1, я — 1»
    if mark.has(Role.EACH):
        return not any(other.kind == "name" for other in clause.sentence.marks)
    stands_for_someone = mark.has(*PRONOUNS, Role.SELF, Role.ME, Role.EVERYONE, Role.SOMEONE)
    return (stands_for_someone and not _describes_a_thing(mark, clause)) or mark.token.kind == "handle"


def is_stranger(mark: Mark) -> bool:
    """Someone who is not at the table, in the place of a target: «стреляю в скелета»."""
    word = mark.word
    if mark.roles or mark.kind != "word" or mark.form != Form.NOUN or mark.aside or word.is_likely("ablt"):
        return False
    if not word.known:
        return mark.token.capital or mark.preposition is not None or bool(kin_of(word.lemma))
    return (word.is_likely("anim") or bool(kin_of(word.lemma))) and (
        mark.preposition is not None or word.is_noun_in("accs", "gent", "datv")
    )


def is_epithet(mark: Mark, clause: Clause) -> bool:
    """An adjective with no noun: «бью мохнатого»."""
    if mark.kind == "name" or mark.roles or mark.form not in (Form.ADJECTIVE, Form.PARTICIPLE):
        return False
    nouns = (noun for noun in clause.after(mark)[:1] if noun.form in (Form.NOUN, Form.ADJECTIVE))
    is_object = any(map(mark.word.can_be, ("accs", "datv"))) and not mark.word.is_likely("nomn")
    return is_object and all(noun.word.is_likely("ablt") for noun in nouns)


def is_possessive(mark: Mark, clause: Clause) -> bool:
    """«её обидчика» is somebody other than she."""
    owned = clause.after(mark)[:1] if mark.has(Role.HIM, Role.HER, Role.THEM) else []
    return mark.word.can_be("Apro") and any(
        noun.word.is_likely("anim") and not noun.word.is_likely("ablt", "nomn") for noun in owned
    )


def stand_ins(clause: Clause) -> list[Mark]:
    """The words that stand for somebody but its subject, without naming them: «ей», «напарника»."""
    others = (mark for mark in clause.marks if mark is not clause.subject and mark.kind == "word")
    return [
        mark for mark in others if mark.has(Role.HIM, Role.HER, Role.FRIENDS, Role.WE) or _is_person(mark)
    ]


def _is_person(mark: Mark) -> bool:
    return is_stranger(mark) or (
        mark.aside and mark.form == Form.NOUN and not mark.roles and mark.word.is_likely("anim")
    )


def _is_led_to(mark: Mark, clause: Clause, action: str | None, context: ReadContext) -> bool:
    """A bystander's preposition leads to the target of some actions: «иду к стражу», «щит для Маши»."""
    assert mark.preposition
    if action is None:
        return mark.has(Role.SELF) and mark.preposition.has(Role.BUYS)  # «один оставлю для себя»
    if mark.kind != "name" and not mark.has(*PRONOUNS, Role.SELF, Role.SOMEONE):
        return False
    grammar = context.actions[action]
    if grammar.aim == "friend":
        return mark.preposition.has(Role.BEHALF) and not mark.word.is_likely("ablt")
    return mark.preposition.has(Role.AGAINST) or (grammar.takes_cell and mark.preposition.has(Role.LEADS_TO))


def _owns_the_subject(name: Mark, clause: Clause) -> bool:
    """«меч Артёма рубит»"""
    subject = clause.subject
    return subject is not None and subject.end + 1 == name.start and name.word.can_be("gent")


def _describes_a_thing(mark: Mark, clause: Clause) -> bool:
    """«любой удар», «в его щит»; but «его щитом» and «в его плечо» say whom."""
    noun = next(iter(clause.after(mark)), None)
    if noun is None or noun.form != Form.NOUN or noun.kind == "name" or noun.has(Role.FOES, Role.FRIENDS):
        return False
    if mark.has(Role.HIM, Role.HER, Role.THEM):
        is_thing = mark.preposition is not None and not noun.has(Role.BODY, Role.WEAPONS)
        return is_thing or is_possessive(mark, clause)
    return mark.form == Form.ADJECTIVE and (mark.has(Role.EVERYONE) or not noun.word.is_likely("ablt"))

"""The reasons why a head declares nothing. One that no veto stops is plain, and the rules can record it."""

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, VERBS, Form
from bot.reading.orders.heads import Head
from bot.reading.orders.mentions import PRONOUNS, is_stranger
from bot.reading.repertoire import ROLL
from bot.reading.syntax.clauses import Clause, Doer, is_mechanical
from bot.reading.syntax.marks import Mark
from bot.reading.text.passages import Zone


def by_another(head: Head) -> bool:
    return head.clause.doer == Doer.OTHER or (head.clause.doer == Doer.CREW and not head.is_shared)


def muted(head: Head) -> bool:
    return not head.clause.live


def spoken(head: Head) -> bool:
    return head.clause.sentence.zone == Zone.SPEECH


def negated(head: Head) -> bool:
    """«не бью», «отступать не буду», «не намерен отступать»"""
    verb = head.clause.verb
    by_its_verb = verb is not None and verb.negated and (verb.kind == "word" or verb.start < head.mark.start)
    unwilling = head.mark.form == Form.INFINITIVE and any(
        mark.negated and mark.has(Role.INTENDS) for mark in head.clause.marks if mark.start < head.mark.start
    )
    return head.mark.negated or unwilling or (by_its_verb and not head.counted)


def only_talk(head: Head) -> bool:
    """«надо бить», «ударил бы», «хотел ударить»"""
    clause = _governing_clause(head)
    if clause.has(Role.WOULD):
        return not clause.has(Role.INTENDS)
    return clause.has(Role.WISHED) or (
        clause.has(Role.MODALS) and head.mark.form not in FINITE and not head.counted
    )


def ungoverned_infinitive(head: Head) -> bool:
    """«учусь стрелять», but not «пытаюсь ударить»."""
    clause = _governing_clause(head)
    if head.mark.form != Form.INFINITIVE or clause.verb is None:
        return False
    return not (clause.verb.has(Role.ORDERS, Role.SPENDS) or clause.has(Role.INTENDS))


def asked_of_another(head: Head) -> bool:
    """«приказываю Корагу атаковать», «Маша, лечи Корага»"""
    clause = _governing_clause(head)
    if head.is_shared or clause.verb is None:
        return False
    if clause.verb.form == Form.SECOND:
        return clause.doer == Doer.OTHER and head.mark.kind != "thing"
    told = (mark for mark in clause.marks if mark.names and mark.start < head.mark.start)
    orders = head.mark.form == Form.INFINITIVE and clause.verb.has(Role.ORDERS, Role.SPENDS)
    return orders and any(mark.word.can_be("datv") for mark in told)


def participle(head: Head) -> bool:
    return head.mark.form == Form.PARTICIPLE


def idle_noun(head: Head) -> bool:
    """«Удар» declares in a terse line, with a count, or after a verb like «наношу»."""
    clause, noun = head.clause, head.mark
    if noun.form != Form.NOUN or head.strength == "implied":
        return False
    before = clause.before_mark(noun)
    if noun.preposition and noun.aside and not noun.preposition.has(Role.LEADS_TO):
        return True
    is_owned = before and before.kind == "word" and before.form == Form.NOUN and not noun.word.can_be("nomn")
    if (
        before
        and not head.counted
        and (before.has(Role.THEM, Role.BEHALF) or (is_owned and noun.word.can_be("gent")))
    ):
        return True  # «их залп», «для торпед», «дистанция залпа»
    verbs = [mark for mark in clause.marks if mark.form in VERBS]
    if not verbs:
        return not (head.counted or clause.terse or head.named)
    listed = clause.terse and verbs[0].kind == "action" and not noun.has(Role.WEAPONS)
    used = any(verb.has(Role.USES, Role.SPENDS, Role.GOES) for verb in verbs)
    by_means = noun.word.is_likely("ablt") and head.named
    return noun is clause.subject or not (listed or used or by_means or (head.counted and noun.preposition))


def object_of_another_action(head: Head) -> bool:
    """«прикрываю отход» is no retreat, and in «парирую удар» the blow is the foe's."""
    before, root = head.clause.before_mark(head.mark), head.context.root
    if before is None or before.kind != "action" or before.form not in VERBS:
        return False
    is_blow = (
        root(head.action) == "attack" and head.mark.form == Form.NOUN and not head.mark.word.is_likely("ablt")
    )
    takers = head.context.objects_of(head.mark.token.text)
    others = (meaning.id for meaning in before.meanings if meaning.id != head.action)
    return any(action in takers or (is_blow and root(action) == "defend") for action in others)


def terse_word_in_story(head: Head) -> bool:
    """«щит» and «жду» declare only in a line of mechanics."""
    clause, sentence = head.clause, head.clause.sentence
    if head.strength != "terse" or (head.context.explicit and head.mark is clause.marks[0]):
        return False
    is_means = clause.verb is not None and head.mark.word.is_likely("ablt", "COMP")  # «отскакиваю подальше»
    others = (mark for mark in clause.marks if mark is not clause.subject)
    about_someone = any(mark.kind == "name" or mark.has(*PRONOUNS) for mark in others)
    is_aimless = head.grammar.aim == "none" and not head.is_shared
    in_line = sentence.zone == Zone.MECHANICS or head.counted or sentence.apart
    return is_means or (about_someone and is_aimless) or not (clause.terse and in_line)


def unaimed_everyday_verb(head: Head) -> bool:
    """«достаю» is a blow only with a target."""
    if head.strength != "aimed" or head.named or head.counted:
        return False
    if head.grammar.by_own_words and not (head.verb or head.mark.word.can_be("tran")):
        return False  # «помолилась», for a pack's «молиться»
    turned = any(mark.kind == "modifier" or _is_its_means(mark, head) for mark in head.clause.marks)
    pointed = head.grammar.aim != "none" or head.is_shared
    return not (turned or (pointed and head.targets) or (head.context.explicit and head.clause.terse))


def leads_to_another_action(head: Head) -> bool:
    """«ухожу в защиту»"""
    following = next((mark for mark in head.ahead if mark.kind in ("action", "name", "cell")), None)
    if head.strength not in ("aimed", "terse") or head.mark.form not in VERBS or following is None:
        return False
    is_noun = following.kind == "action" and following.form == Form.NOUN
    return is_noun and all(meaning.id != head.action for meaning in following.meanings)


def other_object(head: Head) -> bool:
    """«прикрываю глаза», «бью по столу», «отступаю к стене»: the verb is about something else."""
    if head.grammar.free_text or head.action == ROLL or (head.named and head.grammar.aim != "none"):
        return False
    if head.grammar.aim == "none" and head.grammar.by_own_words and not head.verb:
        return False  # «перезаряжаю револьвер»: a pack does not say what its verbs take
    nouns = [mark for mark in head.ahead if mark.kind == "word" and mark.form == Form.NOUN]
    things = [noun for noun in nouns[:1] if not _suits(noun, head)]
    if head.grammar.aim == "none" and head.action in head.context.with_objects:
        return bool(things) and not head.mark.phrase
    if head.targets or head.mark.phrase:
        return False
    aimed_at = head.grammar.aim == "foe" and not head.is_shared
    return any(not thing.preposition or (aimed_at and not thing.aside) for thing in things)


def wrong_side(head: Head) -> bool:
    """«бью Машу по плечу», «бью себя по лбу», «отступаю к Маше»"""
    if head.action in head.context.lexicon.alone:
        leads = (mark.preposition for mark in head.ahead if mark.kind == "name" or mark.has(*PRONOUNS))
        return not head.mark.phrase and any(lead and lead.has(Role.LEADS_TO) for lead in leads)
    if head.named or head.grammar.aim == "none" or head.strength == "self" or head.is_shared:
        return False
    misfit = any(mark.names for mark in head.targets) and head.mark.form != Form.NOUN and not head.mark.phrase
    meant = head.strength == "words" and (head.context.explicit or head.counted)
    at_self = head.grammar.aim == "foe" and any(mark.has(Role.SELF, Role.ME) for mark in head.targets)
    return (misfit and not meant) or (at_self and not head.counted)


def hits_the_author(head: Head) -> bool:
    """«саданул меня обухом»"""
    if head.grammar.aim != "foe" or head.named or head.clause.tells(Form.FIRST) or head.clause.has(Role.I):
        return False
    return any(mark.has(Role.ME) and not mark.aside for mark in head.ahead)


def imagined(head: Head) -> bool:
    """«представляю, как бью», «вспомнил, как бил»"""
    earlier = head.clause.sentence.clauses[: head.clause.place]
    return not head.clause.live and any(clause.has(Role.RECALLS) for clause in earlier)


def offtopic(head: Head) -> bool:
    """«на работе завал, убегаю» is no move; «на работе завал, пропускаю ход» is one."""
    roles = head.clause.roles if head.mark.phrase else head.clause.sentence.roles
    return Role.OFFTOPIC in roles and not (head.named or head.counted)


def only_implied(head: Head) -> bool:
    """The rules go without a listed verb only for a foe and a weapon: «охаживаю гоблина дубиной»."""
    if head.strength != "implied":
        return False
    clause = head.clause
    armed = any(mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") for mark in clause.marks)
    alone = not clause.has(Role.GESTURES) and not any(mark.kind == "action" for mark in clause.marks)
    return not (head.verb == "attack" and head.named and armed and alone)


def unpaid_deed(head: Head) -> bool:
    """An everyday act is a deed for the rules only if successes are spent on it."""
    return head.grammar.free_text and head.strength == "aimed" and not head.counted


def tool_of_another_act(head: Head) -> bool:
    """«толкаю орка щитом» is no block."""
    verb, figures = head.clause.verb, head.context.figures
    struck = (
        mark for mark in head.clause.marks if mark.kind == "name" and not (mark.preposition or mark.bare)
    )
    is_tool = head.mark.form == Form.NOUN and head.mark.word.is_likely("ablt") and head.grammar.aim == "none"
    by_verb = verb is not None and all(meaning.id != head.action for meaning in verb.meanings)
    return is_tool and by_verb and not head.is_shared and any(figures[mark.names[0]].foe for mark in struck)


def put_aside(head: Head) -> bool:
    """«отбрасываю бластер», «гранату берегу», «невидимость на потом»"""
    verbs = (mark for mark in head.clause.marks if mark.form in (*FINITE, Form.INFINITIVE))
    dropped = head.mark.form == Form.NOUN and any("dismissal" in verb.hints for verb in verbs)
    return (dropped or head.clause.has(Role.LATER)) and not head.counted


def verb_of_a_spend(head: Head) -> bool:
    """«два успеха уходят в гоблина» is no retreat."""
    return head.mark.has(Role.GOES) and any(mark.count and not mark.count.loose for mark in head.clause.marks)


def roll_beside_an_action(head: Head) -> bool:
    """«бросаю кубы на атаку»"""
    others = (mark for mark in head.clause.marks if mark is not head.mark)
    return head.action == ROLL and any(mark.kind in ("action", "thing") for mark in others)


_OF_A_STORY = (only_talk, offtopic, imagined, hits_the_author)
VETOES = (
    *_OF_A_STORY, by_another, asked_of_another, muted, spoken, negated, ungoverned_infinitive, participle,
    idle_noun, object_of_another_action, terse_word_in_story, unaimed_everyday_verb,
    leads_to_another_action, other_object, wrong_side, only_implied, unpaid_deed, roll_beside_an_action,
    put_aside, verb_of_a_spend, tool_of_another_act,
)  # fmt: skip


_FIRM = frozenset(
    veto.__name__ for veto in (only_talk, hits_the_author, muted, ungoverned_infinitive, wrong_side)
)
# The ranker may overrule any veto but these.
FINAL = frozenset(
    veto.__name__
    for veto in (
        negated,
        imagined,
        put_aside,
        asked_of_another,
        tool_of_another_act,
        object_of_another_action,
    )
)


def is_firmly_stopped(head: Head, vetoes: list[str]) -> bool:
    """In a short post the ranker may overrule such a veto only by a question. A blow takes many objects."""
    misused = other_object.__name__ in vetoes and head.context.root(head.action) != "attack"
    return head.strength != "implied" and (misused or not _FIRM.isdisjoint(vetoes))


def vetoes_of(head: Head) -> list[str]:
    rules = VETOES[len(_OF_A_STORY) :] if head.context.explicit else VETOES
    return [veto.__name__ for veto in rules if veto(head)]


def first_vetoes(head: Head) -> list[str]:
    """One is enough for an implied head, until the ranker finds it worth weighing."""
    return [only_implied.__name__] if only_implied(head) else vetoes_of(head)


def _governing_clause(head: Head) -> Clause:
    """In «решаю развернуться и дать залп» the second infinitive shares the first one's verb."""
    clause = head.clause
    while head.mark.form == Form.INFINITIVE and clause.before and not (clause.verb or clause.purpose):
        if all(mark.form != Form.INFINITIVE for mark in clause.before.marks):
            break
        clause = clause.before
    return clause


def _is_its_means(thing: Mark, head: Head) -> bool:
    """«достаю его копьём», but «достаю бластер» is no blow."""
    if thing.kind != "thing" or head.context.root(head.action) != "attack":
        return thing.kind == "thing"
    return head.context.action_of(thing.names[0]) == head.action or thing.word.can_be("ablt")


def _suits(noun: Mark, head: Head) -> bool:
    if noun is head.clause.subject or noun.word.is_likely("ablt", "datv") or is_stranger(noun):
        return head.grammar.aim != "none" or noun.preposition is None
    armed = noun.has(Role.WEAPONS, Role.BODY) and head.grammar.aim == "foe"
    plain = is_mechanical(noun) and not noun.has(Role.WEAPONS, Role.BODY)
    return armed or plain or head.action in head.context.objects_of(noun.token.text)

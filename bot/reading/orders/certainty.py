"""When the rules' reading of a post stands without the ranker, or needs only its consent."""

from collections.abc import Mapping

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, Form
from bot.reading.orders.assembling import Assembly
from bot.reading.orders.heads import Head
from bot.reading.orders.own_words import is_packs_spell, is_tables_own
from bot.reading.orders.vetoes import FINAL, leads_to_another_action
from bot.reading.repertoire import SPELL
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.counts import number_in
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.moods import is_question
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from engine.orders import EVERYONE

SHORT_POST = 160  # characters
_SETTLED = FINAL | {leads_to_another_action.__name__}


def settling_rule(post: Post, assembly: Assembly, vetoes: Mapping[Head, list[str]]) -> str:
    """The name of the rule by which the reading stands, if there is one."""
    if rule := next((rule for rule in _ALWAYS if rule(post, assembly)), None):
        return rule.__name__
    rule = next((rule for rule in (list_of_spends, terse_post) if rule(post, assembly)), None)
    if rule is None or has_loose_ends(post, assembly) or is_out_of_reach(post, assembly):
        return ""
    return "" if rule is terse_post and _hints_at_more(post, assembly, vetoes) else rule.__name__


def _hints_at_more(post: Post, assembly: Assembly, vetoes: Mapping[Head, list[str]]) -> bool:
    """«отбиваю и отвечаю тем же», «залп и добавляем из пмк»: words that may tell a move give no order."""
    used = {mark for draft in assembly.drafts for mark in [*draft.marks, *draft.targets]}
    used.update(head.mark for head in vetoes if head.mark.kind == "action" and head.mark.form in FINITE)
    used.update(mark for clause in post.clauses for mark in clause.marks if mark.kind == "modifier")
    idle = [clause for clause in post.clauses if clause.live and used.isdisjoint(clause.marks)]
    marks = (mark for clause in idle if not clause.has(Role.NEGATIONS) for mark in clause.marks)
    actions = {draft.action for draft in assembly.drafts}
    stopped = (head for head in vetoes if vetoes[head] and _SETTLED.isdisjoint(vetoes[head]))
    return any(
        head.is_shared and head.strength != "implied" and head.action not in actions for head in stopped
    ) or (
        not any(draft.spends for draft in assembly.drafts)
        and any(
            mark.kind != "word" or mark.form in FINITE or mark.has(Role.BODY, Role.WEAPONS) for mark in marks
        )
    )


def is_plain(post: Post, assembly: Assembly) -> bool:
    """A short post whose every order has a count, a verb in the first person or, if terse, its own name."""
    heads = (draft.head for draft in assembly.drafts if not draft.spends)
    commands = any(clause.tells(Form.FIRST) and clause.has(Role.ORDERS) for clause in post.clauses)
    is_stated = commands or all(head and head.form == Form.FIRST for head in heads)
    is_stated |= is_terse(post) and all(draft.strength == "words" for draft in assembly.drafts)
    return is_stated and bool(assembly.reading.orders) and len(post.passages.text) <= SHORT_POST


def is_ruled_out(post: Post, vetoes: Mapping[Head, list[str]]) -> bool:
    """«Приказываю Корагу атаковать»: the one action is beyond doubt another's, an idiom or a question."""
    if all(clause.mood == is_question.__name__ for clause in post.clauses):
        return True
    listed = [against for head, against in vetoes.items() if head.strength != "implied"]
    marks = [mark for clause in post.clauses for mark in clause.marks]
    if len(marks) == 1 and marks[0].kind == "name":  # a friend is only called
        return not post.context.figures[marks[0].names[0]].foe
    if not listed and len(post.passages.text) <= SHORT_POST:  # «Меня бьёт озноб. Ну и тварь.»
        return any("idiom" in mark.hints for clause in post.clauses[:1] for mark in clause.marks)
    return len(post.clauses) == 1 and bool(listed) and not any(map(FINAL.isdisjoint, listed))


def has_loose_ends(post: Post, assembly: Assembly) -> bool:
    """«гуль 1 огнемёт 3», «лук в колдуна»: beside the orders is a number, a cell or a foe that they lack."""
    drafts, orders, context = assembly.drafts, assembly.reading.orders, post.context
    if not orders or any(clause.opens_with(Role.RETRACTIONS, Role.AMENDMENTS) for clause in post.clauses):
        return False
    told = {draft.clause.sentence for draft in drafts} if len(post.passages.text) > SHORT_POST else post.story
    clauses = (clause for part in told for clause in part.clauses if clause.is_authors)
    marks = {mark for clause in clauses for mark in clause.marks if mark is not clause.subject}
    marks -= {mark for draft in drafts for mark in [draft.counter, *(draft.marks if draft.text else [])]}
    reached = {name for order in orders for name in (order.target, order.cell)}
    only_guards = all(context.root(order.action) in ("defend", "retreat") for order in orders)
    is_aimed = EVERYONE not in reached and (context.has_cells or reached != {None})
    guarded_from = {mark for draft in drafts for mark in draft.clause.marks if only_guards}

    def is_missed(mark: Mark) -> bool:
        is_foe = mark.kind == "name" and not mark.aside and context.figures[mark.names[0]].foe
        is_due = is_foe and is_aimed and mark not in guarded_from
        return (mark.kind == "cell" or is_due) and reached.isdisjoint(mark.names)

    return any(number_in(mark) or is_missed(mark) for mark in marks if not mark.negated)


def is_out_of_reach(post: Post, assembly: Assembly) -> bool:
    """On a map the refusal of one reading often points to another: «одиночным шамана» is then a shot."""
    orders = assembly.reading.orders
    return post.context.has_cells and bool(orders) and not post.context.scene.ruling(orders)


def meant_for_the_bot(post: Post, assembly: Assembly) -> bool:
    context = post.context
    return context.explicit or context.told or not context.scene.prose


def nothing_to_read(post: Post, assembly: Assembly) -> bool:
    return not post.sentences


def line_of_mechanics(post: Post, assembly: Assembly) -> bool:
    return any(draft.clause.sentence.zone == Zone.MECHANICS for draft in assembly.drafts)


def asks_for_dice(post: Post, assembly: Assembly) -> bool:
    rolls_for_a_deed = not post.context.scene.fighting and any(draft.text for draft in assembly.drafts)
    return (assembly.reading.roll and (is_terse(post) or not post.context.scene.fighting)) or rolls_for_a_deed


def terse_post(post: Post, assembly: Assembly) -> bool:
    """Only words of mechanics, told of the author, and nothing among them is unexplained."""
    drafts, context = assembly.drafts, post.context
    if (
        assembly.reading.silent
        or not is_terse(post)
        or any(part.doer != Doer.AUTHOR for part in post.clauses)
    ):
        return False
    is_described = assembly.reading.question and any(
        not mark.names for draft in drafts for mark in draft.targets
    )
    return not is_described and not any(  # «бью зверюгу»
        (draft.text and not draft.spends)
        or (context.family(draft.action or "") == SPELL and not draft.things)
        for draft in drafts
    )


def asks_only_to_repeat(post: Post) -> bool:
    """«то же самое, что в прошлом ходу», «ещё раз, но по шаману»"""
    stated = (clause for clause in post.clauses if clause.live)
    return len(post.sentences) == 1 and all(clause.terse for clause in stated)


def list_of_spends(post: Post, assembly: Assembly) -> bool:
    """«успех на то, чтобы опрокинуть стол, два в шамана»: one sentence, an order for each count."""
    drafts = assembly.drafts
    if len(post.sentences) != 1 or not (assembly.reading.orders and drafts):
        return False
    marks = post.sentences[0].marks
    counts = [mark for mark in marks if mark.count]
    in_units = any(mark.count and mark.count.unit == Role.UNITS for mark in counts)
    deeds = [mark for draft in drafts if draft.text for mark in draft.marks]
    if any(mark.kind == "action" for mark in deeds) or any(part.tells(Form.SECOND) for part in post.clauses):
        return False
    is_paid = len(post.clauses) == 1 and (in_units or (bool(deeds) and marks[0] in counts))  # «2 на взлом»
    is_list = len(drafts) > 1 and any(draft.names for draft in drafts)
    return (
        (is_list or is_paid)
        and [draft.counter for draft in drafts if draft.spends] == counts
        and len(counts) == len(drafts)
    )


def same_again(post: Post, assembly: Assembly) -> bool:
    return bool(assembly.reading.orders) and not assembly.drafts


def verb_of_the_table(post: Post, assembly: Assembly) -> bool:
    """«Маша взывает к богам»: the GM has said what that verb means, and the ranker has never seen it."""
    heads = [draft.head for draft in assembly.drafts if draft.head]
    own = all(is_tables_own(head, post.context) or is_packs_spell(head, post.context) for head in heads)
    return own and any(head.form in FINITE for head in heads) and bool(assembly.reading.orders)


def doubt_of_a_short_post(post: Post, assembly: Assembly) -> bool:
    """A condition, an «или» or a stranger's name: the player must say, however likely one reading is."""
    question = assembly.reading.question
    return len(post.sentences) == 1 and question is not None and question.reason != "target"


def is_terse(post: Post) -> bool:
    return all(sentence.terse and sentence.zone != Zone.SPEECH for sentence in post.sentences)


_ALWAYS = (
    meant_for_the_bot,
    nothing_to_read,
    line_of_mechanics,
    asks_for_dice,
    verb_of_the_table,
    same_again,
)

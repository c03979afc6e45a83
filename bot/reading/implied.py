"""Orders that a clause gives by its shape, with a verb that no vocabulary lists."""

from bot.reading.clauses import Doer, is_mechanical
from bot.reading.drafts import Draft
from bot.reading.lexicon import Form
from bot.reading.marks import Mark
from bot.reading.setting import Setting
from bot.reading.vocabulary import Role


def imply_blow(draft: Draft, setting: Setting) -> None:
    """«охаживаю гоблина дубиной», «мой меч находит шамана», «аннигилячу крысу»."""
    clause, verb = draft.clause, draft.clause.verb
    wielded = clause.subject is not None and clause.subject.has(Role.WEAPONS)
    if draft.negated or verb is None or verb.has(Role.GESTURES):
        return
    if (draft.action or verb.kind != "word") and not (wielded and draft.strength == "aimed"):
        return
    foes = [mark for mark in draft.targets if _is_foe(mark, setting)]
    if (
        not foes
        or clause.doer not in (Doer.AUTHOR, Doer.LIKELY_AUTHOR)
        or clause.has(Role.WOULD, Role.MODALS)
    ):
        return
    others = [mark for mark in draft.marks if mark is not verb and mark not in foes]
    if any(
        mark.form == Form.INFINITIVE or (mark.kind == "action" and mark is not clause.subject)
        for mark in others
    ):
        return
    armed = any(
        mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") and not mark.preposition for mark in others
    )
    slang = not verb.word.known and verb.form == Form.FIRST and all(map(is_mechanical, others))
    if wielded or slang or (armed and foes[0].word.can_be("accs") and verb.word.can_be("tran")):
        draft.action, draft.head, draft.strength = setting.default_for_foes(), verb, "aimed"


def as_open_spend(part: Draft, setting: Setting) -> bool:
    """«Трачу два успеха» with nothing that the reader knows to spend them on: the player must say."""
    clause, count = part.clause, part.count
    spends = clause.verb is not None and clause.verb.form == Form.FIRST and clause.verb.has(Role.SPENDS)
    if not (spends and count and count.unit == Role.UNITS and setting.scene.fighting) or part.negated:
        return False
    if part.action or setting.default_for_foes() is None:
        return False
    part.action, part.open = setting.default_for_foes(), True
    return True


def _is_foe(mark: Mark, setting: Setting) -> bool:
    return any(setting.figures[name].foe for name in mark.names)

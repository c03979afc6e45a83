"""Words whose meaning comes from the table, so that the ranker has learnt nothing of them."""

from bot.reading.context import ReadContext
from bot.reading.repertoire import SPELL
from bot.reading.syntax.marks import Mark


def is_tables_own(mark: Mark, context: ReadContext) -> bool:
    """Not so for «швыряет» by itself, where the table's words are «швырять огонь»."""
    return bool(context.own_slots(mark.word)) and not any(meaning.verb for meaning in mark.meanings)


def is_packs_spell(mark: Mark, context: ReadContext) -> bool:
    """The spells that the ranker knows are things with names, and a pack's are plain actions."""
    return any(meaning.verb == SPELL and context.actions[meaning.id].words for meaning in mark.meanings[:1])

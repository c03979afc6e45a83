"""/rules and /words."""

import re

from bot.chat.commands import arguments
from bot.chat.visit import Visit
from bot.render.markup import plain
from engine import limits
from engine.commands import bookkeeping
from engine.keys import NO, values_of
from engine.model import Refusal, fold


async def rules(visit: Visit, args: str) -> None:
    """Anyone may read them."""
    head, settings = arguments.sheet_settings(visit.words, args, name_first=False)
    texts = visit.texts
    if head:
        raise Refusal("rules-need-sign", text=head[: limits.NAME_LENGTH])
    if not settings:
        lines = [
            texts.say("rules-line", key=rule.key, value=rule.value) for rule in values_of(visit.game.rules)
        ]
        visit.answer("\n".join([texts.say("rules-title"), *lines, "", texts.say("usage-rules")]))
        return
    visit.play(bookkeeping.SetRules(settings=settings))
    if "model" in settings and visit.game.rules.model:
        visit.send(visit.table.place, texts.say("model-agreed" if visit.model else "model-absent"))


async def words(visit: Visit, args: str) -> None:
    actions = {
        action if grammar.words else plain(visit.texts.say(f"action-{action}")): action
        for action, grammar in visit.ruleset.actions(visit.game, None).items()
        if grammar.words or visit.texts.has(f"action-{action}")
    }
    head, *rest = re.split(r"[:=]", args, maxsplit=1)
    meant = [action for name, action in actions.items() if fold(head) in (fold(name), action)]
    if not meant or not rest:
        visit.answer(visit.texts.say("usage-words", actions=list(actions)))
        return
    typed = [] if visit.words.value("words", rest[0]) == NO else rest[0].split(",")
    visit.play(bookkeeping.SetWords(action=meant[0], words=[word.strip() for word in typed if word.strip()]))

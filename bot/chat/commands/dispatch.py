"""Hands a command to its handler, if the sender may give it here and now."""

import difflib

from bot.chat.command_text import Call
from bot.chat.commands import lifecycle
from bot.chat.commands.registry import COMMANDS
from bot.chat.commands.specials import run_special
from bot.chat.visit import Visit
from engine.model import Refusal, fold


async def run(visit: Visit, call: Call) -> None:
    name, args = call.command, call.args
    command = COMMANDS.get(name)
    if command and not command.needs_game:
        if visit.found and visit.game.ended and name == "r":
            visit.found = None
        await command.handler(visit, args)
        return
    if visit.found is None or (visit.game.ended and not (command and command.after_the_end and visit.by_gm)):
        if visit.private:
            await lifecycle.start(visit, "")
        return

    specials = visit.ruleset.specials
    known = {*COMMANDS, *specials}
    if name not in known:
        _suggest(visit, name, known)
        return
    if known.intersection(call.others):
        raise Refusal("one-command-at-a-time")
    if name in specials:
        run_special(visit, name, specials[name], args)
        return
    if COMMANDS[name].gm_only:
        visit.require_gm()
    await COMMANDS[name].handler(visit, args)


def _suggest(visit: Visit, typed: str, known: set[str]) -> None:
    """A command that is nothing like ours is another bot's."""
    aliases = [word for word, command in visit.words.spellings("commands").items() if command in known]
    near = difflib.get_close_matches(fold(typed), sorted({*known, *aliases}), n=1, cutoff=0.78)
    if near or visit.private:
        raise Refusal("unknown-command", word=typed[:40], near=near[0].replace(" ", "_") if near else None)

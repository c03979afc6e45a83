"""Hands a command to its handler, if the sender may give it here and now."""

import difflib

from bot.chat.command_text import Call
from bot.chat.commands import lifecycle
from bot.chat.commands.registry import COMMANDS
from bot.chat.commands.specials import run_special
from bot.chat.visit import Visit
from bot.words import words_for
from engine.model import Refusal, fold
from engine.rulesets import SYSTEMS, ruleset_of
from locales import LANGUAGES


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
        elif command or _system_with(name):
            raise Refusal("game-is-over" if visit.found else "no-game")
        return

    specials = visit.ruleset.specials
    known = {*COMMANDS, *specials}
    if name not in known:
        if system := _system_with(name):
            raise Refusal("other-system", word=name, system=system)
        _suggest(visit, name, known)
        return
    if known.intersection(call.others):
        raise Refusal("one-command-at-a-time")
    if name not in COMMANDS:
        run_special(visit, name, specials[name], args)
        return
    if COMMANDS[name].gm_only:
        visit.require_gm()
    await COMMANDS[name].handler(visit, args)


def _system_with(typed: str) -> str | None:
    """The system that has a command of this spelling."""
    for system in SYSTEMS:
        if words_for(LANGUAGES[0], system).command(typed) in ruleset_of(system).specials:
            return system
    return None


def _suggest(visit: Visit, typed: str, known: set[str]) -> None:
    """A command that is nothing like ours is another bot's."""
    aliases = [word for word, command in visit.words.spellings("commands").items() if command in known]
    near = difflib.get_close_matches(fold(typed), sorted({*known, *aliases}), n=1, cutoff=0.78)
    if near or visit.private:
        raise Refusal("unknown-command", word=typed[:40], near=near[0].replace(" ", "_") if near else None)

"""Hands a command to the handler for that role."""

import difflib

from bot.chat import campaign, gm, helping, hosting, player
from bot.chat.calls import Call
from bot.chat.visit import Handler, Visit
from engine.model import Refusal, fold

ANYWHERE: dict[str, Handler] = {
    "newgame": hosting.newgame,
    "help": helping.help_,
    "start": hosting.start,
    "r": campaign.COMMANDS["r"],
}
FOR_ALL = player.COMMANDS | gm.OPEN_COMMANDS | hosting.OPEN_COMMANDS | campaign.COMMANDS
FOR_GMS = gm.COMMANDS | hosting.COMMANDS
# An ended game can still be brought back, read and deleted.
_AFTER_THE_END = ("undo", "export", "forget")


async def run(visit: Visit, call: Call) -> None:
    command, args = call.command, call.args
    if command in ANYWHERE:
        if visit.found and visit.game.ended and command == "r":
            visit.found = None
        await ANYWHERE[command](visit, args)
        return
    if visit.found is None or (visit.game.ended and not (command in _AFTER_THE_END and visit.by_gm)):
        if visit.private:
            await hosting.start(visit, "")
        return

    specials = visit.ruleset.specials
    known = {*ANYWHERE, *FOR_ALL, *FOR_GMS, *specials}
    if command not in known:
        _suggest(visit, command, known)
        return
    if known.intersection(call.others):
        raise Refusal("one-command-at-a-time")
    if command in specials:
        gm.run_special(visit, command, specials[command], args)
    elif command in FOR_GMS:
        visit.require_gm()
        await FOR_GMS[command](visit, args)
    else:
        await FOR_ALL[command](visit, args)


def _suggest(visit: Visit, typed: str, known: set[str]) -> None:
    """A command that is nothing like ours is another bot's."""
    aliases = [word for word, command in visit.words.spellings("commands").items() if command in known]
    near = difflib.get_close_matches(fold(typed), sorted({*known, *aliases}), n=1, cutoff=0.78)
    if near or visit.private:
        raise Refusal("unknown-command", word=typed[:40], near=near[0].replace(" ", "_") if near else None)

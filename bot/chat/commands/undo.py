"""/undo."""

from bot.chat.visit import Visit
from bot.store.records import Entry, UndoRecord
from engine import limits
from engine.commands.bags import ChangeBag, GiveThings
from engine.commands.checks import CheckAsked
from engine.commands.free_rolls import FreeRoll
from engine.commands.loot import TakeLoot
from engine.model import Refusal
from engine.undo import Undo

_MOVING_THINGS = (ChangeBag.kind, GiveThings.kind, TakeLoot.kind, "buy", "sell")


async def undo(visit: Visit, _: str) -> None:
    stored = await visit.store.last_undo(visit.table.id)
    if stored is None:
        raise Refusal("nothing-to-undo", limit=limits.UNDO_STEPS)
    record = UndoRecord.decode(stored, visit.game.system)
    since = await visit.journal(record.entry)
    rewinds = record.step.snapshot is not None
    undone = (
        [entry for entry in since if entry.command["kind"] != FreeRoll.kind]
        if rewinds
        else _with_answers(since)
    )
    command = Undo(
        step=record.step,
        secret=since[0].private,
        rolls=[roll for entry in undone for roll in entry.rolls],
        later_actors=_still_standing(since, record.entry),
        things_moved=any(entry.command["kind"] in _MOVING_THINGS for entry in since[1:]),
    )
    visit.play(command, undoes=record.entry, rewinds=rewinds)
    visit.commit.undo_pop = True


def _with_answers(since: list[Entry]) -> list[Entry]:
    """The step's own entry and, if it asked for a check, those that rolled it."""
    asked = [event["check"] for event in since[0].events if event["kind"] == CheckAsked.kind]
    answers = (entry for entry in since[1:] if any(event.get("check") in asked for event in entry.events))
    return [since[0], *answers]


def _still_standing(since: list[Entry], first: int) -> list[str]:
    """Whose moves came after the first entry and have not been undone already."""
    actors: dict[int, str] = {}
    for number, entry in enumerate(since[1:], first + 1):
        if entry.undoes is not None:
            last = number if entry.rewinds else entry.undoes
            actors = {at: name for at, name in actors.items() if not entry.undoes <= at <= last}
        elif entry.actor and (entry.rolls or entry.command["kind"] != "ask"):
            actors[number] = entry.actor
    return list(dict.fromkeys(actors.values()))

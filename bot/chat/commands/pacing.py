"""/deadline, /pause and /resume."""

from bot.chat.visit import Visit
from engine import limits
from engine.commands import pacing
from engine.keys import NO
from engine.model import Refusal


async def deadline(visit: Visit, args: str) -> None:
    seconds = visit.words.duration(args.removeprefix("+"))
    if not args:
        visit.answer(visit.texts.say("usage-deadline", length=visit.game.clock.length))
    elif visit.words.value("deadline", args) == NO:
        visit.play(pacing.SetDeadline(seconds=None))
    elif seconds is None:
        raise Refusal("not-a-duration", value=args[: limits.NAME_LENGTH])
    else:
        visit.play(pacing.Extend(seconds=seconds) if args[0] == "+" else pacing.SetDeadline(seconds=seconds))


async def pause(visit: Visit, _: str) -> None:
    visit.play(pacing.Pause())


async def resume(visit: Visit, _: str) -> None:
    assert visit.source is not None
    here = visit.source.place
    if here.chat == visit.table.place.chat and here != visit.table.place:
        visit.table.place, visit.resend_card = here, True
        visit.commit.links.append(here)
    visit.play(pacing.Resume())

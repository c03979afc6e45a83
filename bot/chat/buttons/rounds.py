"""The buttons that run a fight."""

from bot.chat.keyboards import is_digest_of
from bot.chat.visit import Visit
from engine.commands.bookkeeping import HoldInReserve
from engine.commands.fighting import CloseRound, DecideSpoils, KeepOpen
from engine.model import Refusal


async def shortcut(visit: Visit, argument: str) -> None:
    shortcut = next(
        (
            shortcut
            for shortcut in visit.ruleset.shortcuts(visit.game)
            if is_digest_of(visit.game, argument, shortcut.command)
        ),
        None,
    )
    if shortcut is None:
        raise Refusal("offer-gone")
    visit.play(shortcut.command)


async def star(visit: Visit, _: str) -> None:
    visit.play(CloseRound())


async def confirm_close(visit: Visit, _: str) -> None:
    visit.in_place = True
    visit.play(CloseRound(insisted=True))


async def keep_open(visit: Visit, _: str) -> None:
    visit.in_place = True
    visit.play(KeepOpen())


async def spoils(visit: Visit, _: str) -> None:
    visit.play(DecideSpoils(give=True))


async def withhold(visit: Visit, _: str) -> None:
    visit.play(DecideSpoils(give=False))


async def reserve(visit: Visit, argument: str) -> None:
    """`argument` has the first and last serials of those whom one `/enemy` added."""
    first, _, last = argument.partition("-")
    serials = range(int(first), int(last) + 1) if first.isdecimal() and last.isdecimal() else ()
    names = [
        name for name, sheet in visit.game.characters.items() if sheet.serial in serials and not sheet.reserve
    ]
    if not names:
        raise Refusal("stale-button")
    visit.in_place = True
    visit.play(HoldInReserve(names=names))

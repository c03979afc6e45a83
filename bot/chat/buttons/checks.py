"""The buttons under an asked check. They carry its serial, and work for as long as it is open."""

from bot.chat.visit import Visit
from engine.commands.checks import AnswerCheck, FinishCheck


async def answer(visit: Visit, argument: str) -> None:
    visit.play(AnswerCheck(check=argument))


async def roll_for_the_rest(visit: Visit, argument: str) -> None:
    visit.play(FinishCheck(check=argument))

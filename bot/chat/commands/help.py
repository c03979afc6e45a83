"""/help: a few commands for the asker's role, and the rest behind a button."""

from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.render.texts import Texts
from engine.rulesets import SYSTEMS


def how_to_start(texts: Texts) -> str:
    return "\n".join(
        [texts.say("help-start"), *(texts.say("system-choice", system=system) for system in SYSTEMS)]
    )


def show(visit: Visit, args: str, *, for_players: list[str], for_gms: list[str]) -> None:
    texts = visit.texts
    if visit.found is None or visit.game.ended:
        visit.answer(texts.say("private-start") if visit.private else how_to_start(texts))
        return
    page = visit.words.meaning("values.help", args)
    if page == "more":
        visit.answer(_every_command(visit, for_players, for_gms))
        return
    role = page or ("gm" if visit.by_gm else "player")
    visit.answer(texts.say(f"help-{role}"), [[Keyboards(visit.table, texts).named("help", argument="more")]])


def _every_command(visit: Visit, for_players: list[str], for_gms: list[str]) -> str:
    texts = visit.texts
    blocks = [
        [texts.say(title), *(texts.say("help-command", command=name) for name in commands)]
        for title, commands in (("help-for-all", for_players), ("help-for-gm", for_gms))
        if visit.by_gm or commands is for_players
    ]
    return "\n\n".join(
        [*("\n".join(block) for block in blocks), texts.say("help-more"), texts.say("help-aliases")]
    )

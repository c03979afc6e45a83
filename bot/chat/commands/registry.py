"""Every command that all systems have, in the order of Telegram's menu and of the full help."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.commands import (
    bags,
    checks,
    clocks,
    dice,
    effects,
    encounters,
    export,
    fights,
    help,
    house_rules,
    library,
    lifecycle,
    memory,
    orders,
    pacing,
    packs,
    recap,
    seats,
    sheets,
    status,
    undo,
)
from bot.chat.visit import Handler, Visit
from bot.render.texts import texts_for


@dataclass(frozen=True)
class ChatCommand:
    handler: Handler
    # Where the help lists it. Those for the GM are refused to others, unless `open_to_all`.
    role: Literal["player", "gm", "unlisted"]
    open_to_all: bool = False
    needs_game: bool = True
    after_the_end: bool = False  # a GM may still give it once the game has ended

    @property
    def gm_only(self) -> bool:
        return self.role == "gm" and not self.open_to_all


async def show_help(visit: Visit, args: str) -> None:
    help.show(visit, args, for_players=listed_for("player"), for_gms=listed_for("gm"))


COMMANDS: dict[str, ChatCommand] = {
    "help": ChatCommand(show_help, "unlisted", needs_game=False),
    "start": ChatCommand(lifecycle.start, "unlisted", needs_game=False),
    "newgame": ChatCommand(lifecycle.newgame, "unlisted", needs_game=False),
    "back": ChatCommand(seats.back, "unlisted"),
    "join": ChatCommand(seats.join, "player"),
    "roll": ChatCommand(orders.roll, "player"),
    "do": ChatCommand(orders.do, "player"),
    "status": ChatCommand(status.status, "player"),
    "sheet": ChatCommand(sheets.sheet, "player"),
    "bag": ChatCommand(bags.bag, "player"),
    "give": ChatCommand(bags.give, "player"),
    "loot": ChatCommand(bags.show_loot, "player"),
    "map": ChatCommand(status.map_, "player"),
    "r": ChatCommand(dice.roll, "player", needs_game=False),
    "odds": ChatCommand(dice.odds, "player"),
    "luck": ChatCommand(dice.luck, "player"),
    "recap": ChatCommand(recap.recap, "player"),
    "notes": ChatCommand(memory.notes, "player"),
    "away": ChatCommand(seats.away, "player"),
    "secret": ChatCommand(lifecycle.secret, "player"),
    "rules": ChatCommand(house_rules.rules, "player"),
    "export": ChatCommand(export.export, "player", after_the_end=True),
    "leave": ChatCommand(seats.leave, "player"),
    "enemy": ChatCommand(fights.enemy, "gm"),
    "encounter": ChatCommand(encounters.encounter, "gm"),
    "fight": ChatCommand(fights.fight, "gm"),
    "order": ChatCommand(orders.order, "gm", open_to_all=True),
    "next": ChatCommand(fights.next_, "gm"),
    "undo": ChatCommand(undo.undo, "gm", after_the_end=True),
    "endfight": ChatCommand(fights.endfight, "gm"),
    "check": ChatCommand(checks.check, "gm", open_to_all=True),
    "ask": ChatCommand(checks.ask, "gm"),
    "set": ChatCommand(sheets.set_, "gm", open_to_all=True),
    "xp": ChatCommand(sheets.xp, "gm"),
    "effect": ChatCommand(effects.effect, "gm"),
    "thing": ChatCommand(effects.thing, "gm"),
    "trick": ChatCommand(effects.trick, "gm"),
    "note": ChatCommand(memory.note, "gm"),
    "clock": ChatCommand(clocks.clock, "gm", open_to_all=True),
    "chapter": ChatCommand(memory.chapter, "gm"),
    "deadline": ChatCommand(pacing.deadline, "gm"),
    "pause": ChatCommand(pacing.pause, "gm"),
    "resume": ChatCommand(pacing.resume, "gm"),
    "pack": ChatCommand(packs.pack, "gm"),
    "library": ChatCommand(library.library, "gm"),
    "words": ChatCommand(house_rules.words, "gm"),
    "reveal": ChatCommand(dice.reveal, "gm"),
    "kick": ChatCommand(seats.kick, "gm"),
    "gm": ChatCommand(seats.gm, "gm", open_to_all=True),
    "cogm": ChatCommand(seats.cogm, "gm"),
    "endgame": ChatCommand(lifecycle.endgame, "gm"),
    "forget": ChatCommand(lifecycle.forget, "gm", after_the_end=True),
}


def listed_for(role: str) -> list[str]:
    return [name for name, command in COMMANDS.items() if command.role == role]


def command_menu(language: str) -> list[tuple[str, str]]:
    """Telegram's command menu, which is the same for every table."""
    texts = texts_for(language, None)
    names = ("help", *listed_for("player"), "newgame", *listed_for("gm"))
    return [(name, texts.label(f"menu-{name}")) for name in names]

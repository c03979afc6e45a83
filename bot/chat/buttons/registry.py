"""Every button by its verb. Buttons in old messages still carry these, so a verb is never renamed."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat import sheet_buttons
from bot.chat.buttons import bags, checks, moves, rounds
from bot.chat.commands import clocks, dice, encounters, lifecycle, memory, packs, recap, seats
from bot.chat.commands.bags import show_loot, show_own
from bot.chat.commands.registry import show_help
from bot.chat.visit import Handler, Visit
from engine.game import Character


@dataclass(frozen=True)
class TableButton:
    handler: Handler
    gm_only: bool = False
    timeless: bool = False  # it still works once its round is over


@dataclass(frozen=True)
class CharacterButton:
    """It names a character, and is for that one's player or a GM."""

    handler: Callable[[Visit, Character, str], None]
    gm_only: bool = False
    timeless: bool = False
    open_to_all: bool = False
    in_place: bool = True  # the answer takes the place of the button's message


ON_CHARACTER: dict[str, CharacterButton] = {
    "menu": CharacterButton(moves.open_menu),
    "change": CharacterButton(moves.change),
    "keep": CharacterButton(moves.keep),
    "pick": CharacterButton(moves.pick),
    "withdraw": CharacterButton(moves.withdraw),
    "answer": CharacterButton(moves.answer),
    "other": CharacterButton(moves.other),
    "reorder": CharacterButton(moves.reorder, in_place=False),
    "repeat": CharacterButton(moves.repeat),
    "no-move": CharacterButton(moves.no_move),
    "exit": CharacterButton(moves.exit_fight),
    "roll": CharacterButton(moves.roll_for, in_place=False),
    "gender": CharacterButton(sheet_buttons.set_gender, timeless=True, in_place=False),
    "grow": CharacterButton(sheet_buttons.grow, timeless=True, in_place=False),
    "hand": CharacterButton(bags.hand, timeless=True),
    "fetch": CharacterButton(bags.fetch, timeless=True),
    "deal": CharacterButton(bags.deal, timeless=True),
    "sheet": CharacterButton(moves.sheet, timeless=True, open_to_all=True, in_place=False),
}
ON_TABLE: dict[str, TableButton] = {
    "roll": TableButton(moves.roll),
    "act": TableButton(moves.act),
    "repeat": TableButton(moves.repeat_own),
    "orders": TableButton(moves.give_orders, gm_only=True),
    "shortcut": TableButton(rounds.shortcut),
    "star": TableButton(rounds.star, gm_only=True),
    "close": TableButton(rounds.confirm_close, gm_only=True),
    "wait": TableButton(rounds.keep_open, gm_only=True),
    "reserve": TableButton(rounds.reserve, gm_only=True),
    "encounter": TableButton(encounters.set_out_pressed, gm_only=True, timeless=True),
    "start-fight": TableButton(encounters.start_pressed, gm_only=True),
    "spoils": TableButton(rounds.spoils, gm_only=True),
    "withhold": TableButton(rounds.withhold, gm_only=True),
    "check": TableButton(checks.answer, timeless=True),
    "finish": TableButton(checks.roll_for_the_rest, gm_only=True, timeless=True),
    "bag": TableButton(show_own, timeless=True),
    "loot": TableButton(show_loot, timeless=True),
    "take": TableButton(bags.take, timeless=True),
    "abandon": TableButton(bags.abandon, gm_only=True, timeless=True),
    "shop": TableButton(bags.open_shop, timeless=True),
    "saved": TableButton(dice.roll_saved, timeless=True),
    "hero": TableButton(seats.take_hero, timeless=True),
    "tick": TableButton(clocks.tick, gm_only=True, timeless=True),
    "recap": TableButton(recap.recap, timeless=True),
    "notes": TableButton(memory.notes, timeless=True),
    "starter": TableButton(packs.load_starter, gm_only=True),
    "help": TableButton(show_help, timeless=True),
    "forget": TableButton(lifecycle.erase, gm_only=True, timeless=True),
}

"""A player's new character, made over one of the library's ready-made heroes if it names one."""

from collections.abc import Mapping
from typing import Any

from engine import limits, sheets
from engine.commands.packs import HERO, shown_entries
from engine.game import Character, Game
from engine.keys import Settings, apply_settings
from engine.kit.bags import holding, piles
from engine.model import Refusal, fold
from engine.turn import Turn

# They go with a hero's name, and not with its figures.
_PERSONAL = ("nicknames", "short", "gender")


def free_heroes(game: Game[Any]) -> list[str]:
    """Those that anyone may see, and that are not at the table yet."""
    taken = {fold(character.name) for character in game.seated}
    return [name for name in shown_entries(game, HERO, gm=False) if fold(name) not in taken]


def outfit(game: Game[Any], name: str, settings: Settings) -> list[str]:
    """What the hero, if one is named, starts with."""
    known, ready = game.look_up(HERO, settings.get(HERO, name)) or (name, dict[str, str]())
    sheet = Character(name=known)
    apply_settings(sheet, {key: value for key, value in ready.items() if key == "loot"})
    return sheet.loot


def seat_newcomer(turn: Turn[Any], name: str, settings: Settings, spellings: Mapping[str, str]) -> Character:
    """The hero is the one of that name, or the one that the key `hero` names. Its loot goes in the bag."""
    game = turn.game
    found = game.look_up(HERO, settings.get(HERO, name))
    if found is None and HERO in settings:
        heroes = free_heroes(game)[: limits.LIST_ITEMS]
        raise Refusal("no-such-hero", word=settings[HERO][: limits.NAME_LENGTH], heroes=heroes)
    known, ready = found or (name, dict[str, str]())
    renamed = fold(name) not in ("", fold(known))
    left_out = ["loot", *(_PERSONAL if renamed else ()), *(["max_hp"] if "hp" in settings else ())]
    sheet = {key: value for key, value in ready.items() if key not in left_out}
    sheet |= {key: value for key, value in settings.items() if key != HERO}

    character: Character = turn.ruleset.character_type(name=name if renamed else known, owner=turn.context.by)
    sheets.seat(turn, character, sheet)
    for lot in piles.rolled(turn, character, outfit(game, name, settings)):
        lot.thing = spellings.get(lot.thing, lot.thing)
        holding.put(turn, character, turn.ruleset.bags.make(game, lot))
    return character

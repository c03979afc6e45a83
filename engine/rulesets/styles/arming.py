"""Describing weapons and handing them out (S7)."""

from collections.abc import Collection

from engine import limits, sheets
from engine.command import Special
from engine.commands.packs import shown_entries
from engine.events import Event
from engine.keys import Settings
from engine.kit.bags import holding
from engine.kit.bags.state import Lot
from engine.model import Refusal
from engine.rulesets.styles.commands import REMOVE
from engine.rulesets.styles.manoeuvres import build
from engine.rulesets.styles.state import MANOEUVRE, Fighter, StylesGame
from engine.rulesets.styles.weapons import WEAPON, Weapon, make_weapon
from engine.turn import Turn


class WeaponBag(holding.BagRules):
    kinds = (*holding.BagRules.kinds, WEAPON)


class WeaponDescribed(Event):
    weapon: str
    range: int
    manoeuvres: list[str]
    names: list[str]  # who has been given it


class WeaponRemoved(Event):
    weapon: str
    names: list[str]  # who lost it; nobody if it is gone from the table


def checked(game: StylesGame, name: str, settings: Settings) -> Weapon:
    """Refuses a weapon whose manoeuvres could not be made with it."""
    weapon = make_weapon(name, settings)
    for place, typed in enumerate(weapon.manoeuvres):
        entry = game.look_up(MANOEUVRE, typed)
        if entry is None:
            raise Refusal("weapon-manoeuvre-unknown", name=typed[: limits.NAME_LENGTH])
        if build(*entry).damage and build(*entry).is_shot and not weapon.range:
            raise Refusal("weapon-needs-range", weapon=name, name=entry[0])
        weapon.manoeuvres[place] = entry[0]
    return weapon


def find(game: StylesGame, typed: str) -> Weapon:
    entry = game.look_up(WEAPON, typed)
    if entry is None:
        known = [*shown_entries(game, WEAPON, gm=False)][: limits.LIST_ITEMS]
        raise Refusal("unknown-weapon", name=typed[: limits.NAME_LENGTH], weapons=known)
    return make_weapon(*entry)


def follow_keys(turn: Turn[StylesGame], fighter: Fighter, keys: Collection[str]) -> None:
    """`weapons` takes the place of all the weapons in the bag."""
    if "weapons" in keys:
        weapons = [find(turn.game, name) for name in fighter.weapons]
        fighter.weapons = [weapon.name for weapon in weapons]
        for old in turn.game.weapons_of(fighter):
            _take_away(turn, fighter, old.name)
        for weapon in weapons:
            _hand(turn, fighter, weapon)
    fighter.own_range |= "range" in keys


def _hand(turn: Turn[StylesGame], fighter: Fighter, weapon: Weapon) -> None:
    if not holding.spelling(fighter.bag, weapon.name):
        holding.put(turn, fighter, holding.Goods(weapon.name, 1))
    fighter.own_range &= not weapon.range


def _take_away(turn: Turn[StylesGame], fighter: Fighter, name: str) -> None:
    thing = holding.spelling(fighter.bag, name) or name
    holding.take(turn, fighter, Lot(thing=thing, count=fighter.bag.get(thing, 1)))


class GiveWeapon(Special):
    """`/weapon [names] Праща дальность=6` adds, changes or hands one out; `… Праща убрать` removes it."""

    gm_only = True
    most_subjects = limits.ENEMIES_AT_ONCE
    words_from = "manoeuvre"

    def apply(self, turn: Turn[StylesGame]) -> None:
        game = turn.game
        holders = [game.character(name) for name in dict.fromkeys(self.subjects)]
        removing = self.words[-1:] == [REMOVE]
        words = self.text.split()[: -1 if removing else None]
        if not words:
            raise Refusal("weapon-unnamed")
        typed = sheets.clean_name(" ".join(words).strip('"«»“”'))
        if removing:
            self._remove(turn, find(game, typed).name, holders)
            return
        if not self.settings:
            typed = find(game, typed).name
        name, settings = game.look_up(WEAPON, typed) or (typed, {})
        weapon = checked(game, name, settings | self.settings)
        game.remember(WEAPON, name, settings | self.settings)
        for holder in holders:
            _hand(turn, holder, weapon)
        names = [holder.name for holder in holders]
        turn.tell(WeaponDescribed(weapon=name, range=weapon.range, manoeuvres=weapon.manoeuvres, names=names))

    def _remove(self, turn: Turn[StylesGame], name: str, holders: list[Fighter]) -> None:
        for fighter in holders or [owner for owner in turn.game.seated if holding.spelling(owner.bag, name)]:
            _take_away(turn, fighter, name)
        if not holders:
            del turn.game.library[WEAPON][name]
        turn.tell(WeaponRemoved(weapon=name, names=[holder.name for holder in holders]))

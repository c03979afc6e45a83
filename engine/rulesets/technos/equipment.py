"""Who may have what, and what fits in two hands (T27 to T29)."""

from collections.abc import Collection, Sequence
from itertools import count

from engine import limits
from engine.model import Refusal
from engine.rulesets.technos import library
from engine.rulesets.technos.gear import Entry, Faction, Item, Race, Rune, Source, Spell
from engine.rulesets.technos.state import Defence, Fighter, TechnosGame


def check_faction(fighter: Fighter, name: str, faction: Faction | None) -> None:
    """One who belongs to neither side may use what either makes."""
    if faction and fighter.faction not in (None, faction):
        raise Refusal("other-faction", name=fighter.name, thing=name, faction=faction)


def check_item(item: Item) -> None:
    if item.type == "implant" and item.slot is None:
        raise Refusal("implant-without-slot", item=item.name)


def check_implant(fighter: Fighter, item: Item) -> None:
    """T28."""
    if item.type != "implant":
        return
    check_item(item)
    check_faction(fighter, item.name, "technos")
    others = (other for other in fighter.items if other is not item and other.type == "implant")
    rival = next((other for other in others if other.slot == item.slot), None)
    if rival and not fighter.any_implants:
        raise Refusal("slot-taken", name=fighter.name, slot=item.slot, item=rival.name)


def defence_given(source: Source) -> Defence | None:
    if isinstance(source, Spell) and source.type == "ward":
        return "spell"
    return "special" if source.ward else None


def _ready_defence(fighter: Fighter, source: Source) -> None:
    """A new kind of defence leads the standing order: left out of it, it would never be used."""
    if (kind := defence_given(source)) and kind not in fighter.defences:
        fighter.defences = [kind, *fighter.defences]


def give_rune(fighter: Fighter, item: Item, rune: Rune) -> None:
    check_faction(fighter, rune.name, "arcans")
    _set_rune(item, rune)
    _ready_defence(fighter, rune)


def _set_rune(item: Item, rune: Rune) -> None:
    """T29."""
    if item.type == "implant":
        raise Refusal("rune-in-implant")
    if library.named(item.set_runes, rune.name):
        raise Refusal("same-rune", item=item.name, rune=rune.name)
    check_room(item.set_runes)
    item.set_runes.append(rune)


def set_listed_runes(game: TechnosGame, item: Item) -> None:
    names, item.runes = item.runes, []
    for name in names:
        _set_rune(item, library.fetch(game, "rune", Rune, name))


def give_item(game: TechnosGame, fighter: Fighter, item: Item, *, both_hands: bool = False) -> None:
    """The first weapon, shield and armour go into use; with `both_hands`, a second weapon too."""
    check_room(fighter.items)
    check_implant(fighter, item)
    set_listed_runes(game, item)
    names = (f"{item.name} {number}" if number > 1 else item.name for number in count(1))
    item.name = next(name for name in names if not library.named(fighter.items, name))
    wanted, item.equipped = item.equipped, False
    fighter.items.append(item)
    for source in item.sources():
        _ready_defence(fighter, source)
    if wanted:
        equip(fighter, item)
    else:
        equip_if_free(fighter, item, both_hands=both_hands)


def equip_if_free(fighter: Fighter, item: Item, *, both_hands: bool = False) -> None:
    used = [other for other in fighter.items if other.equipped]
    if item.is_weapon:
        free = item.hands <= fighter.free_hands and (both_hands or not any(other.is_weapon for other in used))
    else:
        fits = item.type == "armour" or (item.is_held and item.hands <= fighter.free_hands)
        free = fits and all(other.type != item.type for other in used)
    item.equipped |= free and not item.broken


def equip(fighter: Fighter, item: Item, *, instead: bool = False) -> None:
    """Takes it up, putting away what is in the way or, `instead`, all weapons in any case."""
    if item.broken:
        raise Refusal("item-broken", name=fighter.name, item=item.name)
    if not item.is_held and item.type != "armour":
        raise Refusal("always-in-use", item=item.name)
    item.equipped = False
    used = [other for other in fighter.items if other.equipped]
    for other in used:
        if other.is_weapon:
            other.equipped = not (instead and item.is_weapon)
        elif other.type == item.type:
            other.equipped = False
    # A weapon pushes out another weapon before a shield, and the spare before the main one.
    for other in sorted(used, key=lambda other: other.is_weapon)[::-1]:
        if other.is_held and item.is_held and fighter.free_hands < item.hands:
            other.equipped = False
    item.equipped = True


def break_item(game: TechnosGame, fighter: Fighter, item: Item) -> None:
    item.broken, item.equipped = True, False
    game.refresh(fighter)


def teach(fighter: Fighter, lesson: Source) -> None:
    """A spell or a skill. Healing by magic and recharging runes are for Арканцы (T18, T29)."""
    check_faction(fighter, lesson.name, lesson.faction)
    if library.named([*fighter.known_spells, *fighter.known_skills], lesson.name):
        raise Refusal("already-known", name=fighter.name, thing=lesson.name)
    check_room([*fighter.known_spells, *fighter.known_skills])
    if isinstance(lesson, Spell):
        check_faction(fighter, lesson.name, "arcans" if lesson.type in ("heal", "recharge") else None)
        fighter.known_spells.append(lesson)
    else:
        fighter.known_skills.append(lesson)
    _ready_defence(fighter, lesson)


def outfit(game: TechnosGame, fighter: Fighter, given: Collection[str]) -> None:
    """Follows up the keys that were `given`, on a new sheet or an old one."""
    if "race" in given:
        _take_race(game, fighter, {*given})
    _issue_kit(game, fighter, {*given})
    game.refresh(fighter)


def _take_race(game: TechnosGame, fighter: Fighter, given: set[str]) -> None:
    """A race from the library fills in what was not stated. Any other is just a word on the sheet."""
    if not (known := game.look_up("race", fighter.race or "")):
        return
    race = library.make(Race, *known)
    fighter.race = race.name
    for key in {"penalty", "machine", "any_implants", *(["faction"] if race.faction else [])} - given:
        setattr(fighter, key, getattr(race, key))


def _issue_kit(game: TechnosGame, fighter: Fighter, given: set[str]) -> None:
    """Fetches what the keys `gear`, `spells` and `skills` name."""
    defences = fighter.defences
    for name in fighter.gear:
        give_item(game, fighter, library.fetch(game, "item", Item, name), both_hands=True)
    for name in fighter.spells:
        teach(fighter, library.fetch(game, "spell", Spell, name))
    for name in fighter.skills:
        teach(fighter, library.fetch(game, "skill", Source, name))
    fighter.gear, fighter.spells, fighter.skills = [], [], []
    if "defences" in given:
        fighter.defences = defences


def check_room(entries: Sequence[Entry]) -> None:
    if len(entries) >= limits.LIST_ITEMS:
        raise Refusal("list-too-long", limit=limits.LIST_ITEMS)

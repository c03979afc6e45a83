"""Giving, changing and taking away gear, spells, skills, injuries and runes."""

import re
from typing import ClassVar, Generic

from engine import limits
from engine.events import Event
from engine.keys import Change, apply_settings
from engine.kit.bags import holding
from engine.model import Refusal
from engine.rulesets.technos import display, equipment, idle_keys, library
from engine.rulesets.technos.commands.base import SheetCommand, item_and_rest, owned, unquoted
from engine.rulesets.technos.display import Possession
from engine.rulesets.technos.gear import Item, Rune, Source, Spell
from engine.rulesets.technos.library import E
from engine.rulesets.technos.state import Defence, Fighter, TechnosTurn
from engine.sheets import clean_name

_MINUS = re.compile(r"[-‐‑–—−]\s*")
# How one copy stands, not what the thing is.
_CONDITIONS = ("equipped", "broken", "disabled", "drained")


class Given(Event):
    name: str
    thing: str
    line: Possession
    spare: bool  # it does nothing until it is held or worn
    defences: list[Defence]  # the standing order, if this has changed it


class TakenAway(Event):
    name: str
    thing: str
    section: str


class ThingChanged(Event):
    name: str
    thing: str
    changes: list[Change]


class Equipped(Event):
    name: str
    things: list[str]


class Giving(SheetCommand, Generic[E]):
    """`Рей Меч` gives it from the library, `Рей Меч урон=6` makes or changes it, `Рей -Меч` takes it."""

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        entries, typed = self.place(fighter)
        if minus := _MINUS.match(typed):
            entry = owned(fighter, entries, typed[minus.end() :])
            entries[:] = [other for other in entries if other is not entry]
            return TakenAway(name=fighter.name, thing=entry.name, section=self.command)
        typed = typed.removeprefix("+").strip()
        if self.settings and (known := self._to_change(turn, entries, typed)):
            changes = apply_settings(known, self.settings, signed_changes=True)
            known.check_keys()
            idle_keys.check(turn.game, known, self.settings)
            self.changed(turn, fighter, known)
            return ThingChanged(name=fighter.name, thing=known.name, changes=changes)
        entry = self._new(turn, fighter, typed)
        defences = fighter.defences
        self.give(turn, fighter, entry)
        return Given(
            name=fighter.name,
            thing=entry.name,
            line=(line := display.possession(self.command, entry)),
            spare=line.state == "spare",
            defences=fighter.defences if fighter.defences != defences else [],
        )

    def _to_change(self, turn: TechnosTurn, entries: list[E], typed: str) -> E | None:
        exact = library.named(entries, typed)
        if exact or "type" in self.settings or turn.game.look_up(self.command, typed):
            return exact
        return library.named(entries, library.match(typed, [entry.name for entry in entries]))

    def _new(self, turn: TechnosTurn, fighter: Fighter, typed: str) -> E:
        """With a type it is the GM's own make, whatever the library has of that name."""
        game, figures = turn.game, {k: v for k, v in self.settings.items() if k not in _CONDITIONS}
        if not figures:
            typed = library.fetch(game, self.command, self.model(), typed).name
        known = None if "type" in figures else game.look_up(self.command, typed)
        name, settings = known or (clean_name(typed), {})
        entry = library.make(self.model(), name, settings | self.settings)
        idle_keys.check(game, entry, self.settings)
        public = not (turn.context.private or fighter.hidden)
        room = sum(map(len, game.library.values())) < limits.LIBRARY_ENTRIES
        # The library's injuries are the table that criticals roll on, so a made-up one stays out of it.
        if public and room and self.command != "injury" and not game.look_up(self.command, name):
            game.remember(self.command, name, figures)
        return entry

    def model(self) -> type[E]:
        raise NotImplementedError

    def place(self, fighter: Fighter) -> tuple[list[E], str]:
        """The list on the sheet, and the name typed."""
        raise NotImplementedError

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: E) -> None:
        raise NotImplementedError

    def changed(self, turn: TechnosTurn, fighter: Fighter, entry: E) -> None:
        pass


class GiveItem(Giving[Item]):
    command: ClassVar[str] = "item"

    def model(self) -> type[Item]:
        return Item

    def place(self, fighter: Fighter) -> tuple[list[Item], str]:
        return fighter.items, self.thing

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: Item) -> None:
        if entry.type == "thing" and "type" not in self.settings and "damage" in self.settings:
            raise Refusal("weapon-without-type", name=fighter.name, item=entry.name)
        if entry.runes:
            equipment.check_faction(fighter, entry.runes[0], "arcans")
        equipment.give_item(turn.game, fighter, entry)
        entry.equipped &= self.settings.get("equipped") != "no"

    def changed(self, turn: TechnosTurn, fighter: Fighter, entry: Item) -> None:
        equipment.check_implant(fighter, entry)
        if entry.runes:
            equipment.check_faction(fighter, entry.runes[0], "arcans")
        equipment.set_listed_runes(turn.game, entry)
        usable = not entry.broken and (entry.is_held or entry.type == "armour")
        if entry.equipped and (usable or "equipped" in self.settings):
            equipment.equip(fighter, entry)
        elif entry.equipped:
            entry.equipped = False
        elif "broken" in self.settings:
            equipment.equip_if_free(fighter, entry)


class GiveSpell(Giving[Spell]):
    command: ClassVar[str] = "spell"

    def model(self) -> type[Spell]:
        return Spell

    def place(self, fighter: Fighter) -> tuple[list[Spell], str]:
        return fighter.known_spells, self.thing

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: Spell) -> None:
        equipment.teach(fighter, entry)


class GiveSkill(Giving[Source]):
    command: ClassVar[str] = "skill"

    def model(self) -> type[Source]:
        return Source

    def place(self, fighter: Fighter) -> tuple[list[Source], str]:
        return fighter.known_skills, self.thing

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: Source) -> None:
        equipment.teach(fighter, entry)


class GiveInjury(GiveSkill):
    command: ClassVar[str] = "injury"

    def place(self, fighter: Fighter) -> tuple[list[Source], str]:
        return fighter.injuries, self.thing

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: Source) -> None:
        if library.named(fighter.injuries, entry.name):
            raise Refusal("already-known", name=fighter.name, thing=entry.name)
        equipment.check_room(fighter.injuries)
        fighter.injuries.append(entry)


class GiveRune(Giving[Rune]):
    """The item is named before the rune."""

    command: ClassVar[str] = "rune"

    def model(self) -> type[Rune]:
        return Rune

    def place(self, fighter: Fighter) -> tuple[list[Rune], str]:
        item, rune = item_and_rest(fighter, self.thing)
        return item.set_runes, rune

    def give(self, turn: TechnosTurn, fighter: Fighter, entry: Rune) -> None:
        """One that was lying in the bag is the one that is set."""
        equipment.give_rune(fighter, item_and_rest(fighter, self.thing)[0], entry)
        if holding.spelling(fighter.bag, entry.name):
            holding.spend(turn, fighter, entry.name)

    def changed(self, turn: TechnosTurn, fighter: Fighter, entry: Rune) -> None:
        if "drained" in self.settings:
            entry.fights = 0


class Equip(SheetCommand):
    """What to hold and wear: a standing order between fights. In a fight it takes an action, or the GM."""

    gm_only = False
    command: ClassVar[str] = "equip"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        self.allow_keys()
        if fighter.in_fight and not turn.by_gm:
            raise Refusal("equip-in-fight")
        typed = " ".join(
            "," if word == "and" else own for word, own in zip(self.words, self.text.split(), strict=False)
        )
        names = [name for part in typed.split(",") if (name := unquoted(part))]
        bare = self.words == ["nothing"]
        items = [] if bare else [owned(fighter, fighter.items, name) for name in names or [self.thing]]
        if bare or any(item.is_held for item in items):
            for item in fighter.items:
                item.equipped &= not item.is_held
        for item in items:
            equipment.equip(fighter, item)
        if not all(item.equipped for item in items):
            raise Refusal("does-not-fit", things=[item.name for item in items])
        return Equipped(name=fighter.name, things=[item.name for item in fighter.items if item.equipped])

"""The GM's commands that only a duel has."""

from typing import ClassVar

from engine import limits
from engine.command import Special
from engine.keys import Settings, apply_settings
from engine.kit.effects import laying
from engine.model import Refusal, fold
from engine.rulesets.duel import abilities, display, events, sheets
from engine.rulesets.duel.abilities import BOOK, KINDS, MEASURED
from engine.rulesets.duel.arithmetic import WEAPONS
from engine.rulesets.duel.state import DuelGame, Duellist
from engine.sheets import clean_name
from engine.turn import Turn


class DefineAbility(Special):
    """`/ability [who] name [keys]` makes or changes an entry, and gives it. `-name` takes it away."""

    gm_only = True
    most_subjects = 1
    one_by_one = True
    entry_kind: ClassVar[str] = "ability"

    def apply(self, turn: Turn[DuelGame]) -> None:
        game, kind = turn.game, self.entry_kind
        holder = game.character(self.subjects[0]) if self.subjects else None
        typed = self.text.lstrip("+-−–— ")
        if not typed:
            raise Refusal("ability-name-needed", artefact=kind == "artefact")
        name = self.words[0] if len(self.words) == 1 and self.words[0] in BOOK else clean_name(typed)
        if holder and self.text[0] in "-−–—":
            self._take(turn, holder, name)
            return
        if self.settings:
            self._define(turn, name)
        ability = sheets.entry(game, kind, name)
        if self.settings or not holder:
            line = display.describe(ability)
            turn.tell(
                events.AbilityDefined(
                    name=ability.name, artefact=line.artefact, line=line, given=bool(holder) or name in BOOK
                )
            )
        if holder:
            self._give(turn, holder, ability.name)

    def _define(self, turn: Turn[DuelGame], name: str) -> None:
        known = turn.game.look_up(self.entry_kind, name)
        settings = (known[1] if known else {}) | _spelled_out(self.settings)
        check_entry(turn.game, self.entry_kind, name, settings, written=_spelled_out(self.settings))
        turn.game.remember(self.entry_kind, name, settings)

    def _give(self, turn: Turn[DuelGame], holder: Duellist, name: str) -> None:
        names = abilities.names_held(holder, self.entry_kind)
        if name not in names:
            if len(names) >= limits.LIST_ITEMS:
                raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
            names.append(name)
        turn.tell(events.AbilityGiven(name=holder.name, ability=name, taken=False))

    def _take(self, turn: Turn[DuelGame], holder: Duellist, name: str) -> None:
        names = abilities.names_held(holder, self.entry_kind)
        found = next((held for held in names if fold(held) == fold(name)), None)
        if found is None:
            raise Refusal("nothing-to-take", name=holder.name, ability=name)
        names.remove(found)
        turn.tell(events.AbilityGiven(name=holder.name, ability=found, taken=True))


class DefineArtefact(DefineAbility):
    entry_kind = "artefact"


def _spelled_out(settings: Settings) -> dict[str, str]:
    """`heal=4` is short for `effect=heal amount=4`."""
    named = [key for key in settings if key in MEASURED]
    if len(named) > 1 or (named and (settings.get("effect", named[0]) != named[0] or "amount" in settings)):
        raise Refusal("one-effect")
    others = {key: value for key, value in settings.items() if key not in named}
    return {"effect": named[0], "amount": settings[named[0]]} | others if named else others


def check_entry(game: DuelGame, kind: str, name: str, settings: Settings, *, written: Settings) -> None:
    """An order names an ability, an artefact or a weapon by one word, so no two may share a name."""
    other = "artefact" if kind == "ability" else "ability"
    if abilities.defined(game, other, name) or fold(name) in WEAPONS:
        raise Refusal("ability-name-taken", ability=name)
    ability = KINDS[kind](name=name)
    apply_settings(ability, {**(BOOK.get(fold(name), {}) if kind == "ability" else {}), **settings})
    # Only what is written now is judged, so that a stored entry can still be changed.
    if "turns" in written and ability.turns and ability.effect not in ("seal", "boost"):
        raise Refusal("key-does-nothing", key="turns", why="only-seal-or-boost")
    if "amount" in written and ability.effect not in MEASURED:
        raise Refusal("key-does-nothing", key="amount", why="only-measured")
    if "inflicts" in written:
        laying.check_defined(game, ability.inflicts)


class NewDay(Special):
    """A day of the story has passed: duellists rest, and may make a last stand again."""

    gm_only = True
    can_be_secret = False
    needs_arguments = False

    def apply(self, turn: Turn[DuelGame]) -> None:
        if turn.game.fight:
            raise Refusal("duel-is-on")
        for duellist in turn.game.seated:
            duellist.stood_today = False
            sheets.rest(duellist, ("hp", "power"))
        turn.tell(events.DayBegan())

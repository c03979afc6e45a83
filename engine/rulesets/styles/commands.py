"""The GM's own manoeuvres, and the list of all that there are."""

from typing import get_args

from engine import limits, sheets
from engine.command import Special
from engine.commands.packs import shown_library
from engine.events import Event
from engine.keys import YES
from engine.kit.effects import laying
from engine.model import Fact, Refusal, fold
from engine.rulesets.styles.manoeuvres import BUILT_IN, Manoeuvre, Style
from engine.rulesets.styles.state import MANOEUVRE, Fighter, StylesGame
from engine.rulesets.styles.weapons import WEAPON, make_weapon
from engine.turn import Turn

REMOVE = "remove"


class ManoeuvrePart(Fact):
    """One clause of a description, with every figure that its wording may need."""

    part: str
    formula: str = ""
    number: int = 0
    strength: str = ""


class ManoeuvreLine(Fact):
    manoeuvre: str
    parts: list[Fact]


class ManoeuvreAdded(Event):
    line: ManoeuvreLine
    names: list[str]
    personal: bool


class ManoeuvreRemoved(Event):
    name: str
    names: list[str]  # who forgot it; nobody if it is gone from the table


class ManoeuvreHeading(Event):
    group: str


class ManoeuvreListed(Event):
    line: ManoeuvreLine


class ManoeuvreLegend(Event):
    pass


def describe(manoeuvre: Manoeuvre, *, with_style: bool) -> ManoeuvreLine:
    m, part = manoeuvre, ManoeuvrePart
    move = m.move and part(part=m.move, formula=m.distance)
    guard = m.guard and part(part=m.guard, formula=m.stops or "", strength=m.strength or "")
    parts = [
        with_style and m.style and part(part="style", formula=m.style),
        m.move == "charge" and move,
        m.damage
        and part(part="shot" if m.is_shot and with_style else "strike", formula=m.damage, number=m.blows),
        m.targets > 1 and part(part="targets", number=m.targets),
        m.sweep and part(part="sweep", number=m.sweep),
        m.reach > 1 and part(part="ranges" if m.is_shot else "reach", number=m.reach),
        m.inflicts and part(part="inflicts", formula=m.inflicts),
        guard,
        m.move != "charge" and move,
        m.difficulty and part(part="difficulty", number=m.difficulty),
        with_style and m.weak and part(part="weak"),
        m.fatigue != Manoeuvre(name="").fatigue and part(part="fatigue", formula=m.fatigue),
    ]
    return ManoeuvreLine(manoeuvre=m.name, parts=[clause for clause in parts if isinstance(clause, Fact)])


class AddManoeuvre(Special):
    """`/manoeuvre [names] Вихрь урон=м + л/2` adds, changes or teaches one; `… Вихрь убрать` removes it."""

    gm_only = True
    most_subjects = limits.ENEMIES_AT_ONCE

    def apply(self, turn: Turn[StylesGame]) -> None:
        game, words = turn.game, self.text.split()
        pupils = [game.character(name) for name in self.subjects]
        removing = self.words[-1:] == [REMOVE]
        if not words[: -1 if removing else None]:
            raise Refusal("manoeuvre-unnamed")
        typed = sheets.clean_name(" ".join(words[:-1] if removing else words).strip('"«»“”'))
        known = game.look_up(MANOEUVRE, typed)
        if known is None and (removing or not self.settings):
            raise Refusal("unknown-manoeuvre" if removing else "manoeuvre-does-nothing", name=typed)
        name, settings = known or (typed, {"personal": YES} if pupils else {})
        if removing:
            self._remove(turn, name, pupils)
            return

        settings |= self.settings
        game.remember(MANOEUVRE, name, settings)
        manoeuvre = game.own_manoeuvre(name)
        assert manoeuvre is not None
        laying.check_defined(game, manoeuvre.inflicts)
        for pupil in pupils:
            if not pupil.is_taught(manoeuvre):
                if len(pupil.manoeuvres) >= limits.LIST_ITEMS:
                    raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
                pupil.manoeuvres.append(name)
        line = describe(manoeuvre, with_style=True)
        turn.tell(ManoeuvreAdded(line=line, names=self.subjects, personal=manoeuvre.personal))

    def _remove(self, turn: Turn[StylesGame], name: str, pupils: list[Fighter]) -> None:
        game = turn.game
        manoeuvre = game.own_manoeuvre(name)
        if pupils and manoeuvre and not manoeuvre.personal:
            raise Refusal("manoeuvre-is-common", name=name)
        weapons = [make_weapon(*entry) for entry in game.library.get(WEAPON, {}).items()]
        if pupils:
            weapons = [weapon for pupil in pupils for weapon in game.weapons_of(pupil)]
        for weapon in weapons:
            if fold(name) in map(fold, weapon.manoeuvres):
                seen = weapon.name in shown_library(game, gm=turn.context.private)[WEAPON]
                raise Refusal("manoeuvre-of-weapon", name=name, weapon=weapon.name if seen else None)
        for fighter in pupils or game.seated:
            fighter.manoeuvres = [
                manoeuvre for manoeuvre in fighter.manoeuvres if fold(manoeuvre) != fold(name)
            ]
        if not pupils:
            del game.library[MANOEUVRE][name]
        turn.tell(ManoeuvreRemoved(name=name, names=self.subjects))


class ListManoeuvres(Special):
    """Personal ones are listed for the player who has them, and for the GM in private."""

    undoable = False
    needs_arguments = False

    def apply(self, turn: Turn[StylesGame]) -> None:
        game, own = turn.game, turn.game.played_by(turn.context.by)
        sees_all = turn.by_gm and turn.context.private
        public = shown_library(game, gm=False).get(MANOEUVRE, {})
        pupils = game.players if turn.by_gm else [own] if own else []
        added = [
            manoeuvre
            for manoeuvre in game.own_manoeuvres()
            if sees_all
            or (
                any(game.knows(pupil, manoeuvre) for pupil in pupils)
                if manoeuvre.personal
                else manoeuvre.name in public
            )
        ]
        groups = {
            **{
                style: [
                    manoeuvre
                    for manoeuvre in BUILT_IN.values()
                    if manoeuvre.style == style and not manoeuvre.weak
                ]
                for style in get_args(Style)
            },
            "weak": [manoeuvre for manoeuvre in BUILT_IN.values() if manoeuvre.weak],
            "own": added,
        }
        for group, manoeuvres in groups.items():
            if manoeuvres:
                turn.tell(ManoeuvreHeading(group=group))
            for candidate in manoeuvres:
                turn.tell(ManoeuvreListed(line=describe(candidate, with_style=group == "own")))
        turn.tell(ManoeuvreLegend())

"""The lines of a sheet, and the badges on the card."""

from typing import Annotated, Literal

from engine.game import Character
from engine.keys import Figure, StandingLine, Value, keys_of, values_of
from engine.model import Fact
from engine.rulesets.technos import money, rolls
from engine.rulesets.technos.blows import RUN_PENALTY
from engine.rulesets.technos.gear import BOOST_ROUNDS, CHARACTERISTICS, Entry, Faction, Item, Rune, Spell
from engine.rulesets.technos.state import Critical, Defence, Fighter
from engine.secrecy import Private

_TOLD_IN_WORDS = ("type", "equipped", "broken", "disabled", "drained", "currency", "price", "faction")


class TurnOrder(Fact):
    names: Annotated[list[str], Private(fewest=2)]


class Badge(Fact):
    what: Literal["cell", "store", "prone", "covered", "runs", "casting", "injuries"]
    value: int | str = 0
    most: int = 0


class Origin(Fact):
    race: str | None
    faction: Faction | None
    penalty: int
    machine: bool


class Characteristics(Fact):
    strength: int
    agility: int
    endurance: int
    might: int
    energy: int
    knowledge: int
    charisma: int


class Purse(Fact):
    sums: list[money.Sum]


class StandingOrders(StandingLine):
    defences: list[Defence]
    critical: list[Critical]
    opportunist: bool


class Readiness(Fact):
    guard: int
    actions: int
    store: int
    most: int
    regain: int
    xp: int


class Possession(Fact):
    section: str  # an item's type, or rune, spell, skill, injury or race
    thing: str
    use: str | None = None  # a spell's type
    state: str | None = None
    values: list[Value]


class BoostLeft(Fact):
    spell: str
    rounds: int


def stated(entry: Entry) -> list[Value]:
    """The figures in which it differs from a blank one. A spell always states what casting it takes."""
    blank, always = type(entry)(name=""), ("difficulty", "cost") if isinstance(entry, Spell) else ()
    return [
        figure
        for figure in values_of(entry)
        if figure.key in always
        or (figure.key not in _TOLD_IN_WORDS and figure.value != getattr(blank, figure.key))
    ]


def possession(section: str, entry: Entry) -> Possession:
    line = Possession(section=section, thing=entry.name, values=stated(entry))
    if isinstance(entry, Item):
        states = {
            "broken": entry.broken,
            "disabled": entry.disabled,
            "held" if entry.is_held else "worn": entry.equipped,
            "spare": not entry.in_use,
        }
        line.section, line.state = entry.type, next((state for state in states if states[state]), None)
    elif isinstance(entry, Spell):
        line.use, line.state = entry.type, "lost" if entry.lost else None
    elif isinstance(entry, Rune) and entry.drained:
        line.state = "drained"
    return line


def kit(fighter: Fighter) -> dict[str, list[str]]:
    return {
        "gear": [item.name for item in fighter.items],
        "spells": [spell.name for spell in fighter.known_spells],
        "skills": [skill.name for skill in fighter.known_skills],
    }


def first_figures(fighter: Fighter) -> list[Value]:
    """The characteristics and all else that is not as usual, so that the GM sees what a player has typed."""
    usual = Fighter(name="", store=fighter.store_limit, defences=fighter.defences)
    always, common = ("hp", *CHARACTERISTICS), keys_of(Character)
    return [
        *(
            figure
            for figure in values_of(fighter)
            if figure.key in always
            or (figure.key not in common and figure.value != getattr(usual, figure.key))
        ),
        *(Value(key=key, value=names) for key, names in kit(fighter).items() if names),
    ]


def sheet(fighter: Fighter) -> list[Fact]:
    origin = fighter.model_dump(include={*Origin.model_fields})
    lines: list[Fact] = [
        *([Origin(**origin)] if any(origin.values()) else []),
        Characteristics.model_validate({key: fighter.rating(key) for key in CHARACTERISTICS}),
        Readiness(
            guard=fighter.guard_now,
            actions=fighter.action_count,
            store=fighter.store,
            most=fighter.store_limit,
            regain=fighter.rating("energy"),
            xp=fighter.xp,
        ),
    ]
    for item in fighter.items:
        lines += [possession("item", item), *(possession("rune", rune) for rune in item.set_runes)]
    lines += [possession("spell", spell) for spell in fighter.known_spells]
    lines += [possession("skill", skill) for skill in fighter.known_skills]
    lines += [possession("injury", injury) for injury in fighter.injuries]
    for line in lines:
        if isinstance(line, Possession):
            line.values = [Figure(key=figure.key, value=figure.value) for figure in line.values]
    lines += [BoostLeft(spell=boost.name, rounds=boost.rounds or BOOST_ROUNDS) for boost in fighter.boosts]
    if sums := money.purse(fighter):
        lines.append(Purse(sums=sums))
    lines.append(
        StandingOrders(defences=fighter.defences, critical=fighter.critical, opportunist=fighter.opportunist)
    )
    return lines


def badges(fighter: Fighter) -> list[Fact]:
    shown: list[Fact] = [Badge(what="cell", value=fighter.at)] if fighter.in_fight and fighter.cell else []
    if not fighter.active:
        return shown
    if fighter.known_spells:
        shown.append(Badge(what="store", value=fighter.store, most=fighter.store_limit))
    hampered = sum(rolls.casting_penalties(fighter).values()) if fighter.known_spells else 0
    marks = (
        Badge(what="casting", value=hampered),
        Badge(what="runs", value=-RUN_PENALTY * fighter.runs),
        Badge(what="prone", value=int(fighter.prone)),
        Badge(what="covered", value=int(fighter.covered)),
        Badge(what="injuries", value=len(fighter.injuries)),
    )
    return [*shown, *(mark for mark in marks if mark.value)]

"""A fighter as the card and the sheet show them."""

from engine.keys import StandingLine, Value
from engine.model import Fact
from engine.rulesets.styles.state import FATIGUE_LIMIT, SKILL_KEYS, Fighter, StylesGame


class CellBadge(Fact):
    cell: str


class FatigueBadge(Fact):
    fatigue: int
    limit: int


class MadnessBadge(Fact):
    madness: int


class SheetAttributes(Fact):
    might: int
    agility: int
    perception: int
    luck: int


class SheetStyle(Fact):
    style: str
    skill: int
    others: list[Value]


class SheetGear(Fact):
    range: int
    shield: str
    monster: bool
    limbs_lost: int


class SheetWeapon(Fact):
    weapon: str
    range: int
    manoeuvres: list[str]


class SheetManoeuvres(Fact):
    manoeuvres: list[str]


class SheetStanding(StandingLine):
    reroll: list[str]
    flight: str
    spares_limbs: bool = False


def badges(fighter: Fighter) -> list[Fact]:
    facts: list[Fact] = []
    if fighter.active and fighter.cell and (fighter.in_fight or fighter.placed):
        facts.append(CellBadge(cell=fighter.cell))
    if fighter.active and fighter.fatigue:
        facts.append(FatigueBadge(fatigue=fighter.fatigue, limit=FATIGUE_LIMIT))
    if fighter.madness:
        facts.append(MadnessBadge(madness=fighter.madness))
    return facts


def figures(fighter: Fighter) -> list[Value]:
    """The main figures, and any other that is not as usual."""
    blank = Fighter(name="")
    optional = ("luck", "weapons", "range", "shield", "monster", "manoeuvres", "fatigue", "madness", "cell")
    keys = [
        *("hp", "style", "might", "agility", "perception", "skill", *fighter.own_skills),
        *(key for key in optional if getattr(fighter, key) != getattr(blank, key)),
    ]
    return [Value(key=key, value=getattr(fighter, key)) for key in keys]


def sheet(game: StylesGame, fighter: Fighter) -> list[Fact]:
    skills = [Value(key=key, value=getattr(fighter, key)) for key in SKILL_KEYS]
    lines: list[Fact] = [
        SheetAttributes(**fighter.model_dump(include={*SheetAttributes.model_fields})),
        SheetStyle(
            style=fighter.style,
            skill=fighter.skill,
            others=[skill for skill in skills if skill.value != fighter.skill],
        ),
        SheetGear(
            **fighter.model_dump(include={*SheetGear.model_fields}) | {"range": game.shot_range(fighter)}
        ),
        *(
            SheetWeapon(weapon=weapon.name, range=weapon.range, manoeuvres=weapon.manoeuvres)
            for weapon in game.weapons_of(fighter)
        ),
    ]
    if fighter.manoeuvres:
        lines.append(SheetManoeuvres(manoeuvres=fighter.manoeuvres))
    reroll: list[str] = [*fighter.reroll] if fighter.luck else []
    return [*lines, SheetStanding(reroll=reroll, flight=fighter.flight, spares_limbs=fighter.spares_limbs)]

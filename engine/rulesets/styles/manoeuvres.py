"""The format of a manoeuvre, and the book's twenty written in it."""

from typing import Annotated, Literal

from engine import limits
from engine.keys import Key, Settings, apply_settings, clean_name, number
from engine.model import Model, Refusal
from engine.rulesets.styles.formulas import clean_distance, clean_formula

Style = Literal["light", "heavy", "ranged", "defence", "movement"]
GuardKind = Literal["dodge", "parry", "block"]
Formula = Annotated[str | None, Key(check=clean_formula)]

ALWAYS = "always"
TIRES_AT = 3
DEED = "deed"
# A weak block with this as its `using` is made with a limb.
LIMB = "limb"


def _clean_threshold(text: str) -> str:
    # The book writes «4-» for four or less.
    return text if text == ALWAYS else str(number("fatigue", text.removesuffix("-"), 0, limits.NUMBER))


class Manoeuvre(Model):
    """Any of an attack, a guard and a movement. A guard that comes with an attack follows it."""

    name: str
    style: Annotated[Style | None, Key()] = None  # whose skill is checked; None is the fighter's own
    difficulty: Annotated[int, Key(-100, 100)] = 0
    fatigue: Annotated[str, Key(check=_clean_threshold)] = str(TIRES_AT)

    damage: Formula = None
    attack: Annotated[Literal["strike", "shot"] | None, Key()] = None  # None: as its style suggests
    blows: Annotated[int, Key(1, 10)] = 1
    targets: Annotated[int, Key(1, 10)] = 1
    sweep: Annotated[int, Key(0, 8)] = 0  # adjoining cells in a row that one blow covers
    reach: Annotated[int, Key(1, 25)] = 1  # cells for a strike, weapon ranges for a shot
    inflicts: Annotated[str | None, Key(check=clean_name)] = None  # an effect, on those whom it wounds

    guard: Annotated[GuardKind | None, Key()] = None
    stops: Formula = None  # how many attacks a dodge avoids, or how many stronger ones a parry stops
    strength: Formula = None

    move: Annotated[Literal["walk", "flee", "charge", "free", "leap"] | None, Key()] = None
    distance: Annotated[str, Key(check=clean_distance)] = "agility"

    weak: Annotated[bool, Key()] = False  # open to the exhausted
    personal: Annotated[bool, Key()] = False  # only for those whose sheet names it, or whose weapon does
    limb: bool = False

    @property
    def is_shot(self) -> bool:
        return self.attack == "shot" or (self.attack is None and self.style == "ranged")

    @property
    def is_defence(self) -> bool:
        return self.guard is not None and self.damage is None and self.move is None

    @property
    def takes_cell(self) -> bool:
        return self.move in ("walk", "flee", "free")

    @property
    def most_targets(self) -> int:
        return self.sweep or self.targets


# What each guard rolls unless the manoeuvre says otherwise.
_GUARD_FORMULAS = {
    "dodge": {"stops": "a"},
    "parry": {"stops": "a/2", "strength": "m"},
    "block": {"strength": "m"},
}


def build(name: str, settings: Settings) -> Manoeuvre:
    """Refuses a manoeuvre that would do nothing, or part of which could never take effect."""
    made = Manoeuvre(name=name)
    apply_settings(made, settings)
    if made.move is None and "distance" in settings and settings.get("move") is None:
        made.move = "charge" if made.damage else "walk"
    if not (made.damage or made.guard or made.move):
        raise Refusal("manoeuvre-does-nothing")

    formulas = _GUARD_FORMULAS.get(made.guard or "", {})
    for key in ("stops", "strength"):
        if getattr(made, key) and key not in formulas:
            raise Refusal("manoeuvre-needs", key=key, needed="guard")
        setattr(made, key, getattr(made, key) or formulas.get(key))
    blank = Manoeuvre(name=name)
    for key in ("attack", "blows", "targets", "sweep", "reach", "inflicts"):
        if not made.damage and getattr(made, key) != getattr(blank, key):
            raise Refusal("manoeuvre-needs", key=key, needed="damage")
    if not made.damage and made.move in ("charge", "leap"):
        raise Refusal("manoeuvre-needs", key="move", needed="damage")
    if made.damage and made.move in ("walk", "flee"):
        raise Refusal("manoeuvre-clash", key="move", other="damage")
    if made.sweep and (made.is_shot or made.reach > 1 or made.targets > 1):
        other = "attack" if made.is_shot else "reach" if made.reach > 1 else "targets"
        raise Refusal("manoeuvre-clash", key="sweep", other=other)
    made.blows = max(made.blows, made.targets)
    return made


_BOOK: dict[str, Settings] = {
    "careful_strike": {"style": "light", "damage": "a", "guard": "dodge", "stops": "a/2"},
    "strike_and_leap": {"style": "light", "damage": "a", "move": "leap", "distance": "agility"},
    "flurry": {"style": "light", "damage": "a/2", "blows": "3", "targets": "3", "fatigue": "4"},
    "single_strike": {"style": "heavy", "damage": "m + a/2", "guard": "parry", "strength": "m/2"},
    "wide_strike": {"style": "heavy", "damage": "m/2", "sweep": "4", "fatigue": "5"},
    "killing_strike": {"style": "heavy", "damage": "m * 1.5", "fatigue": "4"},
    "single_shot": {"style": "ranged", "damage": "a + m/2"},
    "quick_shots": {"style": "ranged", "damage": "a/2", "blows": "3", "fatigue": "4"},
    "power_shot": {"style": "ranged", "damage": "m + a/2", "fatigue": "5"},
    "far_shot": {"style": "ranged", "damage": "a + p/2", "reach": "2", "fatigue": "5"},
    "moving_shot": {"style": "ranged", "damage": "a/2", "move": "free", "distance": "agility"},
    "dodge": {"style": "defence", "guard": "dodge", "stops": "a"},
    "parry": {"style": "defence", "guard": "parry", "stops": "a/2", "strength": "m"},
    "block": {"style": "defence", "guard": "block", "strength": "m"},
    "walk": {"style": "movement", "move": "walk", "distance": "agility * 2"},
    "run": {"style": "movement", "move": "walk", "distance": "agility * 4", "fatigue": "5"},
    "flee": {"style": "movement", "move": "flee", "distance": "agility"},
    "charge": {
        "style": "movement",
        "damage": "a/2 + m/2",
        "move": "charge",
        "distance": "agility * 2",
        "fatigue": ALWAYS,
    },
    "weak_strike": {"damage": "a/2 or p/2", "weak": "yes"},
    "weak_block": {"style": "defence", "guard": "block", "strength": "p/2", "weak": "yes"},
}
BUILT_IN = {name: build(name, settings) for name, settings in _BOOK.items()}
LIMB_BLOCK = BUILT_IN["weak_block"].model_copy(update={"name": "limb_block", "limb": True})

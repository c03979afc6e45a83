"""What a thing from a bag or a named move does, as the library describes it."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from engine import limits
from engine.game import Character, Game
from engine.keys import Key, Settings, apply_settings, clean_name, keys_of, number
from engine.kit.effects import laying
from engine.kit.effects.state import Effect, clean_amount
from engine.maps.state import MapGame
from engine.model import Fact, Model, Refusal, fold

if TYPE_CHECKING:
    from engine.ruleset import Ruleset

# The library's kinds. A thing is spent by its use, and a trick (a named move) is not.
THING, TRICK = KINDS = ("thing", "trick")
ALL = "all"
WIDEST_RADIUS = 10

Aim = Literal["foe", "friend", "self"]


def _clean_targets(text: str) -> str:
    return text if text == ALL else str(number("targets", text, 1, limits.ORDERS))


class Usable(Model):
    name: str
    deals: Annotated[str | None, Key(check=clean_amount)] = None
    heals: Annotated[str | None, Key(check=clean_amount)] = None
    inflicts: Annotated[str | None, Key(check=clean_name)] = None
    lifts: Annotated[list[str], Key()] = []  # effects that it ends
    aim: Annotated[Aim | None, Key()] = None  # None for a thing that is not described
    targets: Annotated[str, Key(check=_clean_targets)] = "1"
    radius: Annotated[int | None, Key(1, WIDEST_RADIUS)] = None
    range: Annotated[int | None, Key(1)] = None

    effect: Effect | None = None
    is_thing: bool = True

    @property
    def is_plain(self) -> bool:
        """The library says nothing of it, so it is only spent, and the GM tells what came of that."""
        return self.aim is None


class UsablePart(Fact):
    """One clause of a description."""

    part: Literal["deals", "heals", "lifts", "aim", "targets", "radius", "range"]
    value: str | int | list[str]


class UsableEffect(Fact):
    effect: str
    rounds: int | None
    does: list[Fact]


def build(game: Game[Any], ruleset: "Ruleset[Any, Any]", kind: str, name: str, settings: Settings) -> Usable:
    """Refuses one that would do nothing, or a key that could not act. Other keys describe its effect."""
    usable, own = Usable(name=clean_name(name), is_thing=kind == THING), keys_of(Usable)
    apply_settings(usable, {key: text for key, text in settings.items() if key in own})
    lasting = {key: text for key, text in settings.items() if key not in own}
    usable.effect = _effect_of(game, ruleset, usable, lasting)
    if not (usable.deals or usable.heals or usable.effect or usable.lifts):
        raise Refusal("usable-does-nothing", thing=usable.name)
    if usable.deals and usable.heals:
        raise Refusal("keys-clash", key="deals", other="heals")
    usable.aim = usable.aim or ("foe" if _is_harmful(usable) else "friend")
    _check_spread(game, usable)
    return usable


def _effect_of(
    game: Game[Any], ruleset: "Ruleset[Any, Any]", usable: Usable, settings: Settings
) -> Effect | None:
    if not (usable.inflicts or settings):
        return None
    known = game.look_up(laying.KIND, usable.inflicts) if usable.inflicts else None
    if not (known or settings):
        laying.check_defined(game, usable.inflicts)
    name, remembered = known or (usable.inflicts or usable.name, {})
    try:
        effect = laying.build(game, laying.sheet_types(ruleset), name, {**remembered, **settings})
    except Refusal as refusal:
        if refusal.code != "not-an-effect-key":
            raise
        raise Refusal("not-a-usable-key", key=refusal.details["key"]) from refusal
    # «хп=+3» is likelier meant as healing than as a regeneration that never ends.
    if not known and effect.rounds is None:
        raise Refusal("effect-needs-rounds", key=next(iter(settings)))
    return effect


def _is_harmful(usable: Usable) -> bool:
    effect = usable.effect
    if usable.deals or usable.heals or effect is None:
        return bool(usable.deals)
    return effect.skip or (effect.hp or "").startswith("-") or sum(effect.shifts.values()) < 0


def _check_spread(game: Game[Any], usable: Usable) -> None:
    if usable.range and not isinstance(game, MapGame):
        raise Refusal("range-needs-map")
    if usable.radius and usable.targets != "1":
        raise Refusal("keys-clash", key="radius", other="targets")
    spread = {"targets": usable.targets != "1", "radius": usable.radius, "range": usable.range}
    if usable.aim == "self" and (key := next(filter(spread.get, spread), None)):
        raise Refusal("keys-clash", key=key, other="aim")


def described(usable: Usable) -> list[Fact]:
    parts = {
        "deals": usable.deals,
        "heals": usable.heals,
        "lifts": usable.lifts,
        "aim": usable.aim,
        "targets": usable.targets != "1" and usable.targets,
        "radius": usable.radius,
        "range": usable.range,
    }
    facts: list[Fact] = [UsablePart(part=part, value=value) for part, value in parts.items() if value]
    if effect := usable.effect:
        line = UsableEffect(effect=effect.name, rounds=effect.rounds, does=laying.doings(effect))
        facts.insert(bool(usable.deals or usable.heals), line)
    return facts


def known_tricks(game: Game[Any], names: list[str]) -> list[str]:
    """As the library spells them. Refuses one that it lacks."""
    entries = {name: game.look_up(TRICK, name) for name in names}
    if missing := [name for name, entry in entries.items() if entry is None]:
        raise Refusal("unknown-trick", trick=missing[0])
    return list(dict.fromkeys(entry[0] for entry in entries.values() if entry))


def held(game: Game[Any], ruleset: "Ruleset[Any, Any]", character: Character) -> list[Usable]:
    """Its named moves and what it carries. An entry may outlive a stat or an effect that it names."""
    tricks = [trick for name in character.tricks if (trick := _entry(game, ruleset, TRICK, name))]
    taken = {*map(fold, ruleset.own_things(game))}
    loose = [
        _entry(game, ruleset, THING, name) or Usable(name=name)
        for name in character.bag
        if fold(name) not in taken
    ]
    gear = [thing for name in ruleset.bags.pieces(character) if (thing := _entry(game, ruleset, THING, name))]
    return list({fold(usable.name): usable for usable in (*gear, *loose, *tricks)}.values())


def held_as(game: Game[Any], ruleset: "Ruleset[Any, Any]", character: Character, name: str) -> Usable | None:
    return next(
        (usable for usable in held(game, ruleset, character) if fold(usable.name) == fold(name)), None
    )


def _entry(game: Game[Any], ruleset: "Ruleset[Any, Any]", kind: str, name: str) -> Usable | None:
    known = game.look_up(kind, name)
    try:
        return build(game, ruleset, kind, *known) if known else None
    except Refusal:
        return None

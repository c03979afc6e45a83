"""Poison, a stun, a blessing: what lasts for some rounds, in every system.

A rule makes one with `build` or finds it with `defined`, and puts it on someone with `lay`.
The table does the rest.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, Any

from engine import limits, stats
from engine.events import Event
from engine.game import Character, Game
from engine.keys import Settings, apply_settings, clean_name, keys_of, number
from engine.kit.effects import shifts
from engine.kit.effects.state import MOST_EFFECTS, Effect
from engine.model import Fact, Refusal, fold
from engine.secrecy import Concealed
from engine.turn import Turn

if TYPE_CHECKING:
    from engine.ruleset import Ruleset

KIND = "effect"  # of the library's entries


class EffectShift(Fact):
    key: str
    amount: int


class EffectTick(Fact):
    heals: bool
    amount: str


class EffectSkip(Fact):
    pass


class EffectLaid(Event):
    target: str
    effect: str
    rounds: Annotated[int | None, Concealed("target")]
    does: Annotated[list[Fact], Concealed("target")]
    endless: bool
    waits: bool  # for a fight, as only there do rounds pass


class EffectsEnded(Event):
    target: str
    effects: list[str]


def build(game: Game[Any], sheet_types: Collection[type[Character]], name: str, settings: Settings) -> Effect:
    """Any key but the effect's own must be a number on such sheets, or a stat of the table."""
    effect, own = Effect(name=clean_name(name)), keys_of(Effect)
    apply_settings(effect, {key: text for key, text in settings.items() if key in own})
    numbers = [key for sheet_type in sheet_types for key in shifts.of_sheet(sheet_type)]
    for key, text in settings.items():
        if key in own:
            continue
        if key not in numbers and not stats.named(game, key):
            known = [*own, *dict.fromkeys(numbers), *game.rules.stats]
            raise Refusal("not-an-effect-key", key=key, keys=known)
        shifted = key if key in numbers else fold(stats.named(game, key) or key)
        effect.shifts[shifted] = number(key, text, -limits.NUMBER, limits.NUMBER)
    return effect


def defined(turn: Turn[Any], name: str) -> Effect | None:
    """The library's effect of that name. An entry may outlive a stat that it names."""
    entry = turn.game.look_up(KIND, name)
    try:
        return build(turn.game, sheet_types(turn.ruleset), *entry) if entry else None
    except Refusal:
        return None


def check_defined(game: Game[Any], name: str | None) -> None:
    """For the key `inflicts` of anything."""
    if name and game.look_up(KIND, name) is None:
        raise Refusal("effect-not-defined", effect=name)


def inflict(turn: Turn[Any], target: Character, name: str | None, *, by: Character) -> None:
    """Lays the library's effect that a key `inflicts` names, unless the target has just fallen."""
    if name and target.active and target.hp > 0 and (effect := defined(turn, name)):
        lay(turn, target, effect, by=by)


def sheet_types(ruleset: "Ruleset[Any, Any]") -> list[type[Character]]:
    others = (model for model in ruleset.catalogue.values() if issubclass(model, Character))
    return [ruleset.character_type, *others]


def doings(effect: Effect) -> list[Fact]:
    tick = [EffectTick(heals=effect.hp[0] == "+", amount=effect.hp[1:])] if effect.hp else []
    shifted = [EffectShift(key=key, amount=amount) for key, amount in effect.shifts.items()]
    return [*tick, *([EffectSkip()] if effect.skip else []), *shifted]


def lay(turn: Turn[Any], target: Character, effect: Effect, *, by: Character | None = None) -> None:
    """It takes the place of its namesake and never refuses.

    Laid as a round is played, it changes numbers at once, and its rounds begin with the next.
    """
    closing = turn.before_close is not None and target.in_fight
    earlier = target.effects.get(fold(effect.name))
    laid = effect.model_copy(update={"by": by.name if by else None, "pending": closing}, deep=True)
    laid.shifts = {key: amount for key, amount in laid.shifts.items() if can_shift(turn.game, target, key)}
    if earlier is None and len(target.effects) >= MOST_EFFECTS:
        end(turn, target, [next(iter(target.effects.values()))])
    # Renewed, it must not miss the round that it already had.
    target.effects[fold(laid.name)] = (
        _carried_on(laid) if closing and earlier and not earlier.pending else laid
    )
    turn.tell(
        EffectLaid(
            target=target.name,
            effect=laid.name,
            rounds=laid.rounds,
            does=doings(laid),
            endless=laid.rounds is None,
            waits=not target.in_fight and bool(laid.rounds or laid.hp or laid.skip),
            audience=[] if laid.secret else None,
        )
    )
    shifts.refit(turn, target)


def _carried_on(effect: Effect) -> Effect:
    return effect.model_copy(update={"pending": False, "rounds": effect.rounds and effect.rounds + 1})


def can_shift(game: Game[Any], target: Character, key: str) -> bool:
    return shifts.is_in_use(target, key) or stats.named(game, key) is not None


def end(turn: Turn[Any], target: Character, ending: list[Effect], *, quietly: bool = False) -> None:
    if not ending:
        return
    for effect in ending:
        del target.effects[fold(effect.name)]
    for secret in () if quietly else (False, True):
        if names := [effect.name for effect in ending if effect.secret == secret]:
            turn.tell(EffectsEnded(target=target.name, effects=names, audience=[] if secret else None))
    shifts.refit(turn, target)

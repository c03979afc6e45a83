"""A character's effects on the card and on the sheet, and what it may use."""

from typing import Annotated, Any

from engine import scene
from engine.game import Character, Game
from engine.kit.effects import usables
from engine.kit.effects.aiming import Aiming
from engine.kit.effects.laying import doings
from engine.kit.effects.state import Effect
from engine.model import Fact, fold
from engine.orders import EVERYONE, USE, Offer, Order
from engine.rulesets import ruleset_of
from engine.secrecy import Concealed, Private
from engine.views.viewer import Viewer, secrets_of


class EffectBadge(Fact):
    target: str
    effect: str
    rounds: Annotated[int | None, Concealed("target")]
    skip: bool


class EffectLine(Fact):
    target: str
    effect: str
    rounds: Annotated[int | None, Concealed("target")]
    does: Annotated[list[Fact], Concealed("target")]


class UsableLine(Fact):
    target: Annotated[str, Private()]
    thing: str
    is_thing: bool
    parts: list[Fact]  # none if it was described in secret


def badges(game: Game[Any], character: Character, viewer: Viewer) -> list[Fact]:
    facts: list[Fact] = [
        EffectBadge(target=character.name, effect=effect.name, rounds=effect.rounds, skip=effect.skip)
        for effect in _seen(character, viewer)
    ]
    return facts and secrets_of(game).for_viewer(facts, viewer)


def lines(game: Game[Any], character: Character, viewer: Viewer) -> list[Fact]:
    facts: list[Fact] = [
        EffectLine(target=character.name, effect=effect.name, rounds=effect.rounds, does=doings(effect))
        for effect in _seen(character, viewer)
    ]
    for usable in usables.held(game, ruleset_of(game.system), character):
        secret = usable.name in game.secret_entries.get(
            usables.THING if usable.is_thing else usables.TRICK, ()
        )
        parts = [] if secret and not viewer.gm else usables.described(usable)
        if parts or not usable.is_thing:
            facts.append(
                UsableLine(target=character.name, thing=usable.name, is_thing=usable.is_thing, parts=parts)
            )
    return secrets_of(game).for_viewer(facts, viewer)


def heard_from(game: Game[Any], character: Character) -> tuple[scene.Usable, ...]:
    """What a post of this character's may use, and the table's known things that it has none of."""
    ruleset = ruleset_of(game.system)
    held = usables.held(game, ruleset, character)
    known = {*map(fold, (*(usable.name for usable in held), *ruleset.own_things(game)))}
    secret = game.secret_entries.get(usables.THING, ())
    lacking = (name for name in game.library.get(usables.THING, ()) if name not in secret)
    return (
        *(scene.Usable(usable.name, usable.aim, usable.is_thing, bool(usable.radius)) for usable in held),
        *(scene.Usable(name, held=False) for name in lacking if fold(name) not in known),
    )


def use_offers(game: Game[Any], character: Character) -> list[Offer]:
    """A thing that is not described has no button: it may as well be a coin or a keepsake."""
    ruleset = ruleset_of(game.system)
    described = [usable for usable in usables.held(game, ruleset, character) if not usable.is_plain]
    if not described or character.use or not character.active:
        return []
    if character.in_fight and not ruleset.offers_use(game, character):
        return []
    usable_now = [usable for usable in described if character.in_fight or usable.aim != "foe"]
    return [offer for usable in usable_now for offer in _aimed(Aiming(game, ruleset, character, usable))]


def _aimed(aiming: Aiming) -> list[Offer]:
    """One for each target that it would do something to, and one for them all if it takes several."""
    worthwhile = [other.name for other in aiming.within_reach() if _would_tell(aiming, other)]
    groups: list[list[str]] = [[name] for name in worthwhile]
    if worthwhile[1:] and aiming.most_targets > 1:
        groups.insert(0, [EVERYONE] if aiming.usable.radius else worthwhile[: aiming.most_targets])
    offers: list[Offer] = []
    for group in groups:
        first, *others = aiming.ways([Order(action=USE, target=name) for name in group])[0]
        if (offer := Offer(first, then=tuple(others))) not in offers:
            offers.append(offer)
    return offers


def _would_tell(aiming: Aiming, target: Character) -> bool:
    """As far as the table knows."""
    usable, hurt = (
        aiming.usable,
        target.hp < target.max_hp or not aiming.ruleset.shows_hp(aiming.game, target),
    )
    seen = {fold(effect.name) for effect in target.effects.values() if not effect.secret}
    cures = not seen.isdisjoint(map(fold, usable.lifts))
    return bool(usable.deals or usable.effect or cures or (usable.heals and hurt))


def _seen(character: Character, viewer: Viewer) -> list[Effect]:
    effects = character.effects.values() if character.status != "dead" else ()
    return [effect for effect in effects if viewer.gm or not effect.secret]

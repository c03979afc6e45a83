"""The GM's `/effect`, `/thing` and `/trick`."""

from typing import Any

from engine import limits, rounds
from engine.command import Command
from engine.events import Event
from engine.game import Character
from engine.keys import NO
from engine.kit.effects import lasting, laying, usables
from engine.kit.effects.state import MOST_EFFECTS, Effect
from engine.model import Fact, Refusal, fold
from engine.turn import Turn


class EffectDefined(Event):
    effect: str
    rounds: int | None
    does: list[Fact]


class UsableDefined(Event):
    thing: str
    is_thing: bool
    parts: list[Fact]
    given: bool


class TrickGiven(Event):
    names: list[str]
    trick: str
    taken: bool


class LayEffect(Command):
    """Its keys go over those of the library's effect of that name."""

    gm_only = True
    can_be_secret = True
    always_a_step = True
    names: list[str]
    effect: str
    settings: dict[str, str] = {}

    def apply(self, turn: Turn[Any]) -> None:
        name, remembered = turn.game.look_up(laying.KIND, self.effect) or (self.effect, {})
        effect = laying.build(turn.game, laying.sheet_types(turn.ruleset), name, remembered | self.settings)
        effect.secret = turn.context.private
        targets = [turn.game.character(name) for name in self.names]
        stunned = [target for target in targets if target.stun]
        for target in targets:
            _check_fits(turn, target, effect)
            laying.lay(turn, target, effect)
        _follow_stuns(turn, stunned)


class EndEffect(Command):
    gm_only = True
    can_be_secret = True
    names: list[str]
    effect: str | None  # None: all of them

    def apply(self, turn: Turn[Any]) -> None:
        targets = [turn.game.character(name) for name in self.names]
        stunned = [target for target in targets if target.stun]
        found = [(target, self._meant(target)) for target in targets]
        if not any(ending for _, ending in found):
            known = (effect for target in targets for effect in target.effects.values())
            shown = [effect.name for effect in known if turn.context.private or not effect.secret]
            raise Refusal(
                "no-such-effect", names=self.names, word=self.effect, effects=[*dict.fromkeys(shown)]
            )
        for target, ending in found:
            laying.end(turn, target, ending)
        _follow_stuns(turn, stunned)

    def _meant(self, target: Character) -> list[Effect]:
        return [effect for key, effect in target.effects.items() if key == fold(self.effect or key)]


class DefineEffect(Command):
    gm_only = True
    can_be_secret = True
    effect: str
    settings: dict[str, str]

    def apply(self, turn: Turn[Any]) -> None:
        effect = laying.build(turn.game, laying.sheet_types(turn.ruleset), self.effect, self.settings)
        turn.game.remember(laying.KIND, effect.name, self.settings)
        turn.tell(EffectDefined(effect=effect.name, rounds=effect.rounds, does=laying.doings(effect)))


class DefineUsable(Command):
    """Says what a thing or a named move does. Its keys go over the earlier ones, and "no" drops one."""

    gm_only = True
    can_be_secret = True
    section: str
    name: str
    settings: dict[str, str]
    names: list[str] = []  # who learns the move

    def apply(self, turn: Turn[Any]) -> None:
        game, holders = turn.game, [turn.game.character(name) for name in self.names]
        name, remembered = game.look_up(self.section, self.name) or (self.name, {})
        settings = {key: text for key, text in (remembered | self.settings).items() if text != NO}
        usable = usables.build(game, turn.ruleset, self.section, name, settings)
        game.remember(self.section, usable.name, settings)
        if self.settings or not holders:
            parts = usables.described(usable)
            turn.tell(
                UsableDefined(thing=usable.name, is_thing=usable.is_thing, parts=parts, given=bool(holders))
            )
        for holder in holders:
            holder.tricks = [*dict.fromkeys([*holder.tricks, usable.name])]
            if len(holder.tricks) > limits.LIST_ITEMS:
                raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        if holders:
            turn.tell(TrickGiven(names=self.names, trick=usable.name, taken=False))


class TakeTrick(Command):
    gm_only = True
    can_be_secret = True
    names: list[str]
    trick: str

    def apply(self, turn: Turn[Any]) -> None:
        for holder in map(turn.game.character, self.names):
            kept = [name for name in holder.tricks if fold(name) != fold(self.trick)]
            if kept == holder.tricks:
                raise Refusal("nothing-to-use-up", name=holder.name, thing=self.trick)
            holder.tricks = kept
        turn.tell(TrickGiven(names=self.names, trick=self.trick, taken=True))


def _check_fits(turn: Turn[Any], target: Character, effect: Effect) -> None:
    if target.status == "dead":
        raise Refusal("dead", name=target.name, player=False)
    if len(target.effects) >= MOST_EFFECTS and fold(effect.name) not in target.effects:
        raise Refusal("too-many-effects", name=target.name, limit=MOST_EFFECTS)
    for key in effect.shifts:
        if not laying.can_shift(turn.game, target, key):
            raise Refusal("no-such-number", name=target.name, key=key)


def _follow_stuns(turn: Turn[Any], were_stunned: list[Character]) -> None:
    for character in were_stunned:
        if not (character.stun or character.exit):
            character.orders, character.doubt = [], None
    lasting.hold_the_stunned(turn)
    rounds.end_if_decided(turn)

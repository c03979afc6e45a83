"""Adding, dropping and giving things."""

from collections.abc import Sequence
from typing import Any

from engine import events
from engine.command import Command
from engine.commands.packs import shown_library
from engine.events import Event
from engine.game import Character, Game
from engine.keys import short_text
from engine.kit.bags import holding
from engine.kit.bags.holding import Goods, Holder
from engine.kit.bags.state import Lot, clean_thing
from engine.kit.effects.usables import THING
from engine.model import Fact, Refusal, fold
from engine.ruleset import Ruleset
from engine.secrecy import is_in_sight
from engine.turn import Turn


class LotChange(Fact):
    lot: Lot
    added: bool
    left: int  # 0 if there is no more to say than the lot does


class BagChanged(Event):
    name: str | None  # None for the party's store
    changes: list[LotChange]
    reason: str = ""


class ThingsGiven(Event):
    actor: str | None  # None for the party's store, here and in `target`
    target: str | None
    lots: list[Lot]


class ChangeBag(Command):
    """With no names it changes the sender's bag or, with `store`, the party's."""

    can_be_secret = True
    names: list[str] = []
    store: bool = False
    lots: list[Lot]  # a negative count removes
    reason: str = ""
    more: list["ChangeBag"] = []  # other changes, to other bags

    def parts(self) -> Sequence[Command]:
        return [self, *self.more]

    def apply(self, turn: Turn[Any]) -> None:
        _check_may_handle(turn)
        owners = [turn.actor(name) for name in self.names] or ([] if self.store else [turn.actor()])
        if self.store or not turn.by_gm or any(owner.owner is not None for owner in owners):
            turn.whisper_to = None
        for owner in owners:
            changes = [_change(turn, owner, lot) for lot in self.lots]
            if turn.whisper_to is not None or turn.secrets.shows(owner) or not owner.hidden:
                turn.tell(BagChanged(name=owner.name, changes=changes, reason=short_text(self.reason)))
            else:
                audience: list[str] | None = [] if turn.context.private and not is_in_sight(owner) else None
                turn.tell(events.HiddenSheetChanged(name=owner.name, audience=audience))
        if self.store:
            changes = [_change(turn, turn.game.bag, lot) for lot in self.lots]
            turn.tell(BagChanged(name=None, changes=changes, reason=short_text(self.reason)))


class GiveThings(Command):
    """Each taker gets all the lots. With no takers they go to the party's store."""

    giver: str | None = None  # the sender's character, unless `from_store`
    from_store: bool = False
    takers: list[str] = []
    lots: list[Lot]

    def apply(self, turn: Turn[Any]) -> None:
        _check_may_handle(turn)
        game = turn.game
        giver: Character | None = None if self.from_store else turn.actor(self.giver)
        takers: list[Character | None] = [game.character(name) for name in self.takers] or [None]
        takers = [taker for taker in takers if taker is not giver]
        if not takers:
            raise Refusal("gives-to-self")
        if any(lot.count < 1 for lot in self.lots):
            raise Refusal("give-no-minus")
        if (
            turn.by_gm
            and giver is None
            and not any(holding.spelling(game.bag.contents, lot.thing) for lot in self.lots)
        ):
            raise Refusal("gm-gives-from-store", lots=self.lots)
        for taker in takers:
            check_can_take(taker)
            for lot in self.lots:
                holding.put(turn, taker or game.bag, holding.take(turn, giver or game.bag, lot))
            # The private chat must not name to the table one whom it has not met.
            unseen = turn.context.private and not all(is_in_sight(side) for side in (giver, taker) if side)
            turn.tell(
                ThingsGiven(
                    actor=giver.name if giver else None,
                    target=taker.name if taker else None,
                    lots=self.lots,
                    audience=[side.name for side in (giver, taker) if side] if unseen else None,
                )
            )


def check_can_take(taker: Character | None) -> None:
    if taker and taker.status == "dead":
        raise Refusal("dead-take-nothing", name=taker.name)


def _check_may_handle(turn: Turn[Any]) -> None:
    if turn.by_gm:
        return
    if turn.game.rules.bags == "gm":
        raise Refusal("bags-are-the-gms")
    own = turn.actor()
    if own.status == "dead":
        raise Refusal("dead", name=own.name, player=True)


def _change(turn: Turn[Any], holder: Holder, lot: Lot) -> LotChange:
    rules, amount = turn.ruleset.bags, Lot(thing=clean_thing(lot.thing), count=abs(lot.count))
    if lot.count < 0:
        goods = holding.take(turn, holder, amount)
    else:
        check_can_take(holder if isinstance(holder, Character) else None)
        goods = rules.make(turn.game, amount) if turn.by_gm else _plain_goods(turn, amount)
        holding.put(turn, holder, goods)
    things = holding.carried(rules, turn.game, holder)
    amount.thing = holding.spelling(things, goods.thing) or goods.thing
    left = things.get(amount.thing, 0)
    return LotChange(lot=amount, added=lot.count > 0, left=0 if left == lot.count else left)


def ruled_things(game: Game[Any], ruleset: Ruleset[Any, Any], *, secret_too: bool) -> list[str]:
    """The things that have an effect in the rules, as the library spells them."""
    library = shown_library(game, gm=secret_too)
    entries = [name for kind in (*ruleset.bags.kinds, THING) for name in library.get(kind, ())]
    return [
        *entries,
        *ruleset.own_things(game if secret_too else game.model_copy(update={"library": library})),
    ]


def is_plain_thing(game: Game[Any], ruleset: Ruleset[Any, Any], thing: str) -> bool:
    """What a player may add. A refusal would betray a secret entry, unless the party has one already."""
    bags = (game.bag.things, *(player.bag for player in game.players))
    met = any(holding.spelling(bag, thing) for bag in bags)
    ruled = ruled_things(game, ruleset, secret_too=met)
    return thing not in ruleset.bags.coins and fold(thing) not in map(fold, ruled)


def _plain_goods(turn: Turn[Any], lot: Lot) -> Goods:
    if not is_plain_thing(turn.game, turn.ruleset, lot.thing):
        raise Refusal("only-from-gm", lot=lot)
    return Goods(lot.thing, lot.count)

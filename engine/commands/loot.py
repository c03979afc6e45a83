"""Picking up what the fallen have left."""

from typing import Any, Literal

from engine.command import Command
from engine.commands.bags import check_can_take
from engine.events import Event
from engine.game import Character
from engine.kit.bags import holding
from engine.kit.bags.state import Lot
from engine.model import Refusal
from engine.turn import Turn


class LootTaken(Event):
    names: list[str]  # each got all the lots; nobody, if they went to the party's store
    lots: list[Lot]


class LootLeft(Event):
    pass


class TakeLoot(Command):
    # A thing as bags spell it -> the ways that the piles spell it
    things: dict[str, list[str]]
    how: Literal["take", "one", "split", "store"] = "take"

    def apply(self, turn: Turn[Any]) -> None:
        game, takers, lots = turn.game, self._takers(turn), []
        for thing, spellings in self.things.items():
            total = sum(pile.contents.get(name, 0) for pile in game.piles.values() for name in spellings)
            share = min(1, total) if self.how == "one" else total // max(1, len(takers))
            if share:
                lots.append(Lot(thing=thing, count=share))
                for holder in takers or [game.bag]:
                    _draw(turn, holder, lots[-1], spellings)
        if not lots:
            raise Refusal("loot-is-gone")
        game.piles = {key: pile for key, pile in game.piles.items() if pile.contents}
        turn.tell(LootTaken(names=[taker.name for taker in takers], lots=lots))

    def _takers(self, turn: Turn[Any]) -> list[Character]:
        """A GM who plays nobody takes for the party."""
        playing = not turn.by_gm or turn.game.played_by(turn.context.by) is not None
        own = [turn.actor()] if playing else []
        if self.how == "split":
            return sharers(turn.game.players)
        if self.how == "store" or not own:
            return []
        check_can_take(own[0])
        return own


class LeaveLoot(Command):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        if not turn.game.piles:
            raise Refusal("loot-is-gone")
        turn.game.piles = {}
        turn.tell(LootLeft())


def sharers(players: list[Character]) -> list[Character]:
    """One character of each of the party's players, so that a companion earns no second share."""
    first = {player.owner: player for player in reversed(players) if player.side == "party"}
    return [player for player in players if first.get(player.owner) is player]


def _draw(turn: Turn[Any], holder: holding.Holder, lot: Lot, spellings: list[str]) -> None:
    wanted = lot.count
    for pile in turn.game.piles.values():
        for name in spellings:
            if not (count := min(wanted, pile.contents.get(name, 0))):
                continue
            wanted -= count
            goods = holding.take(turn, pile, Lot(thing=name, count=count))
            goods.thing = lot.thing
            if pile.from_gm and goods.count:
                made = turn.ruleset.bags.make(turn.game, Lot(thing=lot.thing, count=goods.count))
                goods = holding.Goods(made.thing, made.count, goods.gear + made.gear)
            holding.put(turn, holder, goods)

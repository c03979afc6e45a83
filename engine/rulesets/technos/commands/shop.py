"""Commands that are the GM's until a house rule opens the shop to players."""

from engine.commands.packs import senders_library
from engine.model import Refusal
from engine.rulesets.technos.commands.base import SheetCommand
from engine.rulesets.technos.state import TechnosTurn


class ShopCommand(SheetCommand):
    """A player deals between fights, at list prices and in public view."""

    gm_only = False

    def apply(self, turn: TechnosTurn) -> None:
        if not turn.by_gm:
            self._check_player(turn)
            turn.whisper_to = None
        with senders_library(turn):
            super().apply(turn)

    def _check_player(self, turn: TechnosTurn) -> None:
        if not turn.game.rules.shop:
            raise Refusal("gm-only")
        fighter = turn.actor(self.subjects[0] if self.subjects else None)
        if self.settings:
            raise Refusal("list-prices-only")
        if fighter.in_fight:
            raise Refusal("shop-in-fight")
        if not fighter.active:
            raise Refusal("out-cold", name=fighter.name)

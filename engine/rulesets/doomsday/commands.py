"""The chat commands of Судный День. Both belong to the sea."""

from typing import Any

from engine import sheets
from engine.command import Special
from engine.events import Added
from engine.model import Refusal
from engine.rulesets.doomsday import pool
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import events, saves
from engine.rulesets.doomsday.naval.events import ShipAdded
from engine.rulesets.doomsday.naval.ship import Ship
from engine.rulesets.doomsday.state import DoomsdayGame
from engine.turn import Turn


class AddShip(Special):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        if not self.text:
            raise Refusal("ship-needs-name")
        sheets.summon(turn, "ship", Ship(name=self.text), self.settings, side="party")
        # The common line would greet her as a monster.
        added = turn.events[-1]
        if isinstance(added, Added):
            ours = turn.game.character(added.names[0]).side == "party"
            turn.events[-1] = ShipAdded(
                ship=added.names[0], ours=ours, figures=added.figures, audience=added.audience
            )


class AssignHelp(Special):
    """`/assist Том`. A GM may also pull someone out of peril when the saves bought no help."""

    can_be_secret = False
    for_one_round = True
    most_subjects = 1

    def apply(self, turn: Turn[Any]) -> None:
        game: DoomsdayGame = turn.game
        turn.off_round = False
        if not turn.by_gm and turn.actor().save != pool.MEGA:
            raise Refusal("help-needs-six")
        takers = saves.possible_takers(game) if game.at_sea else []
        taker = next((sailor for sailor in takers if sailor.name in self.subjects), None)
        if taker is None:
            raise (
                Refusal("help-whom", names=[sailor.name for sailor in takers])
                if takers
                else Refusal("no-help")
            )
        open_help = saves.help_for(game, taker)
        if open_help is None and not (turn.by_gm and taker.in_peril):
            raise Refusal("no-help")
        if open_help is None:
            saves.give_help(turn, taker)
            return
        game.helps.remove(open_help)
        holder = game.characters.get(open_help.to or "")
        if holder is taker:
            turn.tell(events.HelpGiven(target=taker.name, rescue=open_help.rescue))
            return
        saves.give_help(turn, taker)
        if isinstance(holder, Fighter) and open_help.rescue:
            holder.in_peril = True
            saves.tell_peril(turn, [holder.name])
        elif isinstance(holder, Fighter):
            holder.help = max(0, holder.help - 1)

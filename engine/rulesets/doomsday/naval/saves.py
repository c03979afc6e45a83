"""The crew's saves, and the help that their mega-successes buy (N10, N11).

Help goes to its default taker at once, so that nobody waits for it, and may be redirected until the close.
"""

from engine.kit import harm
from engine.rulesets.doomsday import pool
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import events
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Help

MEGAS_PER_HELP = 2


def crew(game: DoomsdayGame) -> list[Fighter]:
    """The conscious ones, captains first."""
    aboard = [fighter for fighter in game.combatants if fighter.side == "party" and fighter.active]
    return sorted(aboard, key=lambda sailor: sailor.role != "captain")


def roll_saves(turn: DoomsdayTurn) -> None:
    game = turn.game
    game.helps = []
    savers = [sailor for sailor in crew(game) if not game.is_overboard(sailor)]
    if not savers or not (
        game.rules.saves == "every_round" or any(ship.crew_hit for ship in game.ships("party"))
    ):
        return
    for sailor in savers:
        sailor.save = turn.die(sailor.name, "save", 6)
        sailor.in_peril = sailor.save < pool.SUCCESS
    turn.tell(
        events.SavesRolled(saves=[events.Save(name=sailor.name, face=sailor.save or 0) for sailor in savers])
    )
    lucky = [sailor.name for sailor in savers if sailor.save == pool.MEGA]
    for _ in range(len(lucky) // MEGAS_PER_HELP):
        takers = [sailor for sailor in crew(game) if sailor.in_peril] or [
            sailor for sailor in savers if sailor.role == "captain"
        ]
        game.helps.append(Help(to=takers[0].name, rescue=takers[0].in_peril) if takers else Help())
        if takers:
            give_help(turn, takers[0])
    tell_peril(turn, [sailor.name for sailor in savers if sailor.in_peril])
    if game.helps:
        turn.tell(events.HelpOpen(names=lucky))


def hurt_the_imperilled(turn: DoomsdayTurn) -> None:
    """At the round's end, when unused help lapses too."""
    for sailor in turn.game.combatants:
        sailor.help = 0
    if turn.game.rules.peril == "hurt" and (
        hurt := [fighter for fighter in turn.game.combatants if fighter.in_peril]
    ):
        for sailor in hurt:
            sailor.in_peril = False
            harm.wound(turn, sailor, 1)
        turn.tell(events.PerilStruck(names=[sailor.name for sailor in hurt]))


def possible_takers(game: DoomsdayGame) -> list[Fighter]:
    return [
        sailor for sailor in crew(game) if sailor.in_peril or (sailor.is_player and sailor.role != "psychic")
    ]


def help_for(game: DoomsdayGame, taker: Fighter) -> Help | None:
    """The open help that it costs least to give: a spare success before another's rescue."""

    def movable(open_help: Help) -> bool:
        holder = game.characters.get(open_help.to or "")
        acted = isinstance(holder, Fighter) and holder.has_rolled
        return not (open_help.rescue and acted) or holder is taker

    ranked = sorted(
        filter(movable, game.helps), key=lambda open_help: (open_help.rescue, open_help.to != taker.name)
    )
    return ranked[0] if ranked else None


def give_help(turn: DoomsdayTurn, taker: Fighter) -> None:
    turn.tell(events.HelpGiven(target=taker.name, rescue=taker.in_peril))
    if not taker.in_peril:
        taker.help += 1
        return
    taker.in_peril = False
    if taker.pool is not None and len(taker.pool) < taker.dice:
        face = turn.die(taker.name, "rescued", 6)
        taker.pool = [*taker.pool, face]
        turn.tell(events.DieRegained(actor=taker.name, face=face))


def tell_peril(turn: DoomsdayTurn, names: list[str]) -> None:
    if names:
        turn.tell(events.InPeril(names=names, overboard=turn.game.rules.peril == "overboard"))

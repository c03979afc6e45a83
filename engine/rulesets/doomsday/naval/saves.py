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
    aboard = [each for each in game.combatants if each.side == "party" and each.active]
    return sorted(aboard, key=lambda each: each.role != "captain")


def roll_saves(turn: DoomsdayTurn) -> None:
    game = turn.game
    game.helps = []
    savers = [each for each in crew(game) if not game.is_overboard(each)]
    if not savers or not (
        game.rules.saves == "every_round" or any(each.crew_hit for each in game.ships("party"))
    ):
        return
    for sailor in savers:
        sailor.save = turn.die(sailor.name, "save", 6)
        sailor.in_peril = sailor.save < pool.SUCCESS
    turn.tell(events.SavesRolled(saves=[events.Save(name=each.name, face=each.save or 0) for each in savers]))
    lucky = [each.name for each in savers if each.save == pool.MEGA]
    for _ in range(len(lucky) // MEGAS_PER_HELP):
        takers = [each for each in crew(game) if each.in_peril] or [
            each for each in savers if each.role == "captain"
        ]
        game.helps.append(Help(to=takers[0].name, rescue=takers[0].in_peril) if takers else Help())
        if takers:
            give_help(turn, takers[0])
    tell_peril(turn, [each.name for each in savers if each.in_peril])
    if game.helps:
        turn.tell(events.HelpOpen(names=lucky))


def hurt_the_imperilled(turn: DoomsdayTurn) -> None:
    """At the round's end, when unused help lapses too."""
    for sailor in turn.game.combatants:
        sailor.help = 0
    if turn.game.rules.peril == "hurt" and (hurt := [each for each in turn.game.combatants if each.in_peril]):
        for sailor in hurt:
            sailor.in_peril = False
            harm.wound(turn, sailor, 1)
        turn.tell(events.PerilStruck(names=[each.name for each in hurt]))


def possible_takers(game: DoomsdayGame) -> list[Fighter]:
    return [each for each in crew(game) if each.in_peril or (each.is_player and each.role != "psychic")]


def help_for(game: DoomsdayGame, taker: Fighter) -> Help | None:
    """The open help that it costs least to give: a spare success before another's rescue."""

    def movable(open_help: Help) -> bool:
        holder = game.characters.get(open_help.to or "")
        acted = isinstance(holder, Fighter) and holder.has_rolled
        return not (open_help.rescue and acted) or holder is taker

    ranked = sorted(filter(movable, game.helps), key=lambda each: (each.rescue, each.to != taker.name))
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

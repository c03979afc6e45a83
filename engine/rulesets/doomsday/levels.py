"""Experience and levels (D24, D25)."""

from engine.command import Shortcut
from engine.commands.bookkeeping import SetSheet
from engine.keys import Advance
from engine.rulesets.doomsday.events import LevelReached, Progressed
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn

XP_STEP = 100


def needed(fighter: Fighter) -> int:
    return XP_STEP * (fighter.level + 1)


def give_xp(turn: DoomsdayTurn, fighter: Fighter, amount: int) -> None:
    level = fighter.level
    fighter.xp = max(0, fighter.xp + amount)
    while fighter.xp >= needed(fighter):
        fighter.xp = fighter.xp - needed(fighter) if turn.game.rules.xp_carry else 0
        fighter.level += 1
    name, xp = fighter.name, fighter.xp
    if fighter.level > level:
        turn.tell(LevelReached(name=name, amount=amount, level=fighter.level, xp=xp, needed=needed(fighter)))
    else:
        turn.tell(Progressed(name=name, amount=amount, xp=xp, needed=needed(fighter)))


def spoils(game: DoomsdayGame) -> dict[str, int]:
    """What all the fight's enemies are worth, for each player who lived through it."""
    worth = game.bounties | {fighter.serial: fighter.xp for fighter in game.fighters if fighter.is_enemy}
    survivors = [player for player in game.players if player.in_fight and player.side == "party"]
    return {player.name: sum(worth.values()) for player in survivors}


def advances(fighter: Fighter) -> list[Shortcut]:
    """The book leaves what a level gives to the GM. These are the two figures that a sheet has."""
    gains = {
        "hp": {"max_hp": "+1", "hp": "+1"} if fighter.active else {"max_hp": "+1"},
        "dice": {"dice": "+1"},
    }
    return [
        Shortcut(Advance(key=key), SetSheet(names=[fighter.name], settings=settings))
        for key, settings in gains.items()
        if fighter.level
    ]

"""The engine's door: (game, command, context) gives a new game and its events, or a Refusal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engine import rounds, undo, views
from engine.command import Command, Special
from engine.commands.declaring import Finish, GiveOrders, Move
from engine.commands.fighting import CloseRound
from engine.commands.packs import mark_new_entries_secret
from engine.dice import Roll, Vault, seal
from engine.events import Event, GameStarted, RoundClosed, SecretSealed
from engine.game import Game, Member
from engine.kit.bags import piles
from engine.kit.checks import calling
from engine.kit.effects import shifts
from engine.model import Refusal
from engine.rulesets import ruleset_of
from engine.turn import Context, Turn


@dataclass(frozen=True)
class Outcome:
    game: Game[Any]
    events: list[Event]
    rolls: list[Roll] = field(default_factory=list)
    step: undo.Step | None = None  # how to take it back
    loaded_used: Mapping[str, int] = field(default_factory=dict)


def new_game(system: str, gm: int, member: Member, secret: str) -> Outcome:
    game = ruleset_of(system).game_type(
        system=system, vault=Vault(secret=secret), gms=[gm], members={gm: member}
    )
    return Outcome(game, [GameStarted(system=system, member=gm), SecretSealed(epoch=0, seal=seal(secret))])


def play(game: Game[Any], command: Command, context: Context) -> Outcome:
    """Never changes the game that it is given."""
    by_gm = context.by in game.gms
    if command.gm_only and not by_gm:
        raise Refusal("gm-only")
    if command.for_one_round and _too_late(game, command, context):
        raise Refusal("too-late")

    turn = Turn(game.model_copy(deep=True), ruleset_of(game.system), context)
    turn.off_round = isinstance(command, Special)
    if context.private and command.can_be_secret:
        own = game.played_by(context.by)
        turn.whisper_to = [own.name] if own else []
    for part in command.parts():
        part.apply(turn)
    closed_by_the_way = _follow_last_awaited(game, turn, command)
    calling.follow(turn)
    if not isinstance(command, undo.Undo):
        piles.gather(turn, game)
    turn.finish()
    shifts.note_own_numbers(turn.game)
    if context.private:
        mark_new_entries_secret(game, turn.game)

    step = None
    own_move = isinstance(command, Move) and command.actor is None
    if closed_by_the_way and by_gm and command.undoable:
        step = undo.whole_step(command.kind, game.model_dump(mode="json"))
    elif turn.before_close is not None:
        step = undo.whole_step(RoundClosed.kind, turn.before_close)
    elif by_gm and command.undoable and not own_move:
        if turn.game.round_key != game.round_key:
            step = undo.whole_step(command.kind, game.model_dump(mode="json"))
        else:
            before, after = game.model_dump(mode="json"), turn.game.model_dump(mode="json")
            step = undo.partial_step(command.kind, before, after, turn.ruleset.bags.tallies)
            step = None if step.empty and not (command.always_a_step or turn.dice.rolls) else step
    return Outcome(turn.game, turn.events, turn.dice.rolls, step, turn.dice.loaded_used)


def _follow_last_awaited(before: Game[Any], turn: Turn[Any], command: Command) -> bool:
    """Whatever leaves nobody to wait for counts as the last declaration. True if it closed the round."""
    game = turn.game
    if isinstance(command, Move | GiveOrders | Finish | CloseRound) or game.ended:
        return False
    same_round = game.fight is not None and game.round_key == before.round_key
    if not (same_round and rounds.anyone_declared(turn) and views.awaited(before)) or views.awaited(game):
        return False
    rounds.after_declaration(turn, was_awaited=True)
    return turn.before_close is not None


def _too_late(game: Game[Any], command: Command, context: Context) -> bool:
    own = game.played_by(context.by)
    if isinstance(command, Move) and command.actor is None and own and game.fight and not own.in_fight:
        return False
    return context.sent_at < game.opened_at

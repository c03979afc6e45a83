"""The life of a fight: it opens, its rounds close one by one, it ends."""

from typing import Any, Literal

from engine import events, sides, views
from engine.dice import seal
from engine.events import Ending
from engine.game import Character, Fight, Game
from engine.kit.bags import piles
from engine.kit.effects import lasting, using
from engine.model import Refusal
from engine.moves import exits
from engine.moves.guesses import play_guesses
from engine.turn import Turn

SILENT_ROUNDS_BEFORE_PAUSE = 2


def current_fight(game: Game[Any]) -> Fight:
    if game.fight is None:
        raise Refusal("no-fight")
    return game.fight


def anyone_declared(turn: Turn[Any]) -> bool:
    declarers = [
        fighter for fighter in turn.game.fighters if fighter.owner is not None or turn.ruleset.takes_turns
    ]
    able = [fighter for fighter in declarers if not fighter.stun]
    return any(fighter.orders for fighter in able)


def admit(turn: Turn[Any], newcomers: list[Character], *, opening: bool = False) -> None:
    for character in newcomers:
        character.forget_round()
        character.in_fight = True
    lasting.hold_the_stunned(turn)
    turn.ruleset.enter_fight(turn, newcomers, opening=opening)


def open_round(turn: Turn[Any]) -> None:
    turn.game.opened_at = turn.context.sent_at
    turn.restart_clock()
    lasting.hold_the_stunned(turn)
    turn.ruleset.open_round(turn)


def close_round(turn: Turn[Any], by: Literal["star", "deadline", "ready"]) -> None:
    game, fight = turn.game, current_fight(turn.game)
    turn.before_close = game.model_dump(mode="json")
    turn.whisper_to, turn.off_round = None, False
    turn.tell(events.RoundClosed(round=fight.round, by=by))
    play_guesses(turn)
    fight.after_deadline, fight.under_review = by == "deadline", False
    fight.silent_rounds = fight.silent_rounds + 1 if by == "deadline" and not anyone_declared(turn) else 0
    for character in game.fighters:
        _remember_orders(character, takes_turns=turn.ruleset.takes_turns)
        if character.doubt and character.doubt.kind == "illegal" and character.active:
            turn.tell(events.MoveLapsed(actor=character.name))
    lasting.tell_of_lost_turns(turn)
    turn.ruleset.resolve(turn)
    using.carry_out_the_rest(turn)
    lasting.pass_round(turn)
    exits.carry_out_exits(turn)
    turn.tell(events.Standings(rows=[views.standing(game, fighter) for fighter in game.fighters]))
    if end_if_decided(turn):
        return
    exits.bench_leavers(game)
    if end_if_decided(turn):
        return
    for character in game.fighters:
        character.forget_round()
    game.vault.forget_undone(f"{game.round_key}|")
    fight.round += 1
    if fight.silent_rounds >= SILENT_ROUNDS_BEFORE_PAUSE:
        fight.silent_rounds, game.clock.paused = 0, True
        turn.tell(events.Paused(reason="silence", members=game.gms))
    open_round(turn)


def _remember_orders(character: Character, *, takes_turns: bool) -> None:
    orders = [] if character.secret else [order.model_copy() for order in character.declared]
    if takes_turns:
        # Its next move is in the role that it had the round before this one.
        orders, character.earlier_orders = character.earlier_orders, orders
    character.last_orders = orders


def after_declaration(turn: Turn[Any], *, was_awaited: bool) -> None:
    game = turn.game
    if game.fight is None:
        return
    complete = was_awaited and not views.awaited(game)
    due = turn.ruleset.ready(game) or (complete and game.rules.auto_close and anyone_declared(turn))
    # A player's move must not confirm what the review asked the GM about.
    if due and not any(fighter.active and fighter.doubt for fighter in game.fighters):
        close_round(turn, "ready")
    elif complete:
        turn.tell(events.AllDeclared(members=game.gms))


def end_if_decided(turn: Turn[Any]) -> bool:
    ending = turn.ruleset.ending(turn.game) if turn.game.fight else None
    if ending is not None:
        end_fight(turn, ending)
    return ending is not None


def end_fight(turn: Turn[Any], ending: Ending) -> None:
    game, fight = turn.game, current_fight(turn.game)
    turn.whisper_to = None
    if ending in ("party", "enemy") and sides.is_bout(game):
        turn.tell(events.FightEnded(ending="bout"))
        turn.tell(events.BoutWon(names=[fighter.name for fighter in game.fighters if fighter.active]))
    else:
        turn.tell(events.FightEnded(ending=ending))
    spoils = {name: amount for name, amount in turn.ruleset.spoils(game).items() if amount}
    enemies = [fighter.name for fighter in game.fighters if fighter.is_enemy]
    for character in game.seated:
        character.return_to_side()
    lasting.end_with_fight(turn)
    turn.ruleset.end_fight(turn, ending)
    for character in game.fighters:
        if character.name in enemies:
            piles.leave_behind(turn, character)
        character.leave_fight()
        if character.name in enemies:
            del game.characters[character.name]
    exits.bench_leavers(game)
    for character in game.bench.values():
        character.leave_fight()
    game.fight, game.last_fight, game.terms = None, fight.id, type(game.terms)()
    game.opened_at = turn.context.sent_at
    game.vault.forget_undone(f"{fight.id}.")
    game.clock.run(None, turn.context.now, game.rules)
    if ending == "party":
        share_out(turn, spoils)
    elif ending == "stopped" and spoils:
        game.spoils = spoils
        turn.tell(events.SpoilsOffered(amount=max(spoils.values())))
    change_secret(turn)


def share_out(turn: Turn[Any], spoils: dict[str, int]) -> None:
    for name, amount in spoils.items():
        if name in turn.game.characters:
            turn.ruleset.give_xp(turn, turn.game.characters[name], amount)


def change_secret(turn: Turn[Any]) -> None:
    vault = turn.game.vault
    turn.tell(events.SecretRevealed(epoch=vault.epoch, secret=vault.secret))
    vault.secret, vault.epoch = turn.context.fresh_secret, vault.epoch + 1
    turn.tell(events.SecretSealed(epoch=vault.epoch, seal=seal(vault.secret)))

"""One exchange: it opens, the attacker acts, the judge rolls, and the roles swap."""

from engine.game import Use
from engine.kit import harm
from engine.kit.effects import laying, using
from engine.kit.orderless import gives_up, mark_bots_choice
from engine.orders import PASS, USE, Intent, Order
from engine.rulesets.duel import arithmetic, choices, events, moves
from engine.rulesets.duel.abilities import Ability, strength
from engine.rulesets.duel.declare import call_next
from engine.rulesets.duel.moves import BATTLIZER_COST, BLOW, Defence, Move
from engine.rulesets.duel.state import DuelGame, Duellist
from engine.turn import Turn


def open_exchange(turn: Turn[DuelGame]) -> None:
    if turn.game.pair is None:
        return
    attacker = turn.game.pair[0]
    _keep_up_battlizer(turn, attacker)
    _take_up_plan(turn, attacker)
    call_next(turn)


def _keep_up_battlizer(turn: Turn[DuelGame], duellist: Duellist) -> None:
    if not duellist.battlizer_on:
        return
    if duellist.power >= BATTLIZER_COST and duellist.battlizer is not None:
        _spend(turn, duellist, "battlizer", BATTLIZER_COST)
    else:
        duellist.battlizer_on = False
        turn.tell(events.BattlizerDrained(actor=duellist.name))


def _take_up_plan(turn: Turn[DuelGame], attacker: Duellist) -> None:
    game, plan = turn.game, [] if attacker.stun else attacker.planned
    attacker.planned = []
    if plan and plan[0].action == USE:
        attacker.use, attacker.secret = Use(orders=plan), attacker.planned_in_secret
        attacker.orders = [Order(action=PASS, post=plan[0].post)]
    elif plan and choices.legal_move(game, attacker, plan):
        attacker.orders, attacker.secret = plan, attacker.planned_in_secret
    elif plan:
        audience = [attacker.name] if attacker.planned_in_secret else None
        turn.tell(events.OrderLapsed(actor=attacker.name, audience=audience))
    if (intent := intent_of(game, attacker)).orders and not attacker.stun:
        turn.tell(events.MoveStands(actor=attacker.name, orders=attacker.with_use(intent.orders)))


def intent_of(game: DuelGame, duellist: Duellist) -> Intent:
    """The orders, with the strike that a character who acts by itself has picked."""
    move = choices.chosen_move(game, duellist) if game.pair and duellist is game.pair[0] else None
    picked = [move.main] if move and move.main and move.main not in duellist.orders else []
    return Intent(orders=[*duellist.orders, *picked])


def play_round(turn: Turn[DuelGame]) -> None:
    game = turn.game
    if game.pair is None or not all(duellist.active for duellist in game.pair):
        return
    attacker, defender = game.pair
    defender.planned = defender.use.orders if defender.use else defender.orders[1:]
    defender.planned_in_secret, defender.use = defender.secret, None
    if choices.has_yielded(game):
        attacker.use = None
        return
    move = _move_of(turn, attacker)
    if move.switch == moves.BATTLIZER_ON:
        attacker.battlizer_on = True
        turn.tell(events.BattlizerSwitched(actor=attacker.name, on=True))
        _spend(turn, attacker, "battlizer", BATTLIZER_COST)
    if move.attacks:
        _attack(turn, attacker, move, defender, _defence_of(turn, defender))
    else:
        _manoeuvre(turn, attacker, move)
    # The turn is paid for already, so the bonus lasts to its end.
    if move.switch == moves.BATTLIZER_OFF:
        attacker.battlizer_on = False
        turn.tell(events.BattlizerSwitched(actor=attacker.name, on=False))
    if attacker.sealed_for:
        attacker.sealed_for -= 1
        if not attacker.sealed_for and defender.active:
            turn.tell(events.SealFaded(actor=attacker.name))
    _wear_boosts(turn, attacker)


def _wear_boosts(turn: Turn[DuelGame], attacker: Duellist) -> None:
    for name, turns in attacker.boosted.items():
        if turns == 1 and turn.game.opponent(attacker).active:
            turn.tell(events.BoostFaded(actor=attacker.name, ability=name))
    attacker.boosted = {name: turns - 1 for name, turns in attacker.boosted.items() if turns > 1}


def _move_of(turn: Turn[DuelGame], attacker: Duellist) -> Move:
    move = choices.legal_move(turn.game, attacker, attacker.orders)
    if move is None:
        turn.tell(events.OrderLapsed(actor=attacker.name))
    if attacker.owner is None and not (move and move.main):
        mark_bots_choice(turn, attacker)
        return choices.own_move(turn.game, attacker)
    return move or Move()


def _defence_of(turn: Turn[DuelGame], defender: Duellist) -> Defence:
    if gives_up(defender):
        return Defence(Order(action=moves.NO_DEFENCE))
    defence = choices.legal_defence(turn.game, defender, defender.orders)
    # A pass was the answer to a harmless move, which has since given way to an attack.
    if defence is None or defence.order.action == PASS:
        defence = moves.better_defence(defender)
        mark_bots_choice(turn, defender)
        turn.tell(events.DefenceChosen(actor=defender.name, order=defence.order))
    return defence


def _manoeuvre(turn: Turn[DuelGame], actor: Duellist, move: Move) -> None:
    if actor.use:
        using.carry_out(turn, actor)
    elif move.ability:
        _use(turn, actor, move.ability)
        _work_on_self(turn, actor, move.ability, closer=move.closer)
        laying.inflict(turn, actor, move.ability.inflicts, by=actor)
    elif move.action == moves.BACK_OFF:
        turn.game.distance = "apart"
        turn.tell(events.BackedOff(actor=actor.name))
    elif not (gives_up(actor) or actor.exit):
        turn.tell(events.TurnLost(actor=actor.name, passed=move.main is not None))


def _work_on_self(turn: Turn[DuelGame], user: Duellist, ability: Ability, *, closer: bool) -> None:
    if ability.effect == "teleport":
        _teleport(turn, user, closer=closer)
    elif ability.effect == "invisibility":
        user.invisible = True
        turn.tell(events.Vanished(actor=user.name))
    else:
        healed = harm.heal(turn, user, strength(turn.game, user, ability))
        turn.tell(events.Recovered(actor=user.name, ability=ability.name, amount=healed))


def _attack(
    turn: Turn[DuelGame], attacker: Duellist, move: Move, defender: Duellist, defence: Defence
) -> None:
    game = turn.game
    for ability in move.used:
        _use(turn, attacker, ability)
    if defence.ability:
        _use(turn, defender, defence.ability)
    jumps_in = move.closer or (bool(move.jump) and move.action == BLOW and game.distance == "apart")
    if jumps_in:
        _teleport(turn, attacker, closer=True)

    hit = _roll_chance(turn, attacker, move, defender, defence)
    damage = _count_damage(turn, attacker, move, defender, defence) if hit and not move.seals else 0
    assert move.main is not None
    turn.tell(
        events.Attacked(
            actor=attacker.name,
            target=defender.name,
            action=move.main.action,
            using=move.main.using,
            defence=defence.order.action,
            defence_using=defence.order.using,
            hit=hit,
            wounds=hit and not move.seals,
            damage=damage,
        )
    )
    defender.invisible = False
    if move.action == BLOW:
        game.distance = "together"
    if hit and move.seals and move.ability:
        defender.sealed_for = max(defender.sealed_for, move.ability.lasts)
        turn.tell(events.SealLaid(target=defender.name, turns=defender.sealed_for))
    harm.deal(turn, defender, damage, by=attacker)
    _lay_effects(turn, attacker, move, defender, defence, hit=hit)
    if move.jump and not jumps_in and defender.active:
        _teleport(turn, attacker, closer=False)
    if defence.effect == "teleport":
        game.distance = "together" if moves.leads_closer(defence.order) else "apart"


def _lay_effects(
    turn: Turn[DuelGame], attacker: Duellist, move: Move, defender: Duellist, defence: Defence, *, hit: bool
) -> None:
    """What attacks or adds to a strike lays its effect on the one who is hit, and all else on its user."""
    striking = [move.ability] if move.ability else arithmetic.boosts_of(turn.game, attacker, move)
    for ability in striking if hit else ():
        laying.inflict(turn, defender, ability.inflicts, by=attacker)
    for user, own in ((attacker, move.jump), (defender, defence.ability)):
        laying.inflict(turn, user, own.inflicts if own else None, by=user)


def _roll_chance(
    turn: Turn[DuelGame], attacker: Duellist, move: Move, defender: Duellist, defence: Defence
) -> bool:
    attack, against = arithmetic.ratings(attacker, move, defender, defence)
    chance = arithmetic.chance(turn.game, attacker, move, defender, defence)
    floored = chance > arithmetic.bare_chance(attack, against)
    roll = turn.die(attacker.name, "chance", 100)
    turn.tell(
        events.ChanceRolled(
            actor=attacker.name,
            target=defender.name,
            attack_key=move.characteristic,
            attack=attack,
            defence_key=defence.characteristic,
            defence=against,
            held_by="invisibility" if arithmetic.unseen(defender, defence) else "floor" if floored else None,
            chance=chance,
            roll=roll,
        )
    )
    return roll <= chance


def _count_damage(
    turn: Turn[DuelGame], attacker: Duellist, move: Move, defender: Duellist, defence: Defence
) -> int:
    actor, target = attacker.name, defender.name
    if move.action == BLOW and (share := arithmetic.run_up_share(turn.game, attacker, defender)):
        turn.tell(events.RanUp(actor=actor, target=target, share=str(share)))
    terms = arithmetic.damage_terms(turn.game, attacker, move, defender, defence)
    total = arithmetic.damage(terms)
    turn.tell(events.DamageCounted(actor=actor, target=target, terms=terms, total=total))
    return total


def fall(turn: Turn[DuelGame], victim: Duellist) -> None:
    if victim.last_stand and can_rise(turn.game, victim):
        victim.hp, victim.risen = arithmetic.LAST_STAND_HP, True
        victim.stood_today = turn.game.rules.last_stand == "day"
        turn.tell(events.LastStandMade(actor=victim.name, hp=victim.hp, bonus=arithmetic.LAST_STAND_DAMAGE))
    else:
        victim.status = "down"
        turn.tell(events.DuellistFell(actor=victim.name))


def can_rise(game: DuelGame, duellist: Duellist) -> bool:
    return not duellist.risen and not (game.rules.last_stand == "day" and duellist.stood_today)


def _teleport(turn: Turn[DuelGame], user: Duellist, *, closer: bool) -> None:
    turn.game.distance = "together" if closer else "apart"
    turn.tell(events.Teleported(actor=user.name, closer=closer))


def _use(turn: Turn[DuelGame], user: Duellist, ability: Ability) -> None:
    if ability.charges is not None:
        user.charges_used[ability.name] = user.charges_used.get(ability.name, 0) + 1
    if ability.effect == "boost" and ability.lasts > 1:
        user.boosted[ability.name] = ability.lasts
    if ability.cost:
        _spend(turn, user, ability.name, ability.cost)


def _spend(turn: Turn[DuelGame], user: Duellist, on: str, cost: int) -> None:
    user.power -= cost
    turn.tell(events.PowerSpent(actor=user.name, on=on, cost=cost, left=user.power))

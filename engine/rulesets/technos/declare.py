"""Taking a declaration: kept for the round in a fight, carried out at once between fights."""

from engine.kit import readings
from engine.model import Refusal
from engine.orders import PASS, Manner, Order
from engine.rulesets.technos import acts, events, facing, library, planning, telling
from engine.rulesets.technos.acts.base import Progress
from engine.rulesets.technos.blows import Battle
from engine.rulesets.technos.state import Fighter, TechnosTurn

POSTS_REMEMBERED = 10


def in_fight(turn: TechnosTurn, fighter: Fighter, orders: list[Order], manner: Manner) -> None:
    if manner == "prose" and any(order.action == facing.FACE for order in orders):
        meant = facing.meant_in_story(turn, fighter, orders)
        if not meant:
            turn.ask(fighter, "only-turns", [orders])
            assert fighter.question is not None
            fighter.question.doubts_move = True
            return
        orders = meant
    if manner == "prose":
        orders = telling.as_meant(turn.game, fighter, orders)
    tidied = facing.without_idle_turns(fighter, planning.tidy(fighter, orders))
    if not tidied:
        fighter.orders = [order for order in orders if order.action == PASS][:1]
        return
    ways = planning.ways_to_aim(turn.game, fighter, tidied)
    pursues = all(planning.needs_pursuit(turn.game, fighter, way) for way in ways)

    def simulated(way: list[Order]) -> list[Order]:
        return planning.simulate(Progress.trial(turn.game, fighter, pursues=pursues), way)

    try:
        chosen = readings.choose(turn, fighter, "target", ways, simulated)
    except Refusal as refusal:
        if manner != "prose" or refusal.code not in telling.WRONG_DISTANCE:
            raise
        others = telling.in_reach(ways[0], str(refusal.details["target"]))
        # The plain reading goes first, so that its refusal is the one told if nothing else will do.
        readings.ask(turn, fighter, "wrong-distance", [ways[0], *others], simulated)
        assert fighter.question is not None
        fighter.question.doubts_move = True
        return
    if chosen is None:
        return
    fighter.orders = chosen
    for name in dict.fromkeys(order.target for order in fighter.orders if planning.is_attack(fighter, order)):
        if name and not turn.game.characters[name].active:
            turn.tell(events.AimsAtFallen(target=name))


def is_peaceful(fighter: Fighter, order: Order) -> bool:
    spell = library.named(fighter.known_spells, order.using)
    if order.action == "cast":
        return spell is None or spell.type not in ("attack", "boost")
    return order.action in ("heal", "repair")


def between_fights(turn: TechnosTurn, fighter: Fighter, orders: list[Order], manner: Manner) -> None:
    """From one star to the next a character has one turn's actions, for healing, repairs and spells."""
    tidied = planning.tidy(fighter, orders)
    peaceful = [order for order in tidied if is_peaceful(fighter, order)]
    if manner != "prose" and len(peaceful) < max(1, len(tidied)):
        raise Refusal("only-in-a-fight", name=fighter.name, fight=turn.game.fight is not None)
    if not peaceful:
        return
    if any(order.post in fighter.played_posts for order in peaceful):
        if manner == "prose":
            return
        raise Refusal("post-is-played")
    if fighter.efforts >= fighter.action_count:
        raise Refusal("needs-rest", name=fighter.name)

    trial = Progress.trial(turn.game, fighter)
    trial.spent = fighter.efforts
    try:
        planned = planning.simulate(trial, peaceful)
    except Refusal as refusal:
        # A story may tend a wound that no sheet records.
        if manner == "prose" and refusal.code in ("nothing-to-heal", "nothing-to-repair", "which-spell"):
            return
        raise
    progress, battle = Progress(turn.game, fighter, spent=fighter.efforts), Battle(turn)
    for order in planned:
        for repeat in planning.repeats(order):
            try:
                act = acts.plan(progress, repeat)
            except Refusal:
                break  # an earlier try has done all that there was to do
            act.perform(battle)
            progress.spend(act)
    fighter.efforts = progress.spent
    posts = {order.post for order in peaceful if order.post}
    fighter.played_posts = [*fighter.played_posts, *posts][-POSTS_REMEMBERED:]

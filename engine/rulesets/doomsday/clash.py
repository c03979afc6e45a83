"""Carrying out paid orders on foot, in the order of D20."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.game import Side
from engine.kit import harm
from engine.kit.effects import using
from engine.kit.orderless import mark_bots_choice
from engine.orders import EVERYONE, Order
from engine.rulesets.doomsday import events, wounds
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.spending import ATTACK, DEED, DEFEND, HEAL, MOVE, RETREAT
from engine.rulesets.doomsday.state import DoomsdayTurn


@dataclass(frozen=True)
class Plan:
    actor: Fighter
    orders: list[Order]  # each with the successes that it got


def play_out(turn: DoomsdayTurn, plans: Sequence[Plan], present: Sequence[Fighter]) -> None:
    clash = _Clash(turn, sorted(plans, key=lambda plan: plan.actor.side != "party"))
    clash.retreat()
    clash.present = {fighter.name: fighter for fighter in present if fighter.status in ("active", "down")}
    clash.conscious = [fighter for fighter in present if fighter.active]
    clash.heal()
    clash.use_things(helpful=True)
    for actor, order in clash.orders(DEFEND):
        clash.defence[order.target or actor.name] += order.count or 0
    # All of this happens at once. It is told so that a defence stands just before the blows it meets.
    clash.tell_defences("enemy")
    clash.attack("party")
    clash.tell_defences("party")
    clash.attack("enemy")
    clash.make_moves()
    clash.use_things(helpful=False)
    clash.do_deeds()


def likely_victims(foes: list[Fighter]) -> list[Fighter]:
    """D21: an attack with no target falls on a player, while one is standing."""
    return [foe for foe in foes if foe.is_player] or foes


@dataclass
class _Clash:
    turn: DoomsdayTurn
    plans: Sequence[Plan]
    present: dict[str, Fighter] = field(default_factory=dict)
    conscious: list[Fighter] = field(default_factory=list)  # and staying, before anyone is healed
    defence: Counter[str] = field(default_factory=Counter)

    def orders(self, action: str, side: Side | None = None) -> Iterator[tuple[Fighter, Order]]:
        plans = [plan for plan in self.plans if side in (None, plan.actor.side)]
        return ((plan.actor, order) for plan in plans for order in plan.orders if order.action == action)

    def retreat(self) -> None:
        """D18, D19."""
        leaving = []
        for actor, order in self.orders(RETREAT):
            forbidden = actor.is_player and not self.turn.game.terms.retreat
            if order.count and not forbidden:
                actor.status = "retreated"
                leaving.append(actor)
            else:
                self.turn.tell(events.RetreatFailed(name=actor.name, forbidden=forbidden))
        for side in ("party", "enemy"):
            if names := [fighter.name for fighter in leaving if fighter.side == side]:
                self.turn.tell(events.Retreated(names=names, side=side))

    def heal(self) -> None:
        for actor, order in self.orders(HEAL):
            # One who retreats this round is still bandaged on the way out.
            patient = self.turn.game.characters.get(order.target or "")
            if isinstance(patient, Fighter) and patient.status != "dead":
                wounds.heal(self.turn, actor, patient, order.count or 0)
            else:
                self.turn.tell(events.TargetGone(actors=[actor.name], target=order.target or ""))

    def tell_defences(self, side: Side) -> None:
        """Those who cover one ally share a line, and so do those who defend themselves equally well."""
        lines: dict[tuple[str | None, int], events.Defended] = {}
        for actor, order in self.orders(DEFEND, side):
            ally, amount = None if order.target == actor.name else order.target, order.count or 0
            blank = events.Defended(actors=[], target=ally, amount=0)
            line = lines.setdefault((ally, bool(amount) if ally else amount), blank)
            line.actors.append(actor.name)
            line.amount = line.amount + amount if ally else amount
        for line in lines.values():
            self.turn.tell(line)

    def attack(self, side: Side) -> None:
        """D5. Those who hit one target share a line, and so do those who miss it."""
        groups: dict[tuple[str, bool], list[tuple[Fighter, int]]] = defaultdict(list)
        for actor, order in self.orders(ATTACK, side):
            for target in self.targets(actor, order):
                groups[target, bool(order.count)].append((actor, order.count or 0))
        for (target, _), blows in groups.items():
            actors = list(dict.fromkeys(actor.name for actor, _ in blows))
            if target in self.present:
                blow = self.strike(target, blows)
                self.turn.tell(events.Attacked(actors=actors, side=side, **blow.model_dump()))
            else:
                self.turn.tell(events.TargetGone(actors=actors, target=target))

    def make_moves(self) -> None:
        """D28."""
        moves: dict[tuple[str, str], list[events.Blow]] = defaultdict(list)
        for actor, order in self.orders(MOVE):
            blows = moves[actor.name, order.text or ""]
            if order.count:
                targets = [name for name in self.targets(actor, order) if name in self.present]
                blows += [self.strike(target, [(actor, order.count)]) for target in targets]
        for (name, text), blows in moves.items():
            self.turn.tell(events.MoveMade(actor=name, text=text, blows=blows))

    def use_things(self, *, helpful: bool) -> None:
        """A potion counts as healing, and a grenade as a named move."""
        for plan in self.plans:
            if using.is_helpful(self.turn, plan.actor) == helpful:
                using.carry_out(self.turn, plan.actor, defence=self.defence)

    def do_deeds(self) -> None:
        """D16."""
        for actor, order in self.orders(DEED):
            self.turn.tell(events.DeedDone(actor=actor.name, text=order.text, successes=order.count or 0))

    def targets(self, actor: Fighter, order: Order) -> list[str]:
        foes = [fighter for fighter in self.conscious if fighter.side != actor.side]
        if order.target == EVERYONE:
            return [foe.name for foe in foes]
        if order.target is not None:
            return [order.target]
        foes = likely_victims(foes)
        if len(foes) > 1:
            mark_bots_choice(self.turn, actor, only_target=True)
        return [self.turn.pick(actor.name, "target", foes).name] if foes else []

    def strike(self, target: str, blows: list[tuple[Fighter, int]]) -> events.Blow:
        """D7: the defence meets the blows in turn until it is used up."""
        total = events.Blow(target=target, damage=0, absorbed=0)
        for attacker, damage in blows:
            absorbed = min(damage, self.defence[target])
            self.defence[target] -= absorbed
            harm.wound(self.turn, self.present[target], damage - absorbed, by=attacker)
            total.damage, total.absorbed = total.damage + damage, total.absorbed + absorbed
        return total

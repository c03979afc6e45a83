"""Actions that are neither attacks nor moves (T18, T19, T28)."""

from typing import Literal

from engine.kit import harm
from engine.model import Refusal
from engine.rulesets.technos import aids, equipment, events, library, rolls
from engine.rulesets.technos.acts.base import Act
from engine.rulesets.technos.blows import Battle
from engine.rulesets.technos.gear import Item
from engine.secrecy import may_be_hurt, redacted

TREATMENT_DIFFICULTY = 50


class Treat(Act):
    """Healing the living, and repairing a machine or knocked-out gear."""

    def check(self) -> None:
        actor = self.actor
        target = self.target = self.find_target() if self.order.target else actor
        if (distance := self.distance_to(target)) > 1:
            raise Refusal("too-far-to-treat", target=target.name, distance=distance)
        self.how: Literal["heal", "repair"] = (
            "repair" if target.machine or self.order.action == "repair" else "heal"
        )
        if self.how == "repair" and actor.faction == "arcans":
            raise Refusal("arcans-do-not-repair", name=actor.name)
        hurt = may_be_hurt(target)
        self.item = self._item(hurt=hurt) if self.how == "repair" else None
        if self.item is None and not hurt:
            raise Refusal("nothing-to-heal", target=target.name)

    def _item(self, *, hurt: bool) -> Item | None:
        """The gear to repair; None for the machine itself."""
        target = self.target
        named = library.named(target.items, self.order.using)
        if named and named.broken:
            raise Refusal("item-broken", name=target.name, item=named.name)
        if named and named.disabled:
            return named
        if target.machine and hurt:
            return None
        if spoilt := next((item for item in target.items if item.disabled and not item.broken), None):
            return spoilt
        raise Refusal("nothing-to-repair", target=target.name, machine=target.machine)

    def finish(self, battle: Battle) -> None:
        turn, actor, target = battle.turn, self.actor, self.target
        knowledge = self.game.bonus(actor, "knowledge")
        shifts = {"gear": aids.bonus(actor, ["medicine" if self.how == "heal" else "mechanism"])}
        test = rolls.throw(turn, actor, self.how, knowledge * 2, needs=TREATMENT_DIFFICULTY, shifts=shifts)
        success, other = test.total >= TREATMENT_DIFFICULTY, events.unless_self(actor, target)
        if success and self.item:
            self.item.disabled = False
            hp = target.hp
            self.game.refresh(target)
            target.hp = min(hp, target.max_hp)  # T28: even if the implant adds to the maximum
            turn.tell(events.ItemRestored(actor=actor.name, target=other, item=self.item.name, how="repair"))
            return
        amount = max(1, target.max_hp // 4) + (knowledge * 2 if target.machine else 0)
        restored = harm.heal(turn, target, amount) if success else 0
        turn.tell(
            events.Treated(
                actor=actor.name,
                target=other,
                how=self.how,
                success=success,
                amount=restored,
            )
        )
        harm.revive(turn, target)


class Pose(Act):
    """Getting up, lying down, and taking cover: on a hex of cover or beside a wall."""

    def check(self) -> None:
        actor, terrain, action = self.actor, self.game.field.terrain, self.order.action
        self.pose: Literal["stand", "lie", "cover"] = (
            "cover" if action == "cover" else "lie" if action == "lie" else "stand"
        )
        if actor.covered if action == "cover" else actor.prone == (action == "lie"):
            self.cost = 0  # it is so already, and a player may well write it every round
        elif action == "cover" and terrain.get(actor.at) != "cover":
            around = self.game.grid.neighbours(actor.at)
            if not any(terrain.get(cell) in ("wall", "cover") for cell in around):
                raise Refusal("no-cover", cell=actor.at)

    def assume(self) -> None:
        if self.pose == "cover":
            self.actor.covered = True
        else:
            self.actor.prone = self.pose == "lie"

    def perform(self, battle: Battle) -> None:
        if self.cost:
            super().perform(battle)

    def finish(self, battle: Battle) -> None:
        battle.turn.tell(events.Posed(actor=self.actor.name, pose=self.pose))


class Face(Act):
    """T23: turning on the spot is no action, and provokes nobody."""

    cost = 0

    def check(self) -> None:
        order = self.order
        self.cell = self.game.check_on_field(order.cell) if order.cell else self.find_target().at
        if self.cell == self.actor.at:
            raise Refusal("faces-self")

    def assume(self) -> None:
        self.game.face(self.actor, self.cell)

    def perform(self, battle: Battle) -> None:
        self.assume()
        target = None if self.order.cell else self.order.target
        battle.turn.tell(events.Faced(actor=self.actor.name, target=target, cell=self.cell))


class Rearm(Act):
    """`swap` puts the weapons in hand away; `draw` keeps what there is a hand for."""

    def check(self) -> None:
        actor = self.actor
        named = library.named(actor.items, self.order.using)
        if named and not named.works:
            raise Refusal(
                "item-broken" if named.broken else "item-disabled", name=actor.name, item=named.name
            )
        spares = [item for item in actor.items if item.is_held and item.works and not item.equipped]
        if named and named in spares:
            spares = [named]
        elif self.order.using and not (named and named.equipped and self.order.action == "swap"):
            code = "already-in-hand" if named and named.equipped else "no-such-weapon"
            raise Refusal(code, name=actor.name, word=self.order.using)
        if len(spares) != 1:
            names = [item.name for item in spares]
            raise Refusal("which-weapon", name=actor.name, **redacted(actor, items=names))
        self.item = spares[0]

    def assume(self) -> None:
        equipment.equip(self.actor, self.item, instead=self.order.action == "swap")
        self.game.refresh(self.actor)

    def finish(self, battle: Battle) -> None:
        held = [item.name for item in self.actor.items if item.is_held and item.equipped]
        battle.turn.tell(events.Rearmed(actor=self.actor.name, items=held))


class Deed(Act):
    """A special action. It costs an action and provokes; what comes of it is for the GM to tell."""

    def finish(self, battle: Battle) -> None:
        text = self.order.text or self.order.using or ""
        battle.turn.tell(events.DeedDone(actor=self.actor.name, text=text))


class Brace(Act):
    """Names the defence to try first in this round. That is no action."""

    cost = 0

    def perform(self, battle: Battle) -> None:
        pass

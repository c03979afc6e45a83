"""Blows, shots and spells (T6 to T9, T27)."""

from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos import events, library, spell_effects, support
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.blows import Attack, Battle, reaches
from engine.rulesets.technos.gear import Item, Spell
from engine.rulesets.technos.state import Fighter
from engine.secrecy import redacted


class Aimed(Act):
    def find_victim(self) -> Fighter:
        target = self.find_target()
        if target is self.actor:
            raise Refusal("attacks-self")
        if not target.active and target.name in self.progress.were_standing:
            raise Refusal("target-down", target=target.name)
        return target

    def check_reach(self, target: Fighter, means: Item | Spell) -> None:
        if self.distance_to(target) == 0 or reaches(self.game, self.actor.at, target.at, means):
            return
        if not self.game.sees(self.actor.at, target.at):
            raise Refusal("out-of-sight", target=target.name)
        reach = redacted(self.actor, range=means.range)
        distance = self.distance_to(target)
        raise Refusal("beyond-range", target=target.name, distance=distance, thing=means.name, **reach)


class Strike(Aimed):
    """`attack` uses whatever suits the distance; `shoot` must be a shot."""

    @staticmethod
    def preparation(progress: Progress, order: Order) -> Order | None:
        actor = progress.actor
        spares = [item for item in actor.items if item.is_weapon and item.works and not item.equipped]
        wanted = library.named(spares, order.using)
        if (
            order.action == "shoot"
            and not order.using
            and all(weapon.type != "ranged" for weapon in actor.weapons)
        ):
            wanted = next((item for item in spares if item.type == "ranged"), None)
        return Order(action="draw", using=wanted.name, post=order.post) if wanted else None

    def check(self) -> None:
        self.target = self.find_victim()
        weapons, used = self._weapons(), self.progress.struck_with
        self.weapon = weapons[0] if weapons else None
        if self.order.using:
            weapons = [weapon for weapon in self.actor.weapons if weapon.type == weapons[0].type]
        # T27: of two weapons of a kind, the second strikes once outside the actions.
        second = [weapon for weapon in weapons if all(weapon is not first for first in used)]
        if len(weapons) > len(second) > 0 and not self.progress.paired and self._can_use(second[0]):
            self.weapon, self.cost = second[0], 0

    def _can_use(self, weapon: Item) -> bool:
        return weapon.type == "melee" or reaches(self.game, self.actor.at, self.target.at, weapon)

    def _weapons(self) -> list[Item]:
        """Those that can make this attack, the main one first. None at all means bare hands."""
        actor, target, distance = self.actor, self.target, self.distance_to(self.target)
        held = actor.weapons
        if self.order.using:
            held = [self._named_weapon()]
        guns = [weapon for weapon in held if weapon.type == "ranged"]
        must_shoot = self.order.action == "shoot" or bool(self.order.using and guns)
        if must_shoot and not guns:
            raise Refusal("nothing-to-shoot-with", name=actor.name)
        if distance == 1:
            if must_shoot:
                raise Refusal("too-close-to-shoot", target=target.name)
            return [weapon for weapon in held if weapon.type == "melee"]
        if not guns:
            spare = any(item.type == "ranged" and item.works for item in actor.items)
            raise Refusal(
                "not-adjacent", target=target.name, distance=distance, **redacted(actor, can_shoot=spare)
            )
        usable = [gun for gun in guns if self._can_use(gun)]
        if not usable:
            self.check_reach(target, guns[0])
        return usable

    def _named_weapon(self) -> Item:
        item = library.named(self.actor.items, self.order.using)
        if item is None or not item.is_weapon:
            raise Refusal("no-such-weapon", name=self.actor.name, word=self.order.using)
        if not item.works:
            raise Refusal(
                "item-broken" if item.broken else "item-disabled", name=self.actor.name, item=item.name
            )
        if not item.equipped:
            raise Refusal("not-in-hand", item=item.name)
        return item

    def assume(self) -> None:
        self.progress.paired |= self.cost == 0
        if self.weapon:
            self.progress.struck_with.append(self.weapon)

    def perform(self, battle: Battle) -> None:
        self.assume()
        if self.weapon and self.weapon.type == "ranged":
            battle.attack(Attack(self.actor, self.target, "shot", self.weapon))
        else:
            charge, self.progress.charge = self.progress.charge, 0
            battle.attack(Attack(self.actor, self.target, "melee", self.weapon, charge=charge))


class Cast(Aimed):
    def check(self) -> None:
        actor = self.actor
        spell = library.named(actor.known_spells, self.order.using)
        if spell is None:
            known = [spell.name for spell in actor.known_spells]
            raise Refusal("which-spell", name=actor.name, **redacted(actor, spells=known))
        if spell.lost:
            raise Refusal("spell-lost", spell=spell.name)
        self.spell, self.energy = spell, spell.cost
        if self.order.cell and actor.in_fight:
            self._check_centre(self.game.check_on_field(self.order.cell))
        else:
            self._check_target()
        if spell.cost > actor.store:
            raise Refusal(
                "no-energy", spell=spell.name, **redacted(actor, cost=spell.cost, store=actor.store)
            )

    def _check_target(self) -> None:
        if self.spell.type == "attack":
            self.target = self.find_victim()
        else:
            self.target = self.find_target() if self.order.target else self.actor
            if refusal := support.obstacle(self.spell, self.target):
                raise refusal
        self.check_reach(self.target, self.spell)

    def _check_centre(self, cell: str) -> None:
        """The area may be empty for now: somebody may walk into it."""
        actor, spell = self.actor, self.spell
        if not spell.radius:
            raise Refusal("use-hits-nobody", thing=spell.name, cell=cell)
        if not self.game.sees(actor.at, cell):
            raise Refusal("use-out-of-sight", thing=spell.name, place=cell)
        if not reaches(self.game, actor.at, cell, spell):
            distance, reach = self.game.grid.distance(actor.at, cell), redacted(actor, reach=spell.range)
            raise Refusal("use-too-far", thing=spell.name, place=cell, distance=distance, **reach)

    def _reached(self) -> list[Fighter]:
        actor, spell = self.actor, self.spell
        if not (self.order.cell and actor.in_fight):
            return [self.target, *spell_effects.also_reached(self.game, actor, spell, self.target)]
        inside = spell_effects.in_area(self.game, actor, spell, self.order.cell, actor.side)
        return [other for other in inside if not support.obstacle(spell, other)]

    def assume(self) -> None:
        self.actor.store -= self.spell.cost

    def perform(self, battle: Battle) -> None:
        actor, spell = self.actor, self.spell
        if not (reached := self._reached()):
            battle.turn.tell(events.Lapsed(actor=actor.name, order=self.order, reason="area-empty"))
        elif spell.type == "attack":
            battle.attack_all(Attack(actor, reached[0], "spell", spell=spell), reached[1:])
        elif actor.in_fight and battle.provoke(actor, "cast", set()):
            # T8, T9: an interrupted cast does nothing and costs no energy.
            battle.turn.tell(
                events.SpellCast(actor=actor.name, target=None, spell=spell.name, outcome="interrupted")
            )
        elif spell.cost > actor.store or support.obstacle(spell, reached[0]):
            # A reaction to the attack of opportunity has used up the energy, or done the spell's work.
            battle.turn.tell(events.Lapsed(actor=actor.name, order=self.order, reason="too-late-to-cast"))
        else:
            support.cast(battle.turn, actor, spell, reached[0], reached[1:])

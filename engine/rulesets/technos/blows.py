"""One attack, from the die to the wound, with the four criticals (T5 to T9, T13 to T17, T22)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.events import Detail, Event
from engine.kit import harm
from engine.kit.orderless import holds_back, rests
from engine.rulesets.technos import rolls, support, wounds
from engine.rulesets.technos.events import Attacked, Blow, Outcome, Style, Throw
from engine.rulesets.technos.gear import Item, Source, Spell
from engine.rulesets.technos.reactions import Defended, Reactions, defend
from engine.rulesets.technos.rolls import CRITICAL, FUMBLE
from engine.rulesets.technos.state import Critical, Fighter, TechnosGame, TechnosTurn

RUN_PENALTY = 10
COVER_BONUS = 25
ESCAPE_GUARD = 30
_HELD: dict[str, Outcome] = {"dodge": "dodged", "block": "blocked"}


@dataclass(frozen=True)
class Attack:
    attacker: Fighter
    target: Fighter
    style: Style
    weapon: Item | None = None  # None for bare hands or a spell
    spell: Spell | None = None
    charge: int = 0
    provoked_by: str | None = None  # the action that gave the opportunity

    @property
    def is_shot(self) -> bool:
        return self.weapon is not None and self.weapon.type == "ranged"

    @property
    def sources(self) -> list[Source]:
        if self.spell:
            return [self.spell]
        return [*self.weapon.sources()] if self.weapon and not self.weapon.disabled else []


def reaches(game: TechnosGame, start: str, end: str, means: Item | Spell) -> bool:
    """For what strikes at a distance."""
    return (means.range is None or game.grid.distance(start, end) <= means.range) and game.sees(start, end)


class Battle:
    """One round of blows."""

    def __init__(self, turn: TechnosTurn) -> None:
        self.turn, self.game = turn, turn.game
        self.reactions: dict[str, Reactions] = defaultdict(Reactions)

    def attack_all(self, attack: Attack, others: list[Fighter]) -> None:
        """A spell that spreads is rolled once, and each of those whom it reaches meets it in turn."""
        roll = self._roll(attack)
        if self.attack(attack, roll).outcome not in ("fumbled", "fizzled"):
            for other in others:
                self.attack(replace(attack, target=other), roll)
            self.game.face(attack.attacker, attack.target.at)

    def attack(self, attack: Attack, roll: Throw | None = None) -> Blow:
        attacker, target = attack.attacker, attack.target
        self.game.face(attacker, target.at)
        roll, guard = roll or self._roll(attack), self._guard(attack)
        if roll.die == FUMBLE:
            return self._fumble(attack, roll)
        if attack.spell and not rolls.took_effect(roll, attack.spell):
            return self._tell(attack, "fizzled")
        if roll.die != CRITICAL and roll.total < guard:
            return self._tell(attack, "missed")

        defence = defend(self.turn, target, self.reactions[target.name])
        if defence and _holds(defence, roll):
            return self._stopped(attack, defence)
        blow = self._tell(attack, "hit", self._damage(attack))
        target.shaken += 1
        if roll.die == CRITICAL or (defence and defence.die == FUMBLE):
            wounds.injure(self.turn, target)
        harm.deal(self.turn, target, blow.damage, by=attacker)
        wounds.apply_effects(self.turn, target, attack.sources, by=attacker)
        return blow

    def provoke(self, actor: Fighter, action: str, spent: set[str]) -> bool:
        """T22, T23: attacks of opportunity by those not yet in `spent`. Returns whether any hit."""
        hit = False
        for foe in self._watchers(actor):
            if actor.active and foe.name not in spent:
                spent.add(foe.name)
                self.reactions[foe.name].used["opportunity"] += 1
                weapon = next((weapon for weapon in foe.weapons if weapon.type == "melee"), None)
                blow = self.attack(Attack(foe, actor, "opportunity", weapon, provoked_by=action))
                hit |= blow.outcome == "hit" or blow.damage > 0
        return hit

    def _watchers(self, actor: Fighter) -> Iterator[Fighter]:
        for foe in self.game.foes_beside(actor):
            sees = foe.facing is not None and actor.at in self.game.grid.front(foe.at, foe.facing)
            if sees and foe.opportunist and not holds_back(foe) and self.reactions[foe.name].left > 0:
                yield foe

    def _roll(self, attack: Attack) -> Throw:
        attacker = attack.attacker
        shifts = {"charge": attack.charge, "run": -RUN_PENALTY * attacker.runs}
        attacker.runs = 0
        if attack.spell:
            return rolls.cast(self.turn, attacker, attack.spell, shifts)
        bonus = self.game.bonus(attacker, "agility" if attack.is_shot else "strength")
        bonus += attacker.modifier_with(attack.weapon, "to_hit")
        what = "shot" if attack.is_shot else "melee"
        needs, against = self._guard(attack), attack.target.name
        return rolls.throw(self.turn, attacker, what, bonus, needs=needs, against=against, shifts=shifts)

    def _guard(self, attack: Attack) -> int:
        target = attack.target
        cover = COVER_BONUS if target.covered and self.game.distance(attack.attacker, target) > 1 else 0
        return target.guard_now + cover + (ESCAPE_GUARD if attack.provoked_by == "escape" else 0)

    def _damage(self, attack: Attack) -> int:
        attacker = attack.attacker
        if attack.spell:
            return max(0, self.game.bonus(attacker, "might") + attack.spell.damage)
        strength = 0 if attack.is_shot else self.game.bonus(attacker, "strength")
        return max(0, strength + attacker.modifier_with(attack.weapon, "damage"))

    def _fumble(self, attack: Attack, roll: Throw) -> Blow:
        """T16."""
        blow = self._tell(attack, "fumbled")
        if attack.spell:
            rolls.lose_if_fumbled(self.turn, attack.attacker, attack.spell, roll)
        elif attack.weapon:
            wounds.break_weapon(self.turn, attack.attacker, attack.weapon)
        return blow

    def _stopped(self, attack: Attack, defence: Defended) -> Blow:
        """T13, T17: what passes a defence that holds is rounded up."""
        target = attack.target
        damage = -(-self._damage(attack) * (100 - defence.absorbs) // 100)
        options = target.critical if defence.die == CRITICAL else []
        choice = next((option for option in options if self._can_choose(option, attack, damage)), None)
        if choice == "ignore":
            return self._tell(attack, "ignored")
        blow = self._tell(attack, _HELD.get(defence.kind, "absorbed"), damage)
        harm.deal(self.turn, target, damage, by=attack.attacker)
        if choice == "break" and attack.weapon:
            wounds.break_weapon(self.turn, attack.attacker, attack.weapon)
        elif choice == "shoot" and target.active:
            self.attack(Attack(target, attack.attacker, "return", self._guns(attack)[0]))
        elif choice == "cast" and target.active:
            support.cast(self.turn, target, _spells_for_self(target)[0], target)
        return blow

    def _can_choose(self, option: Critical, attack: Attack, damage: int) -> bool:
        if option == "ignore":
            return damage > 0
        if holds_back(attack.target):
            return False
        if option == "break":
            return attack.weapon is not None and not attack.is_shot
        if option == "shoot":
            # One return shot does not beget another.
            return attack.style != "return" and not rests(attack.target) and bool(self._guns(attack))
        return bool(_spells_for_self(attack.target))

    def _guns(self, attack: Attack) -> list[Item]:
        """With which the target could shoot back."""
        game, target, attacker = self.game, attack.target, attack.attacker
        guns = [
            weapon
            for weapon in target.weapons
            if weapon.type == "ranged" and game.distance(target, attacker) > 1
        ]
        return [gun for gun in guns if reaches(game, target.at, attacker.at, gun)]

    def _tell(self, attack: Attack, outcome: Outcome, damage: int = 0) -> Blow:
        """Blows in a row at one target share a line."""
        blow = Blow(outcome=outcome, damage=damage)
        line = Attacked(
            actor=attack.attacker.name,
            target=attack.target.name,
            style=attack.style,
            spell=attack.spell.name if attack.spell else None,
            provoked_by=attack.provoked_by,
            blows=[],
        )
        last = last_line(self.turn)
        if isinstance(last, Attacked) and last.model_copy(update={"blows": []}) == line:
            line = last
        else:
            self.turn.tell(line)
        line.blows.append(blow)
        return blow


def last_line(turn: TechnosTurn) -> Event | None:
    return next((event for event in reversed(turn.events) if not isinstance(event, Detail)), None)


def _holds(defence: Defended, roll: Throw) -> bool:
    """T2, T14, T15."""
    if defence.die in (FUMBLE, CRITICAL):
        return defence.die == CRITICAL
    return roll.die != CRITICAL and defence.total >= roll.total


def _spells_for_self(caster: Fighter) -> list[Spell]:
    """Healing comes first."""
    spells = [spell for spell in caster.known_spells if spell.type in ("heal", "boost", "recharge")]
    useful = [
        spell for spell in spells if rolls.can_cast(caster, spell) and not support.obstacle(spell, caster)
    ]
    return sorted(useful, key=lambda spell: spell.type != "heal")

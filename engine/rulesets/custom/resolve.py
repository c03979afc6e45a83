"""A round under the pack's rules: defences, then everything else, in turn or all at once."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.events import LeftFight
from engine.formulas.evaluation import Values, evaluate
from engine.formulas.pools import Thrower
from engine.formulas.tree import Node, Number, dice_in
from engine.kit import harm
from engine.kit.bags import holding
from engine.kit.effects import laying, using
from engine.kit.effects.lasting import TurnSkipped
from engine.kit.orderless import mark_bots_choice
from engine.model import Fact, fold
from engine.orders import EVERYONE, PASS, Order
from engine.rulesets.custom import checks, declare, events, figures
from engine.rulesets.custom.checks import Verdict
from engine.rulesets.custom.compiling import rulebook_of
from engine.rulesets.custom.rulebook import DEED, FORMULAS, HP, Move, Results, Rulebook
from engine.rulesets.custom.state import CustomGame, Hero
from engine.turn import Turn

# In dice. A line of the summary costs several, so that one round stays a few messages long.
MOST_WORK = 10_000
_WORK_OF_A_LINE = 20
# What an outcome's `times` multiplies.
MULTIPLIED = ("damage", "healing")


def resolve(turn: Turn[CustomGame]) -> None:
    game, play = turn.game, Play(turn)
    roll_initiative(turn, game.fighters)
    standing = [hero for hero in turn_order(game, play.book) if hero.active]
    plans = [(hero, _plan(turn, hero)) for hero in standing]
    for early in (True, False):
        for hero, orders in plans:
            if hero.use and hero.active and not (early or hero.stun):
                play.use(hero)
            for order in orders:
                move = play.book.move(order.action)
                if hero.active and bool(move and move.early) == early:
                    play.carry_out(hero, order)
                    if play.book.initiative is not None:
                        play.land()
        play.land()


def roll_initiative(turn: Turn[CustomGame], heroes: list[Hero]) -> None:
    """Once a fight. A formula with no dice is worked out anew each round."""
    play = Play(turn)
    if (formula := play.book.initiative) and dice_in(formula):
        for hero in heroes:
            if hero.initiative is None:
                hero.initiative = play.figure(hero, hero, "initiative", formula, figures.values(hero))


def turn_order(game: CustomGame, book: Rulebook) -> list[Hero]:
    """Of equals the party goes first, and then whoever came to the table first."""

    def initiative(hero: Hero) -> int:
        if book.initiative is None or dice_in(book.initiative):
            return (hero.initiative or 0) if book.initiative else 0
        return figures.worked_out(book.initiative, hero)

    return sorted(game.fighters, key=lambda hero: (-initiative(hero), hero.side != "party", hero.serial))


def _plan(turn: Turn[CustomGame], hero: Hero) -> list[Order]:
    orders = hero.orders or declare.default_move(turn.game, hero)
    if not hero.orders and orders[0].action != PASS:
        mark_bots_choice(turn, hero)
    return [order for order in orders if order.action != PASS]


class Play:
    """Rolls actions, and holds what they do until `land`, so that all made at once see the same sheets."""

    def __init__(self, turn: Turn[CustomGame]) -> None:
        self.turn, self.book = turn, rulebook_of(turn.game)
        self._guards: Counter[str] = Counter()
        self._wounds: list[tuple[Hero, int, Hero]] = []
        self._healing: Counter[str] = Counter()
        self._changes: list[Callable[[], object]] = []
        self._users: list[Hero] = []
        self._leaving: list[Hero] = []
        self._work = 0

    def carry_out(self, hero: Hero, order: Order) -> None:
        move, tell = self.book.move(order.action), self.turn.tell
        if order.action == DEED:
            tell(events.DeedDone(actor=hero.name, text=order.text or ""))
        elif stun := hero.stun:
            tell(TurnSkipped(actor=hero.name, effect=None if stun.secret else stun.name))
        elif move is None or move not in self.book.moves_of(hero):
            tell(events.MoveDropped(actor=hero.name, action=order.action, reason="gone"))
        elif not declare.can_pay(hero, [move]):
            tell(events.MoveDropped(actor=hero.name, action=move.name, reason="price"))
        elif not (targets := self._targets(hero, move, order.target)):
            tell(events.MoveDropped(actor=hero.name, action=move.name, reason="target"))
        else:
            for place, target in enumerate(targets):
                if self._has_work_left():
                    self._act(hero, move, target, paid=[] if place else self._pay(hero, move))

    def use(self, hero: Hero) -> None:
        """A thing from the bag, or a named move of the table's, comes at its user's moment."""
        self._users.append(hero)
        if self.book.initiative is not None:
            self.land()

    def land(self) -> None:
        """Healing and wounds that come together are set against each other before anyone falls."""
        turn, characters = self.turn, self.turn.game.characters
        patients = [characters[name] for name in self._healing]
        for patient in patients:
            patient.hp = max(0, patient.hp) + self._healing[patient.name]
        for user in self._users:
            using.carry_out(turn, user, defence=self._guards)
        for victim, amount, attacker in self._wounds:
            harm.wound(turn, victim, amount, by=attacker)
        for patient in patients:
            patient.hp = min(patient.hp, patient.max_hp)
            harm.revive(turn, patient)
        hurt = {victim.name for victim, _, _ in self._wounds}
        harm.fell(turn, [hero for hero in characters.values() if hero.in_fight or hero.name in hurt])
        for change in self._changes:
            change()
        if gone := {hero.name: hero for hero in self._leaving if hero.active and hero.in_fight}:
            for hero in gone.values():
                hero.status = "retreated"
            turn.tell(LeftFight(names=list(gone)))
        for hero in characters.values():
            figures.refresh(self.book, hero)
        self._wounds, self._healing, self._changes, self._leaving = [], Counter(), [], []
        self._users = []

    def figure(
        self, hero: Hero, target: Hero, name: str, formula: Node, values: Values, times: int = 1
    ) -> int:
        result = evaluate(formula, self._thrower(hero, name), values)
        if not isinstance(formula, Number):
            self.turn.tell(
                events.FigureRolled(
                    actor=hero.name,
                    target=target.name,
                    figure=name,
                    working=result.working,
                    total=result.total,
                    times=times,
                )
            )
        return figures.bounded(result.total * times)

    def _has_work_left(self) -> bool:
        if self._work >= MOST_WORK and not any(
            isinstance(told, events.RoundCutShort) for told in self.turn.events
        ):
            self.turn.tell(events.RoundCutShort())
        self._work += _WORK_OF_A_LINE
        return self._work < MOST_WORK + _WORK_OF_A_LINE

    def _targets(self, hero: Hero, move: Move, named: str | None) -> list[Hero]:
        """A player's blow whose target has gone finds another. Help does not, nor does the GM's blow."""
        fitting = declare.targets(self.turn.game, hero, move)
        if move.aim not in ("foe", "friend"):
            return fitting
        meant = [other for other in fitting if other.name == (named if named != EVERYONE else None)]
        aimed = named not in (None, EVERYONE)
        if meant or not (move.hostile and fitting) or (aimed and hero.owner is None):
            return meant
        if aimed or (named is None and fitting[1:]):
            mark_bots_choice(self.turn, hero, only_target=True)
        return [self.turn.pick(hero.name, "target", fitting)]

    def _pay(self, hero: Hero, move: Move) -> list[Fact]:
        for stat, cost in move.price.items():
            if stat == HP:
                harm.wound(self.turn, hero, cost)
            else:
                hero.stats[stat] = figures.figure(hero, stat) - cost
        if move.uses:
            holding.spend(self.turn, hero, move.uses)
        return events.price_of(move)

    def _act(self, hero: Hero, move: Move, target: Hero, paid: list[Fact]) -> None:
        verdict = self._check(hero, move, target)
        made = events.MoveMade(
            actor=hero.name,
            action=move.name,
            target=target.name,
            on_self=target is hero,
            result="done" if move.check is None else "success" if verdict.success else "failure",
            paid=paid,
        )
        results, times = verdict.results(move), verdict.outcome.times if verdict.outcome else 1
        made.outcome, made.description = verdict.outcome.name if verdict.outcome else "", results.description
        values = figures.with_more(figures.values(hero, target), verdict.rolled)
        amounts = {
            name: max(0, self.figure(hero, target, name, formula, values, times if name in MULTIPLIED else 1))
            for name in FORMULAS
            if (formula := results.formulas.get(name))
        }
        self._hold_harm(hero, target, amounts, made)
        self._hold_changes(hero, target, results, made)
        self._changes.append(partial(self._lay_effects, hero, target, results, early=move.early))
        self.turn.tell(made)
        if hero.secret and (amount := made.damage or made.healing):
            self.turn.tell(events.MoveFelt(target=target.name, harmed=bool(made.damage), amount=amount))

    def _hold_harm(self, hero: Hero, target: Hero, amounts: dict[str, int], made: events.MoveMade) -> None:
        if "damage" in amounts:
            made.absorbed = min(amounts["damage"], self._guards[target.name])
            made.damage = amounts["damage"] - made.absorbed
            made.harmless = not made.damage
            self._guards[target.name] -= made.absorbed
            self._wounds.append((target, made.damage, hero))
        if "healing" in amounts:
            made.healing = amounts["healing"]
            self._healing[target.name] += made.healing
        if "guard" in amounts:
            made.guard = amounts["guard"]
            self._guards[target.name] += made.guard
        if "backlash" in amounts:
            made.backlash = amounts["backlash"]
            self._wounds.append((hero, made.backlash, target))

    def _hold_changes(self, hero: Hero, target: Hero, results: Results, made: events.MoveMade) -> None:
        for stat, amount in results.gain.items():
            made.gained = [*made.gained, events.StatAmount(stat=stat, amount=amount)]
            self._changes.append(partial(self._gain, target, stat, amount))
        if results.leaves:
            self._leaving.append(hero)

    def _lay_effects(self, hero: Hero, target: Hero, results: Results, *, early: bool) -> None:
        """What an early action lays counts this round as its first."""
        lifted = {*map(fold, results.effects.get("lifts", ()))}
        laying.end(self.turn, target, [effect for name, effect in target.effects.items() if name in lifted])
        for key, bearer in (("effect", target), ("own_effect", hero)):
            for name in results.effects.get(key, ()):
                if bearer.active and (effect := laying.defined(self.turn, name)) and self._has_work_left():
                    laying.lay(self.turn, bearer, effect, by=hero)
                    if early:
                        laid = bearer.effects[fold(effect.name)]
                        laid.pending, laid.rounds = False, effect.rounds

    def _gain(self, hero: Hero, stat: str, amount: int) -> None:
        before = figures.figure(hero, stat)
        hero.stats[stat] = max(before, min(before + amount, figures.most_of(self.book, hero, stat)))

    def _check(self, hero: Hero, move: Move, target: Hero) -> Verdict:
        if move.check is None:
            return Verdict(success=True, outcome=None, rolled={})
        check, values = move.check, figures.values(hero, target)
        natural, left, right = checks.throw(
            check, values, self._thrower(hero, "action"), self._thrower(hero, "against")
        )
        self.turn.tell(
            events.MoveChecked(
                actor=hero.name,
                target=target.name,
                action=move.name,
                working=left.working,
                total=left.total,
                relation=check.relation,
                against=right.working,
                against_total=right.total,
                opposed=bool(dice_in(check.right)),
            )
        )
        return checks.judge(check.relation, move.outcomes, values, natural, left.total, right.total)

    def _thrower(self, hero: Hero, purpose: str) -> Thrower:
        def throw(number: int, sides: int) -> list[int]:
            self._work += number
            return self.turn.roll(hero.name, purpose, number, sides)

        return throw

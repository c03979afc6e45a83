"""Reads the library's entries into a rulebook, or refuses them with every fault at its place."""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from engine import limits
from engine.commands.pack_faults import PackFault, PackRefusal, Spot
from engine.commands.packs import RULES, VALUE
from engine.formulas.tree import Comparison, Node, constant, names_in
from engine.game import Library
from engine.keys import apply_settings, clean_stat, keys_of, number
from engine.kit.effects.laying import KIND as EFFECT
from engine.model import Model, Refusal, fold
from engine.orders import EXITS, PASS, USE
from engine.rulesets.custom import entries, formulas, rulebook
from engine.rulesets.custom.entries import ACTION, DERIVED, OUTCOME, RESOURCE, STAT, ActionEntry, OutcomeEntry
from engine.rulesets.custom.rulebook import HP, SHEET_NAMES, TARGET, Move, Outcome, Results, Rulebook
from engine.rulesets.custom.state import CustomGame, Hero

M = TypeVar("M", bound=Model)

MOST_ACTIONS = 50
MOST_OUTCOMES = 10  # of one action
_RULES = ("stats", HP, "initiative", "moves", "check")
_ROLLED = (rulebook.NATURAL, rulebook.TOTAL, rulebook.MARGIN)
_CALLED = (rulebook.CALLED_STAT, rulebook.DIFFICULTY)
_TAKEN_NAMES = {*keys_of(Hero), *SHEET_NAMES, *_ROLLED, *_CALLED}
_TABLE_ACTIONS = (PASS, USE, rulebook.DEED, "roll", *EXITS)
_DEFENCES = {"defend", "dodge", "block", "parry"}


def rulebook_of(game: CustomGame) -> Rulebook:
    """Every change to the rules has passed through here, so in play it never refuses."""
    library = {kind: game.library.get(kind, {}) for kind in (*entries.CATALOGUE, EFFECT)}
    return _compiled(json.dumps([library, {key: getattr(game.rules, key) for key in _RULES}]))


def stats_in(library: Library) -> list[str]:
    """The numbers that the pack puts on every sheet. A name that will not do is left out."""
    return [*_Compiler(library, []).spellings.values()]


@lru_cache(maxsize=256)
def _compiled(source: str) -> Rulebook:
    library, rules = json.loads(source)
    compiler = _Compiler(library, rules["stats"])
    book = compiler.rulebook(rules)
    if compiler.faults:
        raise PackRefusal.of_all(compiler.faults)
    return book


class _Compiler:
    """Goes on past a fault with a blank in its place, so as to find the others."""

    def __init__(self, library: Library, table_stats: list[str]) -> None:
        self._library = library
        self.faults: list[PackFault] = []
        self.spellings: dict[str, str] = {}
        self._spots: dict[str, Spot] = {}  # where each stat is declared
        for kind in (STAT, DERIVED, RESOURCE):
            for name in library.get(kind, {}):
                with self._at(kind, name):
                    self._declare(kind, name)
        self._stats = [*dict.fromkeys([*self.spellings, *map(fold, table_stats)])]
        self._own = [*self._stats, *SHEET_NAMES]
        self._both = [*self._own, *(TARGET + name for name in self._own)]

    def rulebook(self, rules: Mapping[str, str]) -> Rulebook:
        derived, resources = self._figures(DERIVED), self._figures(RESOURCE)
        hp = self._formula(Spot(RULES, key=HP), rules[HP], self._own, dice=True)
        order = self._in_order({**derived, **resources, HP: hp, "max_hp": hp})
        outcomes = [self._entry(OutcomeEntry, OUTCOME, name) for name in self._library[OUTCOME]]
        judged = [(entry, self._outcome(entry)) for entry in outcomes]
        initiative = rules["initiative"]
        return Rulebook(
            usual=self._usual(),
            derived={name: derived[name] for name in order if name in derived},
            resources=resources,
            hp=hp,
            initiative=self._formula(Spot(RULES, key="initiative"), initiative, self._own, dice=True)
            if initiative
            else None,
            moves_a_round=self._formula(Spot(RULES, key="moves"), rules["moves"], self._own, dice=False),
            moves=self._moves(judged),
            check=self._check(RULES, "", rules["check"], [*self._own, *_CALLED]),
            outcomes=tuple(outcome for entry, outcome in judged if not entry.actions),
        )

    @contextmanager
    def _at(self, kind: str, name: str, key: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as cause:
            self._blame(Spot(kind, name, key), cause)

    def _blame(self, spot: Spot, cause: Refusal) -> None:
        self.faults.append(PackFault(spot, cause))

    def _declare(self, kind: str, name: str) -> None:
        stat = clean_stat(name)
        if len(stat) < 2:
            raise Refusal("stat-too-short", word=name)
        if stat.replace(" ", "_") in _TAKEN_NAMES:
            raise Refusal("stat-is-a-key", word=name)
        if fold(stat) in self.spellings:
            raise Refusal("stat-twice", word=name)
        if len(self.spellings) == limits.LIST_ITEMS:
            raise Refusal("too-many-stats", limit=limits.LIST_ITEMS)
        self.spellings[fold(stat)], self._spots[fold(stat)] = stat, Spot(kind, name)

    def _values(self, kind: str) -> Iterator[tuple[str, Spot, str]]:
        for stat, spot in self._spots.items():
            if spot.section == kind:
                yield stat, spot, self._library[kind][spot.name].get(VALUE, "0")

    def _usual(self) -> dict[str, int]:
        usual = {}
        for stat, spot, text in self._values(STAT):
            with self._at(*spot):
                if not text.lstrip("+-").isdecimal():
                    raise Refusal("stat-needs-number", text=text[: limits.NAME_LENGTH])
                usual[stat] = number(spot.name, text, -limits.NUMBER, limits.NUMBER)
        return usual

    def _figures(self, kind: str) -> dict[str, Node]:
        return {
            stat: self._formula(spot, text, self._own, dice=False) for stat, spot, text in self._values(kind)
        }

    def _formula(self, spot: Spot, text: str, names: Collection[str], *, dice: bool) -> Node:
        with self._at(*spot):
            return formulas.formula(text, names, dice=dice)
        return constant(0)

    def _check(self, kind: str, name: str, text: str | None, names: Collection[str]) -> Comparison | None:
        with self._at(kind, name, "check"):
            return formulas.comparison(text, names, dice=True) if text else None
        return None

    def _amounts(self, spot: Spot, text: str | None, known: Collection[str]) -> dict[str, int]:
        with self._at(*spot):
            return formulas.amounts(text or "", known)
        return {}

    def _in_order(self, figures: Mapping[str, Node]) -> list[str]:
        """A new sheet is filled in this order, so HP and resources count among what may form a cycle."""
        sources = {name: names_in(node) for name, node in figures.items()}
        try:
            return [*TopologicalSorter(sources).static_order()]
        except CycleError as error:
            cycle = error.args[1][:0:-1]
            spots = (spot for stat, spot in self._spots.items() if stat in cycle)
            self._blame(next(spots, Spot(RULES, key=HP)), Refusal("formula-cycle", cycle=cycle))
            return []

    def _entry(self, model: type[M], kind: str, name: str) -> M:
        entry = model.model_validate({"name": name})
        for key, text in self._library[kind][name].items():
            with self._at(kind, name, key):
                apply_settings(entry, {key: text})
        return entry

    def _moves(self, outcomes: list[tuple[OutcomeEntry, Outcome]]) -> dict[str, Move]:
        too_many = Refusal("too-many-actions", actions=MOST_ACTIONS, outcomes=MOST_OUTCOMES)
        names = [*self._library[ACTION]]
        if names[MOST_ACTIONS:]:
            self._blame(Spot(ACTION, names[MOST_ACTIONS]), too_many)
            return {}
        actions = [self._entry(ActionEntry, ACTION, name) for name in names]
        checked = {fold(action.name): action.name for action in actions if action.check}
        for entry, _ in outcomes:
            for word in (word for word in entry.actions if fold(word) not in checked):
                cause = Refusal("outcome-of-nothing", word=word, actions=[*checked.values()])
                self._blame(Spot(OUTCOME, entry.name, "actions"), cause)
        moves = {}
        for action in actions:
            name = fold(action.name)
            own = tuple(outcome for entry, outcome in outcomes if name in map(fold, entry.actions or checked))
            if name.replace(" ", "_") in _TABLE_ACTIONS:
                self._blame(Spot(ACTION, action.name), Refusal("action-reserved", word=action.name))
            if len(own) > MOST_OUTCOMES:
                self._blame(Spot(OUTCOME, own[MOST_OUTCOMES].name), too_many)
            moves[name] = self._move(action, own)
        return moves

    def _move(self, entry: ActionEntry, outcomes: tuple[Outcome, ...]) -> Move:
        if entry.leaves is None and "retreat" in entry.like:
            entry.leaves = True
        defends = bool(entry.guard or _DEFENCES & {*entry.like})
        aim = entry.target or _usual_aim(entry)
        return Move(
            name=entry.name,
            verbs=tuple(entry.like),
            words=tuple(entry.words),
            aim=aim,
            price=self._amounts(Spot(ACTION, entry.name, "price"), entry.price, [*self._stats, HP]),
            uses=entry.uses,
            check=self._check(ACTION, entry.name, entry.check, self._both),
            results=self._results(ACTION, entry, [*self._both, *(_ROLLED if entry.check else ())]),
            outcomes=outcomes,
            personal=entry.personal,
            free=entry.free,
            early=defends and aim not in ("foe", "foes") if entry.early is None else entry.early,
        )

    def _outcome(self, entry: OutcomeEntry) -> Outcome:
        names, when = [*self._both, *_ROLLED], rulebook.NEVER
        with self._at(OUTCOME, entry.name, "when"):
            if entry.when is None:
                raise Refusal("outcome-needs-when")
            when = formulas.condition(entry.when, names)
        results = self._results(OUTCOME, entry, names)
        return Outcome(entry.name, when, entry.success, entry.times, results)

    def _results(self, kind: str, entry: entries.Consequences, names: list[str]) -> Results:
        rolled = {
            key: self._formula(Spot(kind, entry.name, key), text, names, dice=True)
            for key in rulebook.FORMULAS
            if (text := getattr(entry, key))
        }
        effects = {key: listed for key in rulebook.EFFECTS if (listed := getattr(entry, key))}
        known = {*map(fold, self._library[EFFECT])}
        for key, listed in effects.items():
            for word in (word for word in listed if fold(word) not in known):
                cause = Refusal("effect-not-described", word=word, effects=[*self._library[EFFECT]][:20])
                self._blame(Spot(kind, entry.name, key), cause)
        gain = self._amounts(Spot(kind, entry.name, "gain"), entry.gain, self._stats)
        return Results(rolled, effects, gain, entry.leaves, entry.description or "")


def _usual_aim(entry: ActionEntry) -> entries.Aim:
    if entry.damage or {"attack", "shoot"} & {*entry.like}:
        return "foe"
    if entry.healing or entry.lifts or "heal" in entry.like:
        return "friend"
    return "foe" if TARGET in fold(entry.check or "") else "self"

"""A scene's actions and things as the vocabulary and the ranker know them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from bot.reading.lexicon.phrases import Meaning
from bot.reading.lexicon.words import lexicon_of
from bot.reading.text.tokens import words_of
from engine.model import fold
from engine.orders import Action
from engine.scene import Scene

ROLL = "roll"  # asks for the dice: an action of the vocabulary that no system has
SPELL = "spell"


class Move(NamedTuple):
    """An action, with the spell, the ability or the kind of weapon that it uses."""

    action: str
    thing: str = ""


class Repertoire:
    def __init__(
        self,
        system: str,
        actions: Mapping[str, Action],
        things: Mapping[str, str],
        purposes: Mapping[str, str],
    ) -> None:
        self._lexicon = lexicon = lexicon_of(system)
        self._offered, self._things, self._purposes = actions, things, purposes
        self.actions = {ROLL: Action(), **actions}
        self.has_cells = any(action.takes_cell for action in actions.values())
        self.has_crew = not lexicon.shared.isdisjoint(actions)
        self.domain = f"{system} crew" if self.has_crew else system
        self.free_text = next((name for name, action in actions.items() if action.free_text), None)
        self.verbs = {name: lexicon.takes.get(name, action.verbs) for name, action in actions.items()}
        self.verbs |= self._verbs_by_name()
        self._families = {action: verbs[0] for action, verbs in self.verbs.items() if verbs}
        self._families |= lexicon.action_kinds
        self.peaceful = self._flagged(lexicon.peaceful)
        self.peaceful |= {name for name, action in actions.items() if action.peaceful}
        self.with_objects = self._flagged(lexicon.with_objects)
        self.root, self.takers, self.served = cache(self._root), cache(self._takers), cache(self._served)
        self.hinted, self.hints_of = cache(self._hinted), cache(self._hints_of)
        self.classes = self._classes()
        spells = [Move(things[thing], thing) for thing in purposes]
        casting = {spell.action for spell in spells}
        self.moves = [move for move in self.classes if move in spells or move.action not in (*casting, ROLL)]

    def _verbs_by_name(self) -> dict[str, tuple[str, ...]]:
        """A pack's action that is called «выстрел» takes that verb, unless another action does."""
        taken = {verb for verbs in self.verbs.values() for verb in verbs}
        return {
            name: (meaning.verb,)
            for name, action in self._offered.items()
            if action.may_take
            for meaning in self._lexicon.term(fold(name)).meanings
            if meaning.verb and meaning.strength == "words" and meaning.verb not in taken
            if self._lexicon.kinds.get(meaning.verb, meaning.verb) in action.may_take
        }

    def _flagged(self, flagged: frozenset[str]) -> set[str]:
        """The actions that have a flag themselves, or from a common verb."""
        return {
            action for action in self.actions if not flagged.isdisjoint([action, *self.verbs.get(action, ())])
        }

    def family(self, action: str) -> str:
        """What the ranker knows an action as: its first common verb, or else its own id."""
        return self._families.get(action, action)

    def _root(self, action: str) -> str:
        """The widest verb that an action is a kind of: a parry is a block, and so a defence."""
        verb = self.family(action)
        while verb in self._lexicon.kinds:
            verb = self._lexicon.kinds[verb]
        return verb

    def _classes(self) -> dict[Move, tuple[str, str]]:
        """Each move's broad class, which all systems teach the ranker, and its narrow one."""
        roots = Counter(map(self.root, self.actions))
        classes = {}
        for action in self.actions:
            broad = f"any {self.root(action)}"
            narrow = action if action in self._lexicon.action_kinds else self.family(action)
            if narrow == SPELL and self.actions[action].words:  # a pack's, which is a plain action
                narrow = f"{SPELL} to attack"
            classes[Move(action)] = broad, narrow if roots[self.root(action)] > 1 else broad
        for thing, purpose in self._purposes.items():
            classes[Move(self._things[thing], thing)] = f"any {purpose}", f"{SPELL} to {purpose}"
        for means, action in self._lexicon.thing_actions.items():
            if action in self._offered:
                classes[Move(action, means)] = classes[Move(action)][0], f"with {means}"
        return classes

    def _hinted(self, hint: str) -> list[str]:
        """The actions that a hint speaks for. A duellist has no healing, but may have an «Аптечка»."""
        own = self.takers(hint) or ([hint] if hint in self._offered else [])
        cast = (self._things[thing] for thing in self._purposes if hint in self.hints_of(thing))
        return list(dict.fromkeys([*own, *cast]))

    def _hints_of(self, thing: str) -> frozenset[str]:
        """What its name suggests, and what it does."""
        terms = [self._lexicon.term(word) for word in words_of(thing)]
        verbs = (meaning.verb for term in terms for meaning in term.meanings if meaning.kind == "action")
        purpose = self._purposes.get(thing)
        hints = frozenset(filter(None, [*verbs, None if purpose == "attack" else purpose]))
        return hints.union(*(term.hints for term in terms))

    def _takers(self, verb: str | None) -> list[str]:
        """The actions that take a common verb or, failing that, the verb that it is a kind of."""
        if verb is None:
            return []
        takers = [action for action, verbs in self.verbs.items() if verb in verbs]
        return takers or self.takers(self._lexicon.kinds.get(verb)) or self.likely_takers(verb)

    def likely_takers(self, verb: str) -> list[str]:
        """A pack's actions that were given no common verb, but do what this one says."""
        return [name for name, action in self.actions.items() if verb in action.may_take]

    def _served(self, meaning: Meaning) -> list[Meaning]:
        """What a word means in this scene, in the ids of its actions."""
        if meaning.verb:
            return [replace(meaning, id=action) for action in self.takers(meaning.verb)]
        return [meaning] if meaning.id in self.actions else []


def repertoire_of(scene: Scene, system: str) -> Repertoire:
    return _repertoire(
        system, (*scene.actions.items(),), (*scene.things.items(),), (*scene.purposes.items(),)
    )


@lru_cache(256)
def _repertoire(
    system: str,
    actions: tuple[tuple[str, Action], ...],
    things: tuple[tuple[str, str], ...],
    purposes: tuple[tuple[str, str], ...],
) -> Repertoire:
    return Repertoire(system, dict(actions), dict(things), dict(purposes))

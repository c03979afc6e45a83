"""One reading's scene together with the words that serve it."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import is_feminine
from bot.reading.lexicon.names import Roster, roster_of
from bot.reading.lexicon.phrases import Meaning
from bot.reading.lexicon.words import lexicon_of, table_phrases
from bot.reading.text.tokens import words_of
from engine.model import fold
from engine.orders import Action
from engine.scene import Scene

ROLL = "roll"  # asks for the dice: an action of the vocabulary that no system has


class ReadContext:
    def __init__(
        self, scene: Scene, language: str, system: str, *, explicit: bool = False, told: bool = False
    ):
        self.scene = scene
        self.explicit = explicit  # after /do or /order
        self.told = told  # somebody else tells of the author, who must then be named
        self.lexicon = lexicon_of(system)
        self.roster = roster_of(scene.figures, language)
        self.things = _things(tuple(scene.things), language)
        self.own = table_phrases(
            tuple(scene.actions), tuple(scene.own_words.items()), tuple(self.lexicon.prefixes)
        )
        self.actions = {ROLL: Action(), **scene.actions}
        self.figures = {figure.name: figure for figure in scene.figures}
        self.has_cells = any(action.takes_cell for action in scene.actions.values())
        self.free_text = next((name for name, action in scene.actions.items() if action.free_text), None)
        self.verbs = {
            name: self.lexicon.takes.get(name, action.verbs) for name, action in scene.actions.items()
        }
        self.verbs |= self._verbs_by_name()
        firsts = {action: verbs[0] for action, verbs in self.verbs.items() if verbs}
        self._families = firsts | self.lexicon.action_kinds
        self.peaceful = self._flagged(self.lexicon.peaceful)
        self.peaceful |= {name for name, action in scene.actions.items() if action.peaceful}
        self.with_objects = self._flagged(self.lexicon.with_objects)
        self._hinted: dict[str, list[str]] = {}

    def _verbs_by_name(self) -> dict[str, tuple[str, ...]]:
        """A pack's action that is called «выстрел» takes that verb, unless another action does."""
        taken = {verb for verbs in self.verbs.values() for verb in verbs}
        return {
            name: (meaning.verb,)
            for name, action in self.scene.actions.items()
            if action.may_take
            for meaning in self.lexicon.term(fold(name)).meanings
            if meaning.verb and meaning.strength == "words" and meaning.verb not in taken
            if self.lexicon.kinds.get(meaning.verb, meaning.verb) in action.may_take
        }

    def _flagged(self, flagged: frozenset[str]) -> set[str]:
        """The actions that have a flag themselves, or from a common verb."""
        return {
            action for action in self.actions if not flagged.isdisjoint([action, *self.verbs.get(action, ())])
        }

    def family(self, action: str) -> str:
        """What the ranker knows an action as: its first common verb, or else its own id."""
        return self._families.get(action, action)

    def root(self, action: str) -> str:
        """The widest verb that an action is a kind of: a parry is a block, and so a defence."""
        verb = self.family(action)
        while verb in self.lexicon.kinds:
            verb = self.lexicon.kinds[verb]
        return verb

    @cached_property
    def classes(self) -> dict[str, tuple[str, str]]:
        """Each action's broad class, which all systems teach the ranker, and its narrow one."""
        roots = Counter(map(self.root, self.actions))
        classes = {}
        for action in self.actions:
            broad = f"any {self.root(action)}"
            narrow = action if action in self.lexicon.action_kinds else self.family(action)
            classes[action] = broad, narrow if roots[self.root(action)] > 1 else broad
        return classes

    def hinted(self, hint: str) -> list[str]:
        if hint not in self._hinted:
            self._hinted[hint] = self._actions_for(hint)
        return self._hinted[hint]

    def _actions_for(self, hint: str) -> list[str]:
        """The actions that a hint speaks for. A duellist has no healing, but may have an «Аптечка»."""
        own = self.takers(hint) or ([hint] if hint in self.scene.actions else [])
        cast = (action for thing, action in self.scene.things.items() if hint in self.hints_of(thing))
        return list(dict.fromkeys([*own, *(action for action in cast if self.family(action) == "spell")]))

    def hints_of(self, thing: str) -> frozenset[str]:
        terms = [self.lexicon.term(word) for word in words_of(thing)]
        verbs = (meaning.verb for term in terms for meaning in term.meanings if meaning.kind == "action")
        return frozenset(filter(None, verbs)).union(*(term.hints for term in terms))

    def objects_of(self, text: str) -> set[str]:
        """The actions whose verbs may take this word as an object."""
        meanings = (meaning for meaning in self.lexicon.term(text).meanings if meaning.kind == "object")
        return {served.id for meaning in meanings for served in self.served(meaning)}

    def is_feminine(self, name: str) -> bool | None:
        stated = self.figures[name].feminine
        return is_feminine(name) if stated is None else stated

    def takers(self, verb: str | None) -> list[str]:
        """The actions that take a common verb or, failing that, the verb that it is a kind of."""
        if verb is None:
            return []
        takers = [action for action, verbs in self.verbs.items() if verb in verbs]
        return takers or self.takers(self.lexicon.kinds.get(verb)) or self.likely_takers(verb)

    def likely_takers(self, verb: str) -> list[str]:
        """A pack's actions that were given no common verb, but do what this one says."""
        return [name for name, action in self.actions.items() if verb in action.may_take]

    def served(self, meaning: Meaning) -> list[Meaning]:
        """What a word means in this scene, in the ids of its actions."""
        if meaning.verb:
            return [replace(meaning, id=action) for action in self.takers(meaning.verb)]
        return [meaning] if meaning.id in self.actions else []

    def own_slots(self, word: Word) -> frozenset[int]:
        return self.own.slots_of(word) if self.scene.own_words or not word.senses else frozenset()

    def action_of(self, thing: str) -> str | None:
        action = self.scene.things.get(thing) or self.lexicon.thing_actions.get(thing)
        return action if action in self.actions else None

    def fits(self, action: str, name: str) -> bool:
        """An action that takes no target may still be told as done to a foe."""
        aim, figure = self.actions[action].aim, self.figures[name]
        if aim == "foe" and figure.ship != (action in self.lexicon.shared):
            return False
        return aim == "anyone" or figure.foe == (aim != "friend")

    def takes_target(self, action: str) -> bool:
        """A ship's guns need none while there is just one enemy ship."""
        only_ship = action in self.lexicon.shared and len(self.candidates(action)) == 1
        return self.actions[action].aim != "none" and not only_ship

    def candidates(self, action: str) -> list[str]:
        selfless = self.actions[action].aim == "anyone"
        return [
            figure.name
            for figure in self.scene.figures
            if figure.standing
            and self.fits(action, figure.name)
            and not (selfless and figure.name == self.scene.author)
        ]

    def default_for_foes(self) -> str | None:
        return next((self.default_for(figure.name) for figure in self.scene.figures if figure.foe), None)

    def default_for_cells(self) -> str | None:
        """What a bare cell means: a move sooner than a blow."""
        fitting = [
            name
            for name, action in self.scene.actions.items()
            if action.takes_cell and name in self.lexicon.default
        ]
        return min(fitting, key=lambda name: self.actions[name].aim == "foe", default=None)

    def default_for(self, name: str) -> str | None:
        """What a bare number does to them."""
        defaults = (
            action
            for action in self.scene.actions
            if action in self.lexicon.default and self.actions[action].aim != "anyone"
        )
        return next((action for action in defaults if self.fits(action, name)), None)


@lru_cache(256)
def _things(names: tuple[str, ...], language: str) -> Roster:
    return Roster(((name, name) for name in names), language)

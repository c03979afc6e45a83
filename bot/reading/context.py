"""One reading's scene together with the words that serve it."""

from functools import lru_cache

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import is_feminine
from bot.reading.lexicon.names import Roster, roster_of
from bot.reading.lexicon.words import lexicon_of, table_phrases
from bot.reading.repertoire import ROLL, Move, repertoire_of
from engine.scene import Scene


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
        self.figures = {figure.name: figure for figure in scene.figures}
        self.repertoire = known = repertoire_of(scene, system)
        # The stages ask these of the context so often that a second look-up would show.
        self.actions, self.verbs, self.classes = known.actions, known.verbs, known.classes
        self.has_cells, self.free_text = known.has_cells, known.free_text
        self.peaceful, self.with_objects = known.peaceful, known.with_objects
        self.family, self.root, self.served = known.family, known.root, known.served
        self.hinted, self.hints_of, self.takers = known.hinted, known.hints_of, known.takers

    def objects_of(self, text: str) -> set[str]:
        """The actions whose verbs may take this word as an object."""
        meanings = (meaning for meaning in self.lexicon.term(text).meanings if meaning.kind == "object")
        return {served.id for meaning in meanings for served in self.served(meaning)}

    def is_feminine(self, name: str) -> bool | None:
        stated = self.figures[name].feminine
        return is_feminine(name) if stated is None else stated

    def own_slots(self, word: Word) -> frozenset[int]:
        return self.own.slots_of(word) if self.scene.own_words or not word.senses else frozenset()

    def action_of(self, thing: str) -> str | None:
        action = self.scene.things.get(thing) or self.lexicon.thing_actions.get(thing)
        return action if action in self.actions else None

    def move_with(self, thing: str) -> Move:
        """The ranker tells one spell from another, but not one sword from another."""
        move = Move(self.action_of(thing) or ROLL, thing)
        return move if move in self.classes else Move(move.action)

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

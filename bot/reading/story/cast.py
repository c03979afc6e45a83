"""Who is in the fight, and the words by which a story may call each of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import name_words
from bot.reading.lexicon.names import roster_of
from bot.reading.story.words import StoryWords
from bot.reading.text.tokens import words_of
from engine.scene import Scene

Names = tuple[str, ...]


class Cast:
    def __init__(
        self,
        scenes: Sequence[Scene],
        words: StoryWords,
        language: str,
        epithets: Mapping[str, Sequence[str]],
        opponents: Mapping[str, Sequence[str]],
    ) -> None:
        self.scenes = {scene.author: scene for scene in scenes}
        hostile = [scene for scene in scenes if any(figure.foe and figure.played for figure in scene.figures)]
        first = (hostile or scenes)[0]
        foes = {figure.name for figure in first.figures if figure.foe}
        self.enemies = tuple(name for name in self.scenes if name not in foes)
        self.heroes = tuple(figure.name for figure in first.figures if figure.foe and figure.standing)
        self.party = frozenset(foes | {figure.name for figure in first.figures if figure.played})
        self.roster = roster_of(first.figures, language)
        self.opponents = opponents  # whom each figure fights this round
        self.has_map = any(action.takes_cell for action in first.actions.values())
        self.at_sea = "salvo" in first.actions
        self._words = words
        self._name_words = {
            figure.name: {word for name in (figure.name, *figure.nicknames) for word in words_of(name)}
            for figure in first.figures
            if figure.name in (*self.scenes, *self.heroes)
        }
        self._described = _by_word((name, epithets.get(name, ())) for name in self._name_words)
        self._kindred = _by_word((name, _kin_of(own, words.kinds)) for name, own in self._name_words.items())
        self._akin = _by_word(
            (name, _kin_of(epithets.get(name, ()), words.kinds)) for name in self._name_words
        )
        loose_kin = [frozenset(row) for row in name_words("ru").kin]
        self._remote = _by_word((name, _kin_of(own, loose_kin)) for name, own in self._name_words.items())

    def is_enemy(self, names: Names) -> bool:
        return bool(names) and self.party.isdisjoint(names)

    def called(self, word: Word) -> Names:
        """Who answers to a word that is no name: «верзила» for a troll."""
        lemmas = [sense.lemma for sense in word.senses if sense.tags & {"NOUN", "ADJF", "PRTF"}]
        epithet = word.can_be("anim") or word.is_likely("ADJF", "PRTF")
        for index in (
            (self._kindred, self._described, self._akin, self._remote) if epithet else (self._kindred,)
        ):
            if found := dict.fromkeys(name for lemma in lemmas for name in index.get(lemma, ())):
                return tuple(found)
        return ()

    def hinted(self, word: Word) -> Names:
        """The enemies that a word points to: «болт» to a crossbowman, or to one described with it."""
        kinds = {kind for lemma in word.lemmas for kind in self._words.hints.get(lemma, ())}
        described = {name for lemma in word.lemmas for name in self._described.get(lemma, ())}
        return tuple(name for name in self.enemies if name in described or kinds & self._name_words[name])

    def twins(self, name: str) -> Names:
        return tuple(other for other in self.enemies if family(other) == family(name))


def _kin_of(own: Iterable[str], rows: Iterable[frozenset[str]]) -> set[str]:
    return {word for row in rows if not row.isdisjoint(own) for word in row}


def family(name: str) -> str:
    """What twins' names share."""
    return name.rstrip("0123456789 ") or name


def number_of(name: str) -> int | None:
    digits = name.removeprefix(family(name)).strip()
    return int(digits) if digits.isdigit() else None


def families(names: Iterable[str]) -> list[Names]:
    groups = _by_word((name, [family(name)]) for name in names)
    return [tuple(group) for group in groups.values()]


def _by_word(words: Iterable[tuple[str, Iterable[str]]]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for name, own in words:
        for word in own:
            index[word].append(name)
    return dict(index)

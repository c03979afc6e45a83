"""Who is in the fight, and the words by which a story may call each of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.reading.lexicon.morphology import Word, analyse
from bot.reading.lexicon.name_forms import MISSPELT, is_feminine, name_words
from bot.reading.lexicon.names import Mention, roster_of
from bot.reading.lexicon.traits import LOOSE, TYPICAL, bearers
from bot.reading.story.words import Cue, StoryWords
from bot.reading.text.tokens import Token, words_of
from engine.scene import Figure, Scene

Names = tuple[str, ...]
FEMININE_ENDINGS, UNTELLING_ENDINGS = ("а", "я"), tuple("ьиоуэею")
_SHARED_ROOT = 4  # letters
_SHORTEST_PART = 3
_ANY_WOMAN = "she"  # under [classes]


class Cast:
    def __init__(
        self,
        scenes: Sequence[Scene],
        words: StoryWords,
        language: str,
        epithets: Mapping[str, Sequence[str]],
        opponents: Mapping[str, Sequence[str]],
        corrected: Callable[[str], str],
    ) -> None:
        self.corrected = corrected  # the word that a typo was meant to be
        self.scenes = {scene.author: scene for scene in scenes}
        hostile = [scene for scene in scenes if any(figure.foe and figure.played for figure in scene.figures)]
        first = (hostile or scenes)[0]
        foes = {figure.name for figure in first.figures if figure.foe}
        self.enemies = tuple(name for name in self.scenes if name not in foes)
        self.heroes = tuple(figure.name for figure in first.figures if figure.foe and figure.standing)
        self.party = frozenset(foes | {figure.name for figure in first.figures if figure.played})
        # The dead, the fled, the surrendered and the reserve may be spoken of, but have no move.
        self.absent = tuple(
            figure.name for figure in first.figures if figure.name not in {*self.party, *self.scenes}
        )
        self.roster = roster_of((_with_sound(figure, words) for figure in first.figures), language)
        self.figures = {figure.name: figure for figure in first.figures}
        self.opponents = opponents  # whom each figure fights this round
        self.has_map = any(action.takes_cell for action in first.actions.values())
        self.at_sea = "salvo" in first.actions
        self.named_ships = tuple(  # «Кассель», but not «Эсминец»
            name
            for name in self.enemies
            if not any(Cue.VESSEL in words.entry(word).cues for word in words_of(name))
        )
        self._words, self._epithets = words, epithets
        self._name_words = {
            figure.name: _with_parts([figure.name, *figure.nicknames], words)
            for figure in first.figures
            if figure.name in (*self.scenes, *self.heroes)
        }
        self._called: dict[str, Names] = {}
        self._hinted: dict[str, Names] = {}
        self._described = _by_word((name, epithets.get(name, ())) for name in self._name_words)
        self._kindred = kin_index(self._name_words, words.kinds)
        self._akin = kin_index({name: epithets.get(name, ()) for name in self._name_words}, words.kinds)
        loose_kin = [frozenset(row) for row in name_words("ru").kin]
        self._remote = kin_index(self._name_words, loose_kin)

    def mentions_at(self, tokens: Sequence[Token], at: int) -> list[Mention]:
        """The names that start here, the best first."""
        return self.roster.mentions_at(tokens, at, MISSPELT) if self.roster.closeness(tokens[at].text) else []

    def is_enemy(self, names: Names) -> bool:
        return bool(names) and self.party.isdisjoint(names)

    def called(self, word: Word) -> Names:
        """Who answers to a word that is no name: «верзила» for a troll."""
        if word.text not in self._called:
            self._called[word.text] = self._answering(word)
        return self._called[word.text]

    def _answering(self, word: Word) -> Names:
        lemmas = [sense.lemma for sense in word.senses if sense.tags & {"NOUN", "ADJF", "PRTF"}]
        epithet = word.can_be("anim") or word.is_likely("ADJF", "PRTF")
        for index in (
            (self._kindred, self._described, self._akin, self._remote) if epithet else (self._kindred,)
        ):
            if found := dict.fromkeys(name for lemma in lemmas for name in index.get(lemma, ())):
                return tuple(found)
        if not epithet:
            return ()
        return (
            self._namesakes(word) or self._of_kinds(word, self._words.classes) or self._bearing(word, TYPICAL)
        )

    def _bearing(self, word: Word, loosest: int) -> Names:
        names, tie = bearers(word, [self.figures[name] for name in self.enemies])
        return tuple(names) if tie >= loosest else ()

    def _of_kinds(self, word: Word, table: Mapping[str, frozenset[str]]) -> Names:
        kinds = {kind for lemma in word.lemmas for kind in table.get(lemma, ())}
        return tuple(
            name
            for name in self.enemies
            if kinds & {*self._name_words[name], *self._epithets.get(name, ())}
            or (_ANY_WOMAN in kinds and self.is_feminine(name) and len(self.twins(name)) == 1)
        )

    def _namesakes(self, word: Word) -> Names:
        """«хакерша» for a hacker, «очкарик» for one in glasses."""
        if len(word.lemma) <= _SHARED_ROOT or word.is_likely("Name", "Apro"):
            return ()
        return tuple(
            name
            for name in self.enemies
            if any(
                _share_root(word.lemma, own)
                for own in (*self._name_words[name], *self._epithets.get(name, ()))
            )
        )

    def wearing(self, word: Word) -> Names:
        """Who was described with a thing: «в цилиндре»."""
        return tuple(dict.fromkeys(name for lemma in word.lemmas for name in self._described.get(lemma, ())))

    def is_feminine(self, name: str) -> bool | None:
        """An invented name is judged by how it declines."""
        told, name = self.figures[name].feminine, family(name)
        if (known := is_feminine(name) if told is None else told) is not None or name.isascii():
            return known
        return None if name.endswith(UNTELLING_ENDINGS) else name.endswith(FEMININE_ENDINGS)

    def hinted(self, word: Word) -> Names:
        """The enemies that a word points to: «болт» to a crossbowman, or to one described with it."""
        if word.text not in self._hinted:
            self._hinted[word.text] = (
                self._bearing(word, TYPICAL)
                or self._of_kinds(word, self._words.hints)
                or self._bearing(word, LOOSE)
            )
        return self._hinted[word.text]

    def twins(self, name: str) -> Names:
        return tuple(other for other in self.enemies if family(other) == family(name))


def _with_sound(figure: Figure, words: StoryWords) -> Figure:
    """A story calls Glitch «Глитч»."""
    latin = "|".join(sorted(words.sounds, key=len, reverse=True))
    sound = re.sub(latin, lambda found: words.sounds[found[0]], figure.name.lower())
    return replace(figure, nicknames=(*figure.nicknames, sound)) if figure.name.isascii() else figure


def _with_parts(names: Iterable[str], words: StoryWords) -> set[str]:
    """The words of the names, and the «пёс» of «Робопёс»."""
    own = {word for name in names for word in words_of(name)}
    coined = [word for word in own if not analyse(word).known]
    ends = {word[at:] for word in coined for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)}
    return own | {end for end in ends if any(end in row for row in words.kinds)}


def _share_root(word: str, own: str) -> bool:
    root = own[: min(max(len(own) - 1, _SHARED_ROOT), _SHARED_ROOT + 2)]
    return len(own) >= _SHARED_ROOT and word != own and word.startswith(root)


def kin_index(words: Mapping[str, Collection[str]], rows: Sequence[frozenset[str]]) -> dict[str, list[str]]:
    """Who answers to each word of the rows that hold one of their own `words`."""
    return _by_word(
        (name, {word for row in rows if not row.isdisjoint(own) for word in row})
        for name, own in words.items()
    )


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

"""The words by which a GM introduces anyone: «два ковбоя, первый рыжий, второй в пончо», «гном Гром»."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import DECLINED, KINDRED, kin_of
from bot.reading.lexicon.names import Roster, roster_of
from bot.reading.lexicon.traits import LOOSE, TYPICAL, pointed_at
from bot.reading.story.cast import Names, families, kin_index, number_of
from bot.reading.story.marks import cases_of, is_noun
from bot.reading.story.words import Cue, Entry, story_words
from bot.reading.text.tokens import Token, tokenize, words_of
from engine.scene import Figure

_MOST_WORDS = 12
_QUOTES = frozenset('«»"“”„')
_APPOSITIONS = frozenset(",—–-:(")


@dataclass
class _Stretch:
    """The words between two signs or conjunctions."""

    sign: str
    tokens: list[Token] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    names: Names = ()  # whom it speaks of
    head: range = range(0)  # the words that say so


def descriptions_in(
    text: str, figures: Sequence[Figure], language: str, *, introduces: bool = False
) -> dict[str, list[str]]:
    """In dictionary form, by name. A post that `introduces` the enemies is taken to tell of them all."""
    roster, stretches = roster_of(figures, language), _stretches(text)
    unplayed = [figure.name for figure in figures if not figure.played]
    kin = kin_index({name: words_of(name) for name in unplayed}, story_words().kinds)
    twins: Names = ()
    for stretch in stretches:
        _find_name(stretch, roster)
    named = frozenset(name for stretch in stretches for name in stretch.names)
    for stretch, after in zip_longest(stretches, stretches[1:]):
        if not stretch.names:
            _find_kind(stretch, roster, kin, twins, named)
            if stretch.names and after and _is_bare_name(after) and set(after.names) <= set(unplayed):
                stretch.names = after.names  # «мертвец в короне, курганный князь»
        twins = stretch.names if len(stretch.names) > 1 else twins
    for group in families(unplayed):
        if len(group) > 1 and not any(group[0] in stretch.names for stretch in stretches):
            _find_counted(stretches, group)
    if introduces:
        _find_left_over(stretches, [figure for figure in figures if not figure.played])
        _find_by_traits(stretches, [figure for figure in figures if not figure.played])
    found: dict[str, dict[str, None]] = {}
    # Where a figure stands and what it holds is kept from its first appearance only: later it is mere story.
    new = frozenset(figure.name for figure in figures if not (figure.played or figure.epithets))
    for names, words in [*_described(stretches, frozenset(unplayed)), *_settings(stretches, roster, new)]:
        for name in names:
            lemmas = (_lemma(word) for word in words if _describes(word))
            found.setdefault(name, {}).update(
                {lemma: None for lemma in lemmas if lemma not in words_of(name)}
            )
    return {name: list(words)[:_MOST_WORDS] for name, words in found.items() if words}


def _stretches(text: str) -> list[_Stretch]:
    stretches = [_Stretch(".")]
    for token in tokenize(text):
        if token.text in _QUOTES:
            continue
        entry = story_words().entry(token.text)
        if token.kind == "sign" or entry.cues & {Cue.JOINER, Cue.TURN, Cue.CONTRAST, Cue.SUBORDINATE}:
            stretches.append(_Stretch(token.text))
        else:
            stretches[-1].tokens.append(token)
            stretches[-1].entries.append(entry)
    return [stretch for stretch in stretches if stretch.tokens]


def _heads(stretch: _Stretch) -> Iterator[int]:
    """The places of the words that may stand for a subject: «шаман», «двое мертвецов»."""
    for at, entry in enumerate(stretch.entries):
        counted = any(before.count for before in stretch.entries[max(at - 2, 0) : at])
        if counted or "nomn" in cases_of(entry.word) or not entry.word.known:
            yield at


def _find_name(stretch: _Stretch, roster: Roster) -> None:
    for at in _heads(stretch):
        if best := roster.best_at(stretch.tokens, at, DECLINED):
            stretch.names, stretch.head = tuple(best[0]), range(at, at + best[1])
            return


def _is_bare_name(stretch: _Stretch) -> bool:
    return stretch.sign == "," and len(stretch.head) == len(stretch.tokens) and not stretch.tokens[0].capital


def _find_kind(
    stretch: _Stretch, roster: Roster, kin: dict[str, list[str]], twins: Names, named: frozenset[str]
) -> None:
    """Of several whom a word fits, it means the one that the post does not name."""
    place = roster.ordinal(stretch.tokens[0])
    if numbered := tuple(name for name in twins if place and number_of(name) == place):
        stretch.names, stretch.head = numbered, range(1)
        return
    for at in _heads(stretch):
        word = stretch.entries[at].word
        loose = roster.best_at(stretch.tokens, at, KINDRED)
        names = kin.get(_lemma(word)) or (loose[0] if loose else ())
        names = [name for name in names if name not in named] if len(families(names)) > 1 else names
        if is_noun(word) and len(families(names)) == 1:
            stretch.names, stretch.head = tuple(names), range(at, at)
            return


def _find_counted(stretches: list[_Stretch], twins: Names) -> None:
    """«двое кочевников» are the two raiders, if nothing else in the post is."""
    for stretch in stretches:
        for at, entry in enumerate(stretch.entries):
            people = any(after.word.can_be("anim", "gent") for after in stretch.entries[at + 1 : at + 3])
            if entry.count == len(twins) and people and not stretch.names:
                stretch.names, stretch.head = twins, range(at, at + 1)
                return


def _find_left_over(stretches: list[_Stretch], unplayed: list[Figure]) -> None:
    """As many described strangers as enemies that the post has not named: it lists them in their order."""
    named = {name for stretch in stretches for name in stretch.names}
    loners = [group[0] for group in families(figure.name for figure in unplayed) if len(group) == 1]
    left = [
        figure
        for figure in unplayed
        if figure.name in loners and not (figure.name in named or figure.epithets)
    ]
    strangers = [
        (stretch, at)
        for before, stretch in pairwise([_Stretch("."), *stretches])
        if not stretch.names
        and not (stretch.sign in _APPOSITIONS and len(before.names) == 1 and _ends_in_name(before))
        if (at := _stranger_in(stretch)) is not None
    ]
    if len(strangers) == len(left) and (
        len(unplayed) == 1 or len(left) > 1 or any(figure.name in named for figure in unplayed)
    ):
        for (stretch, at), figure in zip(strangers, left, strict=True):
            stretch.names, stretch.head = (figure.name,), range(at, at)


def _find_by_traits(stretches: list[_Stretch], unplayed: list[Figure]) -> None:
    """«человек в капюшоне» is the cultist, and «блестит прицел» tells of the sniper."""
    named = {name for stretch in stretches for name in stretch.names}
    for stretch in stretches:
        words = [entry.word for entry in stretch.entries]
        at = next((at for at in _heads(stretch) if is_noun(words[at])), None)
        if stretch.names or at is None or all(map(_is_verbless, words)):
            continue
        loosest = LOOSE if words[at].is_likely("anim") else TYPICAL
        names = pointed_at(words[at:], [figure for figure in unplayed if figure.name not in named], loosest)
        if len(families(names)) == 1:
            stretch.names, stretch.head = tuple(names), range(at, at)
            named.update(names)


def _ends_in_name(stretch: _Stretch) -> bool:
    """An apposition may follow."""
    return bool(stretch.head) and stretch.head.stop == len(stretch.tokens)


def _stranger_in(stretch: _Stretch) -> int | None:
    """The place of a person who comes with an adjective or a thing."""
    entries = stretch.entries
    for at, entry in enumerate(entries):
        adjective = at > 0 and entries[at - 1].word.is_likely("ADJF", "PRTF")
        thing = any(Cue.WEARING in after.cues for after in entries[at + 1 : at + 2])
        if entry.word.can_be("NOUN", "anim", "nomn", "sing") and (adjective or thing):
            return at
    return None


def _described(stretches: list[_Stretch], unplayed: frozenset[str]) -> Iterator[tuple[Names, list[Word]]]:
    """A hero is known only by what stands before the name: the rest of the sentence is their story."""
    last: Names = ()
    for stretch, after in zip_longest(stretches, stretches[1:]):
        words = [entry.word for entry in stretch.entries]
        if stretch.names:
            before = reversed(words[: stretch.head.start])
            leading = list(takewhile(lambda word: _is_title(word) or _is_vessel(word), before))[::-1]
            trailing = list(takewhile(_is_verbless, words[stretch.head.stop :]))
            theirs = unplayed.issuperset(stretch.names)
            yield stretch.names, [*leading, *trailing] if theirs else leading
            last = stretch.names if theirs and all(map(_is_verbless, words[stretch.head.stop :])) else ()
        elif (
            after
            and after.sign in "—–"
            and len(after.head) == len(after.tokens)
            and all(map(_is_verbless, words))
        ):
            yield after.names, words  # «огромный седой зверь — вожак»
        elif after and after.sign == "(" and after.names and len(after.tokens) == 1:
            yield after.names, words[-1:]  # «жёлтый (второй)»
        elif stretch.sign in _APPOSITIONS and all(map(_is_verbless, words)) and _goes_with(stretch, last):
            yield last, words
        elif stretch.sign.isalpha() and all(word.can_be("ablt") for word in words):
            yield last, words  # «с сетью и трезубцем»
        else:
            last = ()


def _settings(
    stretches: list[_Stretch], roster: Roster, new: frozenset[str]
) -> Iterator[tuple[Names, list[Word]]]:
    """The places and things told of together with a figure: «на крыше», «трясёт бубном», «секира вожака»."""
    entries: list[Entry] = []
    for stretch in stretches if new else ():
        # «в глубине, среди кладок, ворочается матка»
        entries = [*entries, *stretch.entries] if stretch.sign == "," else stretch.entries
        names = stretch.names or _owner_in(stretch, roster)
        if names and new.issuperset(names):
            yield names, [entry.word for at, entry in enumerate(entries) if _is_setting(entries, at)]
        if names or not (entries[0].word.is_likely("PREP") and _is_scenery(stretch)):
            entries = []


def _is_scenery(stretch: _Stretch) -> bool:
    return all(_is_verbless(entry.word) and not entry.word.is_likely("anim") for entry in stretch.entries)


def _owner_in(stretch: _Stretch, roster: Roster) -> Names:
    for at, (thing, owner) in enumerate(pairwise(entry.word for entry in stretch.entries), 1):
        owns = thing.is_likely("inan") and owner.can_be("anim", "gent")
        if owns and (best := roster.best_at(stretch.tokens, at, KINDRED)) and len(best[0]) == 1:
            return best[0]
    return ()


def _is_setting(entries: list[Entry], at: int) -> bool:
    word, cues = entries[at].word, entries[at].cues
    if not (word.known and word.is_likely("inan")) or Cue.BODY in cues or kin_of(word.lemma):
        return False
    before = [entry.word for entry in entries[:at] if not entry.word.is_likely("ADJF", "PRTF")]
    is_led = bool(before) and before[-1].is_likely("PREP")
    return is_led or word.is_likely("ablt") or Cue.WEAPON in cues


def _is_vessel(word: Word) -> bool:
    return Cue.VESSEL in story_words().entry(word.text).cues


def _goes_with(stretch: _Stretch, names: Names) -> bool:
    """«…, с бубном» and «…, тощий старик» do. The next one in a list of people does not."""
    first = stretch.entries[0]
    if first.word.is_likely("PREP"):
        return not any(entry.word.is_likely("anim") for entry in stretch.entries)
    return _is_title(first.word) and not first.count and first.word.is_likely("plur") == (len(names) > 1)


def _is_title(word: Word) -> bool:
    return word.is_likely("ADJF", "PRTF") or word.can_be("NOUN", "anim", "nomn")


def _lemma(word: Word) -> str:
    """«стрелок» is a man sooner than several arrows."""
    return next((sense.lemma for sense in word.senses if sense.tags >= {"anim", "nomn"}), word.lemma)


def _is_verbless(word: Word) -> bool:
    return not word.is_likely("VERB", "INFN", "GRND", "PRTS")


def _describes(word: Word) -> bool:
    return word.is_likely("NOUN", "ADJF") and not word.is_likely("Apro", "Anum") and len(word.text) > 2

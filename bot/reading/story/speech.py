"""The one move that an enemy makes by speaking: «Сдаюсь!»"""

from bot.reading.story.cast import Cast
from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed
from bot.reading.story.marks import plain_marks
from bot.reading.story.memory import Referent
from bot.reading.story.words import Act, Cue, StoryWords
from bot.reading.text.passages import Passages
from bot.reading.text.tokens import tokenize

_NEAR = 60  # signs between the speech and the words about its speaker


def with_speech(deeds: list[Deed], passages: Passages, cast: Cast, words: StoryWords) -> list[Deed]:
    marks = plain_marks(tokenize(passages.spoken), words)
    deeds = list(deeds)
    for at, mark in enumerate(marks):
        if not mark.has(Cue.GIVES_UP, Cue.PLEADS) or (at and marks[at - 1].has(Cue.NEGATION)):
            continue
        start = mark.token.start
        before = [deed for deed in deeds if deed.start < start]
        speaker = _speaker(start, passages.text, before, deeds[len(before) :], cast)
        several = mark.word.is_likely("plur") and mark.word.is_likely("1per")
        others = tuple(name for name in cast.enemies if name not in speaker.names) if several else ()
        sentence = before[-1].sentence if before else -1
        act = Act.SURRENDER if mark.has(Cue.GIVES_UP) else Act.YIELD
        who = Referent(speaker.names, speaker.sure, maybe=others)
        deeds.insert(len(before), Deed(act, who, [Clause([mark], sentence)]))
    return deeds


def _speaker(start: int, story: str, before: list[Deed], after: list[Deed], cast: Cast) -> Referent:
    """The enemy whose words lead into the speech with a colon, or else follow it in the same line."""
    if len(cast.enemies) == 1:
        return Referent(cast.enemies)
    led = story[:start].rstrip(" .,").endswith(":")
    if after and not led:
        between = story[start : after[0].start]
        if "\n" not in between and len(between.split()) <= 2:
            return after[0].who
    if before:
        gap = story[before[-1].clauses[-1].marks[-1].end : start]
        return Referent(before[-1].who.names, before[-1].who.sure and len("".join(gap.split())) <= _NEAR)
    return Referent(cast.enemies[:1], sure=False)

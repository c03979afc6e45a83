"""Pairs each verb of going with the place that it leads to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.reading.lexicon.morphology import analyse, is_cyrillic
from bot.reading.places.phrases import Phrase, Stretch
from engine.maps.places import COVER, Place

_GAITS = ("hide", "retreat", "run", "walk", "aim")


@dataclass(frozen=True)
class Move:
    verb: int | None  # its token
    gait: str
    place: Place
    phrases: list[Phrase]  # the first stands for the place, and the others are dropped


def moves_in(stretch: Stretch, *, verbless: bool, foes: list[str]) -> Iterator[Move]:
    """With `verbless`, a place with no verb at all is a move too."""
    for verb, span in _spans(stretch):
        kinds = stretch.keys(verb, "verbs") if verb is not None else ("walk",) * verbless
        gait = next((gait for gait in _GAITS if gait in kinds), None)
        if gait and not stretch.has_cell(span):
            yield from _Clause(stretch, verb, span, gait, kinds, foes).moves()


def _spans(stretch: Stretch) -> Iterator[tuple[int | None, range]]:
    """Each verb with the words up to the next. A gerund between commas does not end them."""
    tokens = stretch.tokens
    verbs = [at for at in range(len(tokens)) if _is_verb(stretch, at)]
    if not verbs:
        yield None, range(len(tokens))
    for place, verb in enumerate(verbs):
        start = verb if place else 0
        while place and start > verbs[place - 1] + 1 and tokens[start - 1].kind != "sign":
            start -= 1
        start = verb if place and tokens[start - 1].kind != "sign" else start
        end = verbs[place + 1] if verbs[place + 1 :] else len(tokens)
        commas = [at for at in range(verb, end) if tokens[at].kind == "sign" and end < len(tokens)]
        yield verb, range(start, commas[-1] if commas else end)


def _is_verb(stretch: Stretch, at: int) -> bool:
    text, listed = stretch.tokens[at].text, stretch.keys(at, "verbs")
    word = analyse(text)
    if not is_cyrillic(text):
        return bool(listed) and not (at and (stretch.keys(at - 1, "verbs") or stretch.course(at - 1)))
    if listed and word.can_be("VERB") and not (at and analyse(stretch.tokens[at - 1].text).is_likely("PREP")):
        return True
    if word.is_likely("GRND"):
        return bool(listed) and not (at and stretch.tokens[at - 1].text == "," and _goes_before(stretch, at))
    return word.is_likely("VERB", "INFN") or (bool(listed) and _opens(stretch, at))


def _goes_before(stretch: Stretch, at: int) -> bool:
    return any(stretch.keys(earlier, "verbs") for earlier in range(at))


def _opens(stretch: Stretch, at: int) -> bool:
    """A noun of going counts at the start of its clause, or after «делаю»: «шаг влево», «делаю рывок к двери»."""
    before = stretch.tokens[at - 1] if at else None
    return before is None or before.kind == "sign" or "делать" in analyse(before.text).lemma


@dataclass(frozen=True)
class _Clause:
    stretch: Stretch
    verb: int | None
    span: range
    gait: str
    kinds: tuple[str, ...]
    foes: list[str]

    def moves(self) -> Iterator[Move]:
        things, courses, flanks = self._phrases()
        goals = [phrase for phrase in things if phrase.place.relation != "away"]
        goals = [phrase for phrase in goals if phrase.place.relation != "past"] or goals
        distance = next((phrase for phrase in courses if not phrase.place.legs), None)
        towards = self._led("to", "on", "behind")
        if move := self._round(flanks, towards):
            yield move
        elif towards and not (goals and goals[0].start < towards.start and self.gait == "aim"):
            if distance and towards.place.who:
                yield self._move(towards, [distance], steps=distance.place.steps)
        elif goals:
            steps = distance.place.steps if distance else None
            spare = [phrase for phrase in (*things, *courses) if phrase not in goals]
            first = self._move(goals[0], spare, steps=steps)
            yield first
            # «к двери, а потом за колонну», but not «к колонне у двери»
            for last, goal in pairwise(goals):
                if goal.start > last.end:
                    yield replace(self._move(goal, []), verb=None)
        elif self.gait != "hide" and (move := self._off(things, courses, distance)):
            yield move

    def _phrases(self) -> tuple[list[Phrase], list[Phrase], list[Phrase]]:
        found: tuple[list[Phrase], list[Phrase], list[Phrase]] = [], [], []
        finders, at = (self.stretch.thing, self.stretch.course, self.stretch.flank), self.span.start
        while at < self.span.stop:
            phrases = ((kind, find(at)) for kind, find in zip(found, finders, strict=True))
            kind, phrase = next(((kind, phrase) for kind, phrase in phrases if phrase), ([], None))
            if at == self.verb and phrase and not phrase.place.legs:
                phrase = None
            if at == self.verb and "seek" in self.kinds:
                kind, phrase = found[0], self.stretch.sought_cover(at)
            kind += [phrase] if phrase else []
            at = phrase.end if phrase else at + 1
        return found

    def _led(self, *relations: str) -> Phrase | None:
        """Somebody after one of these prepositions."""
        for at in self.span:
            if (found := self.stretch.led_figure(at)) and found[0] in relations:
                who = found[1][0] if len(found[1]) == 1 else None
                return Phrase(at, found[2], Place(relation="away" if found[0] == "away" else "to", who=who))
        return None

    def _round(self, flanks: list[Phrase], towards: Phrase | None) -> Move | None:
        """«Обхожу орка с фланга», «захожу ему за спину», «обхожу его слева»"""
        stretch, circles = self.stretch, "circle" in self.kinds
        if self.gait not in ("walk", "run") or self.verb is None:
            return None
        after = range(self.verb + 1, self.span.stop)
        sides = [
            at
            for at in after
            if stretch.keys(at, "sides") and analyse(stretch.tokens[at].text).is_likely("ADVB")
        ]
        if circles and sides and not flanks:
            flanks = [
                Phrase(
                    sides[0], sides[0] + 1, Place(relation="flank", side=stretch.keys(sides[0], "sides")[0])
                )
            ]
        named = next(((at, found) for at in after if (found := stretch.figure(at))), None)
        if not flanks or (
            named and not {*named[1][0]} & {*self.foes} and flanks[0].place.relation == "flank"
        ):
            return None
        pronoun = next((at for at in after if stretch.is_a(at, "him")), None)
        if named is None and pronoun is None and not circles and flanks[0].end - flanks[0].start == 1:
            return None  # «иду сзади»
        who = named[1][0][0] if named and len(named[1][0]) == 1 else None
        if named and towards is None:
            return self._move(
                flanks[0], [Phrase(named[0], named[0] + named[1][1], Place(relation="to"))], who=who
            )
        dropped = [Phrase(pronoun, pronoun + 1, Place(relation="away"))] if pronoun and not named else []
        return self._move(flanks[0], dropped, who=who)

    def _off(self, things: list[Phrase], courses: list[Phrase], distance: Phrase | None) -> Move | None:
        """In a direction, or away from somebody or something."""
        feared = next(iter(things), None) or self._led("away")
        if course := next((phrase for phrase in courses if phrase.place.legs), None):
            heading, steps = course.place.legs[0]
            if heading == "back" and feared and steps and not course.place.legs[1:]:
                return self._move(course, [feared], **feared.place.model_dump() | {"steps": steps})
            if heading == "back" and steps in (None, 1) and self.gait != "aim" and not feared:
                return None  # the rules have their own retreat
            vague = heading == "back" or self.gait == "aim" or ("vague" in self.kinds and heading != "ahead")
            if steps or not vague:
                return self._move(course, [], loose=self._is_footwork(course))
        if self.gait == "aim":
            return None
        steps = distance.place.steps if distance else None
        # From the only foe is where a plain retreat leads anyway.
        usual = feared and not feared.place.things and self.gait != "walk" and self.foes == [feared.place.who]
        plain = "vague" not in self.kinds or self.gait != "walk"  # not «встаю от стены»
        if feared and (feared.place.who or (feared.place.things and plain)) and (steps or not usual):
            return self._move(feared, [distance] if distance else [], steps=steps)
        if distance and steps and steps > 1 and self.gait == "retreat":
            return self._move(distance, [], relation="away")
        return None

    def _is_footwork(self, course: Phrase) -> bool:
        """Nothing in it speaks of the map: no cell, no point of the compass."""
        on_the_map = any(self.stretch.is_a(at, "mapped") for at in range(course.start, course.end))
        heading, steps = course.place.legs[0]
        return not on_the_map and heading in ("ahead", "w", "e") and (steps or 1) < 3

    def _move(self, phrase: Phrase, dropped: list[Phrase], **changes: object) -> Move:
        place = Place.model_validate(phrase.place.model_dump() | changes | {"hides": self.gait == "hide"})
        if place.things == [COVER] and self.gait != "aim" and place.relation != "away":
            place.relation = "on"
        gait = "retreat" if place.relation == "away" and self.gait == "walk" else self.gait
        idle = [Phrase(at, at + 1, place) for at in self.span if self.stretch.is_a(at, "idle")]
        return Move(self.verb, gait, place, [phrase, *dropped, *idle])

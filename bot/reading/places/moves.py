"""Pairs each verb of going with the place that it leads to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.reading.lexicon.morphology import analyse
from bot.reading.places.phrases import Phrase, Stretch
from bot.reading.places.verbs import is_command, verbs_in
from engine.maps.places import COVER, Place

_GAITS = ("hide", "retreat", "run", "walk", "aim")
APPROACH = "approach"


@dataclass(frozen=True)
class Move:
    verb: int | None  # its token
    gait: str  # one of `_GAITS`, or APPROACH for a run-up that is a move only if a blow follows
    place: Place
    words: range  # that tell the place
    spare: Sequence[range] = ()  # more such words
    name: range | None = None  # of whom one goes round


def moves_in(stretch: Stretch, *, verbless: bool, foes: list[str]) -> Iterator[Move]:
    """With `verbless`, a place with no verb at all is a move too."""
    for verb, span in verbs_in(stretch):
        kinds = stretch.keys(verb, "verbs") if verb is not None else ("walk",) * verbless
        gait = next((gait for gait in _GAITS if gait in kinds), None)
        if gait and not stretch.has_cell(span) and not (verb and is_command(stretch, verb)):
            yield from _Clause(stretch, verb, span, gait, kinds, foes).moves()


class _Clause:
    def __init__(
        self,
        stretch: Stretch,
        verb: int | None,
        span: list[int],
        gait: str,
        kinds: tuple[str, ...],
        foes: list[str],
    ) -> None:
        self.stretch, self.verb, self.span = stretch, verb, span
        self.gait, self.kinds, self.foes = gait, kinds, foes
        self.things, self.courses, self.flanks = self._phrases()
        self.distance = next((course for course in self.courses if not course.place.legs), None)
        self.steps = self.distance.place.steps if self.distance else None
        self.towards = self._led("to", "on", "behind")

    def moves(self) -> Iterator[Move]:
        goals = [thing for thing in self.things if thing.place.relation != "away"]
        goals = [thing for thing in goals if thing.place.relation != "past"] or goals
        if goals and not (self.towards and (self.towards.start < goals[0].start or self.gait != "hide")):
            yield self._move(
                goals[0], [phrase for phrase in self.things + self.courses if phrase not in goals]
            )
            # «к двери, а потом за колонну», but not «к колонне у двери»
            later = (goal for last, goal in pairwise(goals) if goal.start > last.end)
            yield from (replace(self._move(goal), verb=None) for goal in later)
        elif move := self._round() or (self._closer() if self.towards else self._off()) or self._run_up():
            yield move

    def _phrases(self) -> tuple[list[Phrase], list[Phrase], list[Phrase]]:
        found: tuple[list[Phrase], list[Phrase], list[Phrase]] = [], [], []
        stretch, end = self.stretch, 0
        for at in self.span:
            if at < end:
                continue
            phrases = [stretch.thing(at), stretch.course(at), stretch.flank(at)]
            if at == self.verb:
                # The verb may itself be the distance: «шаг влево».
                course = phrases[1] if phrases[1] and phrases[1].place.legs else None
                phrases = [self._object(at), course, None]
            for kind, phrase in zip(found, phrases, strict=True):
                if phrase and at >= end:
                    kind.append(phrase)
                    end = phrase.end
        return found

    def _object(self, verb: int) -> Phrase | None:
        """«занимаю укрытие», «обхожу колонну»"""
        if "circle" in self.kinds:
            return self.stretch.object_of(verb, "past")
        thing = self.stretch.object_of(verb, "on") if "seek" in self.kinds else None
        return thing if thing and thing.place.things == [COVER] else None

    def _led(self, *relations: str) -> Phrase | None:
        """Somebody after one of these prepositions."""
        for at in self.span:
            if (found := self.stretch.led_figure(at)) and found[0] in relations:
                who = found[1][0] if len(found[1]) == 1 else None
                return Phrase(at, found[2], Place(relation="away" if found[0] == "away" else "to", who=who))
        return None

    def _round(self) -> Move | None:
        """«Обхожу орка с фланга», «захожу ему за спину», «обхожу его слева»"""
        stretch, circles = self.stretch, "circle" in self.kinds
        flank = next(iter(self.flanks), None) or (self._side() if circles else None)
        if flank is None or self.verb is None or self.gait == "aim":
            return None
        if named := next(
            ((at, found) for at in self.span if at > self.verb and (found := stretch.figure(at))), None
        ):
            at, (names, length) = named
            move = self._move(flank, who=names[0] if len(names) == 1 else None)
            move = replace(move, gait="walk") if move.gait == "retreat" else move
            return move if self.towards else replace(move, name=range(at, at + length))
        if pronouns := [range(at, at + 1) for at in self.span if stretch.is_a(at, "him")]:
            return replace(self._move(flank), spare=pronouns)
        return self._move(flank) if circles and not stretch.is_noun(self.verb + 1) else None

    def _side(self) -> Phrase | None:
        for at in self.span:
            sides = self.stretch.keys(at, "sides")
            if sides and analyse(self.stretch.tokens[at].text).is_likely("ADVB"):
                return Phrase(at, at + 1, Place(relation="flank", side=sides[0]))
        return None

    def _closer(self) -> Move | None:
        """«Иду к орку на две клетки»"""
        towards, distance = self.towards, self.distance
        return self._move(towards, [distance]) if towards and towards.place.who and distance else None

    def _run_up(self) -> Move | None:
        """«Подбегаю и бью», «подскакиваю к орку и бью»"""
        unsaid = "pounce" in self.kinds or ("approach" in self.kinds and not self.towards)
        if self.verb is None or not unsaid or self.things:
            return None
        place = Place(relation="to", who=self.towards.place.who if self.towards else None)
        return Move(self.verb, APPROACH, place, range(self.verb, self.verb + 1))

    def _off(self) -> Move | None:
        """In a direction, or away from somebody or something."""
        feared = next(iter(self.things), None) or self._led("away")
        if self.gait == "hide":
            return None
        if course := next((course for course in self.courses if course.place.legs), None):
            heading, steps = course.place.legs[0]
            if heading == "back" and feared and not course.place.legs[1:]:
                return self._away(feared, [course], steps)
            if heading == "back" and steps in (None, 1) and "turn" not in self.kinds:
                return None  # the rules have their own retreat
            needs_distance = self.gait == "aim" and "turn" not in self.kinds
            if steps or not (needs_distance or ("vague" in self.kinds and heading != "ahead")):
                return self._move(course, loose=self._is_footwork(course))
        if feared:
            return self._away(feared, [self.distance] if self.distance else [], self.steps)
        if self.distance and self.steps != 1 and self.gait == "retreat":
            return self._move(self.distance, relation="away")
        return None

    def _away(self, feared: Phrase, spare: list[Phrase], steps: int | None) -> Move | None:
        who, things = feared.place.who, feared.place.things
        # The rules have their own retreat from a foe.
        far = self.gait == "retreat" and any(self.stretch.is_a(at, "far") for at in self.span)
        usual = who in self.foes and not (steps or far) and self.gait != "walk"
        if self.gait == "aim" or usual or not (who or (things and (steps or "vague" not in self.kinds))):
            return None
        move = self._move(feared, spare, steps=steps, far=far)
        return replace(move, gait="run" if self.gait == "run" else "retreat")

    def _is_footwork(self, course: Phrase) -> bool:
        """Nothing in it speaks of the map: no cell, no point of the compass."""
        on_the_map = any(self.stretch.is_a(at, "mapped") for at in course.words)
        heading, steps = course.place.legs[0]
        return not on_the_map and heading in ("ahead", "w", "e") and (steps or 1) < 3

    def _move(self, phrase: Phrase, spare: Sequence[Phrase] = (), **changes: object) -> Move:
        place = Place.model_validate(phrase.place.model_dump() | {"steps": self.steps} | changes)
        shelters = place.relation == "behind" or (place.things == [COVER] and place.relation != "away")
        gait = "hide" if shelters and "jump" in self.kinds else self.gait
        if place.things == [COVER] and shelters and gait != "aim":
            place.relation = "on"
        place.hides = gait == "hide"
        idle = [range(at, at + 1) for at in self.span if self.stretch.is_a(at, "idle")]
        return Move(self.verb, gait, place, phrase.words, [*(other.words for other in spare), *idle])

"""What the judge is shown of each enemy: the moves that it may be making, and the signs for and against."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from bot.reading.ranker.models import Features
from bot.reading.story.deeds import Deed, Step, Walk
from bot.reading.story.moves import Doubt, Move
from bot.reading.story.step_signs import kinds_in, role_of, signs_in, words_in
from bot.reading.story.subjects import Kind
from bot.reading.story.words import BLOWS, QUIET, Act, Cue
from engine.orders import EVERYONE, Order

_OTHER_MOVES = (None, Act.IDLE, Act.DEFEND, Act.HEAL, Act.LEAVE, Act.SURRENDER)
_FAMILIES = {Act.SHOOT: Act.ATTACK, Act.THREATEN: Act.ATTACK, Act.RUN: Act.LEAVE, Act.BACK: Act.GO}
_MOST_STEPS = 12  # of one enemy, the last ones


@dataclass(frozen=True)
class Option:
    act: Act | None  # None is no move
    target: str | None
    by_rules: bool
    signs: Features


@dataclass(frozen=True)
class Case:
    words: list[str]  # of its clauses
    signs: Features  # that hold for every option
    options: list[Option]  # the rules' own first
    victims: Mapping[str, list[str]] = field(
        default_factory=dict
    )  # the words around each hero not plainly struck


def cases_of(
    walk: Walk,
    moves: Mapping[str, Move],
    suspicions: list[tuple[str, Doubt]],
    orders: Mapping[str, list[Order]],
    doubts: Mapping[str, Doubt],
) -> Iterator[tuple[str, Case]]:
    cast, post = walk.memory.cast, _Post(walk, moves)
    shared = post.signs() | {f"post: {doubt}": 1.0 for _, doubt in suspicions}
    victims = {hero: words for hero in post.targets if (words := post.words_around(hero))}
    for name in cast.enemies:
        move, given = moves[name], orders.get(name, [])
        heroes = {hero: post.signs_of_victim(name, hero) for hero in post.targets if hero in post.places}
        signs = shared | post.signs_of_enemy(name) | _signs_of_move(move, given)
        signs |= {f"doubt: {doubt}": 1.0 for other, doubt in suspicions if other == name}
        signs["doubted"] = name in doubts
        act, target = _move_given(move, given)
        for hero in heroes.keys() - {target}:
            signs |= {
                f"rival {sign}": max(value, signs.get(f"rival {sign}", 0))
                for sign, value in heroes[hero].items()
            }
        others = [*((other, None) for other in _OTHER_MOVES), *((Act.ATTACK, hero) for hero in heroes)]
        is_named = any(map(_is_plain_blow, move.deeds))
        is_open = not (cast.at_sea or is_named) and (name in post.places or victims or bool(given))
        options = [
            Option(kind, hero, at == 0, heroes.get(hero or "", {}) | post.signs_of_act(name, kind, act))
            for at, (kind, hero) in enumerate(dict.fromkeys([(act, target), *(others if is_open else ())]))
        ]
        yield name, Case(post.words_of(name), signs, options, victims)


def _is_plain_blow(deed: Deed) -> bool:
    return deed.is_plain and deed.who.sure and not deed.implied and deed.aim is not None and deed.aim.named


def _move_given(move: Move, orders: list[Order]) -> tuple[Act | None, str | None]:
    if not (orders and move.deeds):
        return Act.UNKNOWN if orders else None, None
    act = _FAMILIES.get(move.deeds[0].act, move.deeds[0].act)
    target = next((order.target for order in orders if order.target), None)
    return (Act.ATTACK, target) if act == Act.ATTACK else (act, None)


def _signs_of_move(move: Move, orders: list[Order]) -> Features:
    """How the rules came by it."""
    signs: Features = {"orders": len(orders), "deeds": len(move.deeds)}
    signs["on everyone"] = any(EVERYONE in deed.targets for deed in move.deeds)
    signs["to a cell"] = any(order.cell for order in orders)
    for deed in move.deeds[:1]:
        signs |= dict.fromkeys(_ways(deed), 1.0)
        later = [other for other in move.told if other.start > deed.start]
        signs |= {f"later {other.act}": 1.0 for other in later}
        signs["clause length"] = len(deed.clauses[0].marks)
    signs["acts told"] = len({_FAMILIES.get(deed.act, deed.act) for deed in move.told} - QUIET)
    signs["targets told"] = len({deed.targets for deed in move.told if deed.targets})
    return signs


def _ways(deed: Deed) -> Iterator[str]:
    aim, subject, clause = deed.aim, deed.subject, deed.clauses[0]
    who = subject.mark.who if subject and subject.mark else None
    ways = {
        "unsure act": not deed.sure,
        "unsure doer": not deed.who.sure,
        "loose doer": deed.who.loose,
        "several doers": len(deed.who.names) > 1,
        "implied": deed.implied,
        "negated": deed.negated,
        "no subject": subject is None,
        "doer by name": who and who.named,
        "doer by number": who and who.places,
        "doer by a bare pick": who and not (who.pool or who.places),
        "spoken": clause.marks[0].has(Cue.GIVES_UP),
        "own clause": subject and subject.mark is clause.marks[0],
        "doer by pronoun": subject and not who,
        "doer carried": subject and subject.mark not in clause.marks,
        "no finite verb": not clause.finite,
        "gerund": not clause.finite and clause.verbs,
        "doer by a stranger's word": subject and subject.mark and subject.mark.is_noun and not who,
        "last clause": clause.last,
        "long phrase": clause.matches and clause.matches[0].length > 1,
        "no aim": aim is None,
        "aim named": aim and aim.named,
        "aim unsure": aim and not aim.sure,
        "aim indirect": aim and not aim.direct,
    }
    yield f"rules {deed.act}"
    yield from (f"phrase {match.act}" for match in clause.matches[:1])
    yield from (way for way, holds in ways.items() if holds)


class _Post:
    """The steps of the walk, by whom they speak of."""

    def __init__(self, walk: Walk, moves: Mapping[str, Move]) -> None:
        self._cast, self._moves, self._walk = walk.memory.cast, moves, walk
        self._made = [deed for move in moves.values() for deed in move.deeds]
        self._struck = {name for deed in self._made if deed.act in BLOWS for name in deed.targets}
        self._words = cache(lambda at: words_in(walk.steps[at], self._cast))
        self._step_signs = cache(lambda at: signs_in(walk.steps[at]))
        self._steps = walk.steps
        self.targets = (*self._cast.heroes, EVERYONE)
        self.places: dict[str, list[int]] = defaultdict(list)
        self._own: dict[str, list[int]] = defaultdict(list)
        self._near: dict[str, list[int]] = defaultdict(list)  # from a mention up to that of another enemy
        self._index()
        stray = (step for step in self._steps if not (step.by_heroes or step.kind == Kind.ENEMY))
        nouns = (mark for step in stray for mark in step.clause.marks if mark.is_noun and not mark.who)
        self._hints = {self._cast.hinted(mark.word) for mark in nouns} - {()}
        self._lost = [
            at
            for at, step in enumerate(self._steps)
            if step.happens and not (step.moves or step.by_heroes) and self._heroes_in(step) - self._struck
        ]

    def _index(self) -> None:
        enemies, topic = set(self._cast.enemies), set[str]()
        for at, step in enumerate(self._steps):
            met = {name for seen in step.met for name in seen.names}
            doers = enemies & {*step.doers, *(name for deed in step.moves for name in deed.who.names)}
            topic = doers | (met & enemies) or topic
            for name in met | doers | self._heroes_in(step):
                self.places[name].append(at)
            for name in topic:
                (self._own if name in doers else self._near)[name].append(at)
            if step.addressee:
                self.places.setdefault(step.addressee, [])

    def _heroes_in(self, step: Step) -> set[str]:
        names = {*(name for seen in step.met for name in seen.names), *(step.aim.names if step.aim else ())}
        names |= {EVERYONE} if step.clause.has(Cue.EVERYONE) else set()
        return names.intersection(self.targets)

    def signs(self) -> Features:
        cast, passed = self._cast, [step for step in self._walk.passed if step.happens]
        signs: Features = {
            "at sea": cast.at_sea,
            "map": cast.has_map,
            "lone hero": len(cast.heroes) == 1,
            "lone enemy": len(cast.enemies) == 1,
            "any move": bool(self._made),
            "clauses": min(len(self._steps), _MOST_STEPS),
            "unmoved": sum(not self._moves[name].deeds for name in cast.enemies),
            "unmentioned": sum(name not in self.places for name in cast.enemies),
            "addresses": self._walk.addresses,
            "strangers": sum(step.kind == Kind.STRANGER for step in passed),
        }
        stray = (step for step in passed if step.kind not in (Kind.ENEMY, Kind.HERO) and not step.by_heroes)
        signs |= Counter(f"stray {sign}" for step in stray for sign in kinds_in(step))
        return signs | self._tally("lost", self._lost)

    def signs_of_enemy(self, name: str) -> Features:
        places = self.places.get(name, [])
        met = [(seen, self._steps[at]) for at in places for seen in self._steps[at].met if name in seen.names]
        hinted = [names for names in self._hints if name in names]
        rivals = [other for other in self._cast.enemies if other != name and not self._moves[other].deeds]
        signs: Features = {
            "mentions": min(len(met), 3),
            "acts": any(seen.acts for seen, _ in met),
            "acts alone": any(seen.acts and len(seen.names) == 1 for seen, _ in met),
            "is object": any(not (seen.acts or step.by_heroes) for seen, step in met),
            "is struck": any(step.by_heroes for _, step in met),
            "is helped": any(name in deed.targets for deed in self._made),
            "is hinted": max((1 / len(names) for names in hinted), default=0),
            "others hinted": len(self._hints) - len(hinted),
            "rivals spoken of": sum(other in self.places for other in rivals),
            "twin moves": any(self._moves[twin].deeds for twin in self._cast.twins(name) if twin != name),
            "same move": sum(name in deed.who.names and len(deed.who.names) for deed in self._made),
            "others move": any(name not in deed.who.names for deed in self._made),
        }
        for at in places[-_MOST_STEPS:]:
            mentions = (mark for mark in self._steps[at].clause.marks if mark.who and name in mark.who.pool)
            signs |= {f"named {role_of(mark)}": 1.0 for mark in mentions}
        return signs | self._tally("own", self._own[name]) | self._tally("near", self._near[name])

    def signs_of_act(self, name: str, act: Act | None, given: Act | None) -> Features:
        steps = (self._steps[at] for at in [*self._own[name], *self._near[name]][-_MOST_STEPS:])
        told = [
            match
            for step in steps
            for match in step.clause.matches
            if _FAMILIES.get(match.act, match.act) == act
        ]
        return {
            f"option {act}": 1.0,
            "same act": act == given,
            "phrases": sum(not (match.negated or match.aimed) for match in told),
            "aimed phrases": sum(match.aimed for match in told),
        }

    def signs_of_victim(self, name: str, hero: str) -> Features:
        """How a hero stands to this enemy in the post."""
        theirs, own = self.places.get(name, [])[-_MOST_STEPS:], self._own[name]
        signs: Features = {
            "everyone": hero == EVERYONE,
            "struck it": hero == self._walk.memory.struck_by.get(name),
            "addressee": any(self._steps[at].addressee == hero for at in theirs),
            "addressed": any(step.addressee == hero for step in self._steps),
            "opponent": hero in self._cast.opponents.get(name, ()),
        }
        for deed in self._made:
            if hero in deed.targets and name not in deed.who.names:
                signs["struck by another" if deed.who.sure and not deed.implied else "struck by a guess"] = 1
        sentences = {self._steps[at].clause.sentence for at in theirs}
        for at in self.places[hero][-_MOST_STEPS:]:
            step = self._steps[at]
            apart = min((abs(step.clause.sentence - sentence) for sentence in sentences), default=2)
            where = "own" if at in own else "sentence" if apart == 0 else "beside" if apart == 1 else "far"
            aim = step.aim if step.aim and hero in step.aim.names else None
            part = (
                "strikes"
                if step.by_heroes
                else "aimed"
                if aim
                else "subject"
                if hero in step.doers
                else "aside"
            )
            taken = bool(step.moves) and at not in own
            signs[f"victim {where} {'taken' if taken else part}"] = 1
            if not (taken or step.by_heroes):
                nearness = max((1 / (1 + abs(at - other)) for other in theirs), default=0.05)
                signs["victim nearness"] = max(nearness, signs.get("victim nearness", 0))
            if aim and at in own:
                signs |= {"victim named": aim.named, "victim direct": aim.direct, "victim sure": aim.sure}
                signs["victim last"] = not any(self._steps[later].aim for later in own if later > at)
        return signs

    def words_of(self, name: str) -> list[str]:
        own = [word for at in self._own[name][-_MOST_STEPS:] for word in self._words(at)]
        near = [word for at in self._near[name][-_MOST_STEPS:] for word in self._words(at)]
        kinds = [*(f"own {word}" for word in own), *(f"near {word}" for word in near if word[0] == "#")]
        return list(dict.fromkeys([*kinds, *(word for word in [*own, *near] if word[0] != "#")]))

    def words_around(self, hero: str) -> list[str]:
        """Of the sentences that speak of a hero, or to one, unless an enemy plainly strikes them."""
        if any(_is_plain_blow(deed) and hero in deed.targets for deed in self._made):
            return []
        steps, own = self._steps, self.places.get(hero, [])[-_MOST_STEPS:]
        sentences = {steps[at].clause.sentence for at in own}
        sentences |= {step.clause.sentence for step in steps if step.addressee == hero}
        around = [at for at, step in enumerate(steps) if step.clause.sentence in sentences][-_MOST_STEPS:]
        words = [f"own {word}" for at in own for word in self._words(at) if word[0] == "#"]
        return list(dict.fromkeys([*words, *(word for at in around for word in self._words(at))]))

    def _tally(self, scope: str, places: list[int]) -> Features:
        return dict(
            Counter(f"{scope} {sign}" for at in places[-_MOST_STEPS:] for sign in self._step_signs(at))
        )

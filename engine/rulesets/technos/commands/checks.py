"""Rolls outside the exchange of blows: actions, tests and contests (T1, T2)."""

import re
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from engine import limits
from engine.command import Special
from engine.events import Event
from engine.keys import number
from engine.model import Refusal
from engine.rulesets.technos import aids, rolls
from engine.rulesets.technos.events import Throw
from engine.rulesets.technos.gear import CHARACTERISTICS, Characteristic, Faction
from engine.rulesets.technos.state import Fighter, TechnosTurn
from engine.secrecy import Concealed

EASIEST, HARDEST = 10, 95

# What a roll may be called -> the characteristic behind it, and the only side that knows how.
USES: dict[str, tuple[Characteristic, Faction | None]] = {
    **{characteristic: (characteristic, None) for characteristic in CHARACTERISTICS},
    **dict.fromkeys(("persuade", "deceive", "frighten", "seduce"), ("charisma", None)),
    "medicine": ("knowledge", None),
    "mechanism": ("knowledge", "technos"),
    "artefact": ("knowledge", "arcans"),
    "ritual": ("knowledge", "arcans"),
}


class Checked(Event):
    actor: str
    use: str
    test: bool
    total: Annotated[int | None, Concealed()]
    difficulty: int | None
    success: bool


class Contested(Event):
    actor: str
    target: str
    high: Annotated[int | None, Concealed("rivals")]
    low: Annotated[int | None, Concealed("rivals")]

    @property
    def rivals(self) -> list[str]:
        return [self.actor, self.target]


@dataclass
class Asked:
    uses: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    aid: str = ""  # an item or a skill


class Rolled(Special):
    words_from = "check"
    command: ClassVar[str]

    def read(self) -> Asked:
        asked = read(self.words)
        if not asked.uses:
            raise Refusal("which-characteristic", command=self.command)
        return asked


def read(words: list[str]) -> Asked:
    asked, rest = Asked(), []
    for word in (word.strip(",.:;") for word in words):
        if word in USES:
            asked.uses.append(word)
        elif re.fullmatch(r"[+-]?[0-9]+", word):
            asked.numbers.append(word)
        elif word not in ("", "filler"):
            rest.append(word)
    asked.aid = " ".join(rest)
    return asked


def check_lore(fighter: Fighter, use: str) -> None:
    faction = USES[use][1]
    if faction and fighter.faction not in (None, faction):
        raise Refusal("other-lore", name=fighter.name, faction=faction)


def _roll(
    turn: TechnosTurn, fighter: Fighter, use: str, *, times: int = 1, needs: int | None = None, **shifts: int
) -> Throw:
    characteristic = USES[use][0]
    if not fighter.active and not turn.by_gm:
        raise Refusal("out-cold", name=fighter.name)
    check_lore(fighter, use)
    bonus = turn.game.bonus(fighter, characteristic) * times
    return rolls.throw(turn, fighter, characteristic, bonus, needs=needs, shifts=shifts)


def kinds_of(uses: list[str]) -> list[str]:
    """A check of persuasion is one of Характер too."""
    return [*uses, *(USES[use][0] for use in uses)]


class Check(Rolled):
    """d100 + bonus + gear. A player rolls for their own character, the GM for anyone."""

    command: ClassVar[str] = "check"
    most_subjects = limits.ENEMIES_AT_ONCE
    is_test: ClassVar[bool] = False

    def apply(self, turn: TechnosTurn) -> None:
        asked = self.read()
        if not self.subjects and turn.by_gm and turn.game.played_by(turn.context.by) is None:
            raise Refusal("name-first", command=self.command)
        fighters = [turn.actor(name) for name in dict.fromkeys(self.subjects)] or [turn.actor()]
        if unknown := {*self.settings} - {"difficulty", "bonus"}:
            raise Refusal("unknown-key", key=min(unknown), keys=["difficulty", "bonus"])
        if "bonus" in self.settings and not turn.by_gm:
            raise Refusal("gm-gives-bonus")
        typed = [*asked.numbers, *([self.settings["difficulty"]] if "difficulty" in self.settings else [])]
        if len(typed) > 1 or len({USES[use][0] for use in asked.uses}) > 1:
            raise Refusal("one-check-at-a-time", command=self.command)
        difficulty = number("difficulty", typed[0], EASIEST, HARDEST) if typed else None
        extra = number("bonus", self.settings.get("bonus", "0"), -limits.NUMBER, limits.NUMBER)
        if self.is_test and asked.aid:
            raise Refusal("test-takes-no-gear", word=asked.aid[: limits.NAME_LENGTH])

        use = asked.uses[-1]
        own, aid = aids.own_kinds([*fighters, *turn.game.players], asked.aid)
        kinds = [*kinds_of(asked.uses), *own]
        aids.vet(fighters, kinds, aid)
        for fighter in fighters:
            gear = 0 if self.is_test else aids.bonus(fighter, kinds, aid)
            roll = _roll(turn, fighter, use, times=1 + self.is_test, needs=difficulty, gear=gear, gm=extra)
            turn.tell(
                Checked(
                    actor=fighter.name,
                    use=use,
                    test=self.is_test,
                    total=roll.total,
                    difficulty=difficulty,
                    success=roll.total >= (difficulty or 0),
                )
            )


class CharacteristicTest(Check):
    """d100 + bonus × 2."""

    command: ClassVar[str] = "test"
    is_test: ClassVar[bool] = True


class Contest(Rolled):
    """The higher total wins, and a tie is rolled again. A player may challenge another player."""

    command: ClassVar[str] = "contest"
    most_subjects = 2

    def apply(self, turn: TechnosTurn) -> None:
        asked, own = self.read(), turn.game.played_by(turn.context.by)
        names = [*dict.fromkeys([*([own.name] if own and len(self.subjects) == 1 else []), *self.subjects])]
        if len(names) != 2 or len(asked.uses) > 2 or asked.numbers or self.settings:
            raise Refusal("contest-of-two")
        pair = [turn.game.character(name) for name in names]
        if not turn.by_gm and (own not in pair or any(rival.owner is None for rival in pair)):
            raise Refusal("contest-is-the-gms")
        called, aid = aids.own_kinds([*pair, *turn.game.players], asked.aid)
        aids.vet(pair, [*kinds_of(asked.uses), *called], aid)
        sides = [
            (fighter, use, aids.bonus(fighter, [*kinds_of([use]), *called], aid))
            for fighter, use in zip(pair, (asked.uses[0], asked.uses[-1]), strict=True)
        ]
        totals = [0, 0]
        while totals[0] == totals[1]:
            totals = [_roll(turn, fighter, use, gear=gear).total for fighter, use, gear in sides]
        winner, loser = pair if totals[0] > totals[1] else pair[::-1]
        turn.tell(Contested(actor=winner.name, target=loser.name, high=max(totals), low=min(totals)))

"""Gaining and spending experience (T25)."""

from typing import ClassVar

from engine import limits
from engine.command import Shortcut
from engine.events import Event
from engine.keys import Advance, apply_settings
from engine.model import Refusal
from engine.rulesets.technos import equipment, library
from engine.rulesets.technos.commands.shop import ShopCommand
from engine.rulesets.technos.gear import CHARACTERISTICS, Source, Spell
from engine.rulesets.technos.state import Fighter, TechnosTurn

ADVANCE_COST = 200


class ExperienceEarned(Event):
    name: str
    amount: int
    penalty: int
    xp: int
    can_learn: bool


class Raised(Event):
    name: str
    key: str
    before: int
    after: int
    xp: int


class Learnt(Event):
    name: str
    thing: str
    xp: int


def gain(turn: TechnosTurn, fighter: Fighter, amount: int) -> None:
    """The race's penalty cuts what is gained, and not what the GM takes back."""
    penalty = fighter.penalty if amount > 0 else 0
    amount = amount * (100 - penalty) // 100
    fighter.xp = max(0, fighter.xp + amount)
    can_learn = fighter.xp >= ADVANCE_COST
    turn.tell(
        ExperienceEarned(
            name=fighter.name, amount=amount, penalty=penalty, xp=fighter.xp, can_learn=can_learn
        )
    )


class Learn(ShopCommand):
    command: ClassVar[str] = "learn"
    words_from = "check"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        self.allow_keys()
        typed = self.thing
        if fighter.xp < ADVANCE_COST:
            raise Refusal("not-enough-xp", name=fighter.name, xp=fighter.xp, cost=ADVANCE_COST)
        fighter.xp -= ADVANCE_COST
        if len(self.words) == 1 and (key := self.words[0]) in CHARACTERISTICS:
            apply_settings(fighter, {key: "+1"}, signed_changes=True)
            after = getattr(fighter, key)
            return Raised(name=fighter.name, key=key, before=after - 1, after=after, xp=fighter.xp)
        if not (found := library.find(turn.game, ("spell", "skill"), typed)):
            raise Refusal("nothing-to-learn", word=typed[: limits.NAME_LENGTH])
        kind, name = found
        lesson = library.fetch(turn.game, kind, Spell if kind == "spell" else Source, name)
        equipment.teach(fighter, lesson)
        return Learnt(name=fighter.name, thing=lesson.name, xp=fighter.xp)


def advances(fighter: Fighter) -> list[Shortcut]:
    return [
        Shortcut(Advance(key=key), Learn(subjects=[fighter.name], text=key, words=[key]))
        for key in CHARACTERISTICS
        if fighter.xp >= ADVANCE_COST
    ]

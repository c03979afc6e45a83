"""Abilities and artefacts: the book's three, and those that the GM builds from the same effects."""

from typing import Annotated, ClassVar, Literal

from engine.keys import Key, apply_settings, clean_name
from engine.model import Model, fold
from engine.rulesets.duel.state import AVERAGE, INVISIBILITY, SEAL, TELEPORT, DuelGame, Duellist

Effect = Literal["harm", "boost", "heal", "ward", "teleport", "invisibility", "seal"]
# The effects that have an amount, which is also a short way to name them: `heal=4`.
MEASURED: tuple[Effect, ...] = ("harm", "boost", "heal", "ward")
PURPOSES = {"harm": "attack", "heal": "heal", "ward": "defend", "boost": "boost"}
SEAL_TURNS = 3


class Ability(Model):
    kind: ClassVar[str] = "ability"

    name: str
    effect: Annotated[Effect, Key()] = "harm"
    amount: Annotated[int, Key()] = 3
    cost: Annotated[int, Key(1, 5)] = 1
    turns: Annotated[int | None, Key(1, 20)] = None  # of a seal or a bonus
    inflicts: Annotated[str | None, Key(check=clean_name)] = None  # an effect of the table's library
    charges: Annotated[int | None, Key(1)] = None  # uses in one duel

    @property
    def passive(self) -> bool:
        """A bonus that costs nothing needs no order."""
        return self.effect == "boost" and not self.cost and self.charges is None and self.turns is None

    @property
    def lasts(self) -> int:
        """In attacking turns: the victim's for a seal, and the user's for a bonus."""
        return self.turns or (SEAL_TURNS if self.effect == "seal" else 1)


class Artefact(Ability):
    """Unlike an ability it may be free, and no seal stops it."""

    kind: ClassVar[str] = "artefact"

    cost: Annotated[int, Key(0, 5)] = 0


KINDS: dict[str, type[Ability]] = {"ability": Ability, "artefact": Artefact}
BOOK = {
    TELEPORT: {"effect": "teleport", "cost": "1"},
    INVISIBILITY: {"effect": "invisibility", "cost": "3"},
    SEAL: {"effect": "seal", "cost": "5"},
}


def defined(game: DuelGame, kind: str, name: str) -> Ability | None:
    """The table's entry of that name. One that is named like the book's own changes its figures."""
    book = BOOK.get(fold(name)) if kind == "ability" else None
    known = game.look_up(kind, name)
    if book is None and known is None:
        return None
    ability = KINDS[kind](name=known[0] if known and not book else fold(name))
    apply_settings(ability, (book or {}) | (known[1] if known else {}))
    return ability


def names_held(duellist: Duellist, kind: str) -> list[str]:
    return duellist.abilities if kind == "ability" else duellist.artefacts


def held(game: DuelGame, duellist: Duellist) -> list[Ability]:
    # A name may outlive its entry, as when the entry is undone.
    found = (defined(game, kind, name) for kind in KINDS for name in names_held(duellist, kind))
    return [ability for ability in found if ability]


def held_as(game: DuelGame, duellist: Duellist, name: str) -> Ability | None:
    return next((ability for ability in held(game, duellist) if fold(ability.name) == fold(name)), None)


def knowledge_bonus(game: DuelGame, duellist: Duellist) -> int:
    knowledge = duellist.knowledge if game.rules.knowledge == "sheet" else duellist.mind
    return max(0, knowledge - AVERAGE)


def strength(game: DuelGame, duellist: Duellist, ability: Ability) -> int:
    return ability.amount + knowledge_bonus(game, duellist)

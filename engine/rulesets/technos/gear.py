"""What a pack can describe and a character can have. The book lists none of it, so it is all data."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from engine import limits
from engine.keys import Key, clean_name
from engine.model import Model, Refusal

Characteristic = Literal["strength", "agility", "endurance", "might", "energy", "knowledge", "charisma"]
Faction = Literal["technos", "arcans"]
Currency = Literal["credits", "crowns", "aura"]
Slot = Literal["brain", "skin", "heart", "eyes", "legs", "arms", "muscles", "lungs", "bones"]
Effect = Literal["knockdown", "disable", "drain", "cure"]

CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
MOST_MONEY = 1_000_000_000
MOST_ACTIONS = 10
BOOST_ROUNDS = 2

Modifier = Annotated[int, Key(-limits.NUMBER)]
Amount = Annotated[int, Key()]
Percent = Annotated[int, Key(0, 100)]
Flag = Annotated[bool, Key()]


class Entry(Model):
    name: str
    faction: Annotated[Faction | None, Key()] = None

    @model_serializer(mode="wrap")
    def _without_blanks(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Most of an entry's many figures are blank, and every commit would store them."""
        fields = type(self).model_fields
        return {key: value for key, value in dump(self).items() if value or value != fields[key].default}

    def check_keys(self) -> None:
        """Refuses a key that would do nothing."""


class Race(Entry):
    penalty: Percent = 0
    machine: Flag = False
    any_implants: Flag = False


class Source(Entry):
    """Anything that changes a character's figures. A skill and an injury are no more than this."""

    strength: Modifier = 0
    agility: Modifier = 0
    endurance: Modifier = 0
    might: Modifier = 0
    energy: Modifier = 0
    knowledge: Modifier = 0
    charisma: Modifier = 0
    hp: Modifier = 0
    damage: Modifier = 0
    to_hit: Modifier = 0
    guard: Modifier = 0
    dodge: Modifier = 0
    block: Modifier = 0
    casting: Modifier = 0
    check: Modifier = 0  # counts in the checks that it `suits` or, with none listed, in one that names it
    suits: Annotated[list[str], Key(check=clean_name)] = []  # the book's kinds of check, or the GM's own
    speed: Modifier = 0  # hexes in each move
    actions: Annotated[int, Key(-MOST_ACTIONS, MOST_ACTIONS)] = 0
    extra_defences: Annotated[int, Key(0, MOST_ACTIONS)] = 0  # more uses of each defence in a round
    ward: Amount = 0  # the bonus of the special defence that it gives
    absorb: Percent = 100  # how much of the damage that defence stops
    leap: Amount = 0  # the length of the special move that it gives
    effect: Annotated[Effect | None, Key()] = None
    inflicts: Annotated[str | None, Key(check=clean_name)] = None  # an effect of the table's library

    def gives(self, figure: str) -> int:
        return int(getattr(self, figure))

    def check_keys(self) -> None:
        if self.suits and not self.check:
            raise Refusal("suits-needs-check", thing=self.name)


class Goods(Source):
    price: Annotated[int, Key(0, MOST_MONEY)] = 0
    currency: Annotated[Currency | None, Key()] = None  # None: whichever the buyer's side uses


class Rune(Goods):
    charges: Amount = 0  # fights that it lasts; 0 for one that never runs down by itself
    drained: Flag = False
    fights: int = 0  # since it was last charged


class Item(Goods):
    type: Annotated[Literal["melee", "ranged", "shield", "armour", "implant", "thing"], Key()] = "thing"
    hands: Annotated[int, Key(1, 2)] = 1
    range: Annotated[int | None, Key(2)] = None
    slot: Annotated[Slot | None, Key()] = None
    weak: Percent = 0  # what is left of its bonuses while it is knocked out
    equipped: Flag = False
    broken: Flag = False
    disabled: Flag = False
    runes: Annotated[list[str], Key()] = Field(default_factory=list)  # to be set from the library
    set_runes: list[Rune] = Field(default_factory=list)

    @property
    def is_weapon(self) -> bool:
        return self.type in ("melee", "ranged")

    @property
    def is_held(self) -> bool:
        """Whether using it takes hands."""
        return self.is_weapon or self.type == "shield"

    @property
    def in_use(self) -> bool:
        return not self.broken and (self.equipped or self.type in ("implant", "thing"))

    @property
    def works(self) -> bool:
        return not self.broken and not (self.disabled and not self.weak)

    def gives(self, figure: str) -> int:
        whole = super().gives(figure)
        return whole * self.weak // 100 if self.disabled and whole > 0 else whole

    def sources(self) -> Iterator[Source]:
        yield self
        yield from (rune for rune in self.set_runes if not rune.drained)


class Spell(Source):
    """A spell or an ability. A boost lends its figures to the target."""

    type: Annotated[Literal["attack", "heal", "ward", "boost", "recharge", "other"], Key()] = "attack"
    difficulty: Annotated[int, Key(1)] = 30
    cost: Amount = 5
    bonus: Modifier = 0
    healing: Amount = 0
    range: Annotated[int | None, Key(1)] = None
    rounds: Annotated[int | None, Key(1)] = None  # a boost without it lasts BOOST_ROUNDS
    radius: Annotated[int | None, Key(1, 10)] = None
    targets: Annotated[int, Key(1, limits.ORDERS)] = 1
    lost: bool = False  # until the fight ends


CATALOGUE: dict[str, type[Entry]] = {
    "race": Race,
    "item": Item,
    "rune": Rune,
    "spell": Spell,
    "skill": Source,
    "injury": Source,
}

"""The state of a table that is common to all systems. Each system subclasses Character and Game."""

from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import Field, model_validator

from engine import limits
from engine.clock import Clock
from engine.dice import Vault
from engine.house_rules import HouseRules
from engine.keys import Key, clean_name
from engine.kit.bags.state import Pile, Stash, clean_loot
from engine.kit.checks.state import AskedCheck
from engine.kit.effects.state import Effect, Shifted
from engine.library import LibraryShelved, Shelf, ShelvedEntries
from engine.memory import Memory
from engine.model import Model, Record, Refusal, fold
from engine.orders import PASS, Order, Question

Side = Literal["party", "enemy"]
Status = Literal["active", "down", "dead", "retreated", "surrendered"]
# Still standing, but off the field until the fight ends.
OUT_OF_FIGHT = ("retreated", "surrendered")
# kind ("enemy", "item"…) -> name -> the settings that make it
Library = dict[str, dict[str, dict[str, str]]]


class UnreadPost(Model):
    """A post in character that gave no order."""

    id: int
    excerpt: str = ""
    link: str = ""  # where the chat has links to messages
    serial: int = 0  # tells it from the same post before an edit


class Doubt(Model):
    """Why the move that the star post tells needs the GM's eye."""

    kind: Literal["unclear", "illegal", "model", "overruled"]
    told: list[Order] = []
    refusal: str | None = None  # its code
    details: Record = {}


class Use(Model):
    """This round's use of a thing or a named move. The rules do not see it among the orders."""

    orders: list[Order]  # one for each target
    first: bool = True  # it comes before the rest of the turn
    played: bool = False


class Character(Model):
    name: str  # unique at the table, and how everything else refers to it
    serial: int = 0  # stands for the name in buttons
    owner: int | None = None  # the player; None for the GM's own, on either side
    handed_over: bool = False  # the GM has changed its player
    first_owner: int | None = None  # and then, whose it was to begin with
    former_names: list[str] = Field(default_factory=list)
    # Its dice are derived from this in place of `name`, so that a rename rolls none anew.
    dice_name: str | None = None
    hp: Annotated[int, Key(-limits.NUMBER)] = 1
    max_hp: Annotated[int, Key(1)] = 1
    side: Annotated[Side, Key()] = "party"
    home_side: Side | None = None  # its own side, while it stands on the other for one fight
    gender: Annotated[Literal["auto", "male", "female", "fixed"], Key(standing=True)] = "auto"
    nicknames: Annotated[list[str], Key(standing=True)] = Field(default_factory=list)
    short: Annotated[str | None, Key(standing=True, check=clean_name, length=limits.SHORT_NAME_LENGTH)] = None
    description: Annotated[str | None, Key(standing=True, length=limits.DESCRIPTION_LENGTH)] = None
    stats: dict[str, int] = Field(default_factory=dict)  # see `engine.stats`
    bag: dict[str, int] = Field(default_factory=dict)  # see `engine.kit.bags.holding`
    loot: Annotated[list[str], Key(check=clean_loot)] = Field(default_factory=list)  # left when it falls
    effects: dict[str, Effect] = Field(default_factory=dict)  # by folded name; see `engine.kit.effects`
    shifted: dict[str, Shifted] = Field(default_factory=dict)  # the numbers that they have changed
    tricks: Annotated[list[str], Key()] = Field(default_factory=list)  # its named moves, from the library
    hidden: Annotated[bool, Key()] = False  # its figures are for the GM alone
    reserve: Annotated[bool, Key()] = False  # stays out of every fight until `/fight` names it
    status: Status = "active"
    level: int = 0
    xp: int = 0
    notes: list[str] = Field(default_factory=list)
    secret_notes: list[str] = Field(default_factory=list)
    in_fight: bool = False
    away: bool = False  # its player is neither awaited nor reminded
    moves: int = 0  # made outside fights, where there is no round to tell an old button by
    left_in: str | None = None  # the round in which the player left the table

    leaving: bool = False  # its player has left in mid-fight, and it goes to the bench as the round closes

    # What posts may refer to
    last_orders: list[Order] = Field(default_factory=list)  # of this fight's last round, as declared
    earlier_orders: list[Order] = Field(default_factory=list)  # where sides take turns: of its other role
    hurt_by: list[str] = Field(default_factory=list)  # who has wounded it in this fight, the latest first
    epithets: list[str] = Field(default_factory=list)  # words by which the GM's posts have described it
    learnt_names: list[str] = Field(default_factory=list)  # words that the table's answers have tied to it

    orders: list[Order] = Field(default_factory=list)  # as written
    use: Use | None = None
    secret: bool = False  # this round's orders and dice came through the private chat
    question: Question | None = None
    choosing: bool = False  # is still adding orders by buttons, and is awaited lest the round close by itself
    exit: str | None = None  # one of `orders.EXITS`, which takes effect as the round closes
    doubt: Doubt | None = None
    unread: list[UnreadPost] = Field(default_factory=list)
    read_by_model: bool = False  # this round's orders are a language model's reading
    nudged: bool = False  # has been told this round that a post was not read

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def is_enemy(self) -> bool:
        """The GM's own foe, whom it pays to beat. A player or an ally on the other side is not."""
        return self.side == "enemy" and self.owner is None and self.home_side is None

    @property
    def lent(self) -> bool:
        """Its player has it from the GM, as a companion or as a substitute."""
        return self.handed_over and self.owner not in (None, self.first_owner)

    @property
    def stun(self) -> Effect | None:
        """The effect that costs it this round's turn."""
        stuns = (effect for effect in self.effects.values() if effect.skip and not effect.pending)
        return next(stuns, None) if self.in_fight and self.active else None

    @property
    def declared(self) -> list[Order]:
        """The orders with the use among them."""
        return self.with_use(self.orders)

    def with_use(self, orders: list[Order]) -> list[Order]:
        if self.use is None:
            return orders
        others = [order for order in orders if order.action != PASS]
        return [*self.use.orders, *others] if self.use.first else [*others, *self.use.orders]

    @property
    def label(self) -> str:
        """For cards and buttons."""
        return self.short or self.name

    @property
    def aliases(self) -> tuple[str, ...]:
        """What else posts and commands may call it."""
        return (*self.nicknames, self.short) if self.short else tuple(self.nicknames)

    def forget_round(self) -> None:
        """A system that keeps more for one round extends this."""
        self.orders, self.secret, self.question, self.choosing = [], False, None, False
        self.use, self.exit, self.doubt, self.unread, self.nudged = None, None, None, [], False
        self.read_by_model = False

    def return_to_side(self) -> None:
        self.side, self.home_side = self.home_side or self.side, None

    def leave_fight(self) -> None:
        """A system that keeps more for one fight extends this."""
        self.forget_round()
        self.in_fight, self.last_orders, self.earlier_orders, self.hurt_by = False, [], [], []
        self.return_to_side()
        if self.status in OUT_OF_FIGHT:
            self.status = "active"


class Member(Model):
    name: str
    username: str | None = None
    private: bool = False  # has opened a private chat, so the bot can write there
    rolls: dict[str, str] = Field(default_factory=dict)  # formulas saved under names, as typed


class Fight(Model):
    id: int
    round: int = 1
    after_deadline: bool = False  # the last round was closed by its deadline
    silent_rounds: int = 0
    under_review: bool = False  # a star has shown what is about to happen, and waits for the GM's word
    review_serial: int = 0  # tells this review from an earlier one
    absent_told: list[str] = []  # those out of the fight whom the post under review has act


class Terms(Model):
    """Keys that `/fight` takes. They last for one fight."""


C = TypeVar("C", bound=Character)


class Game(Model, Generic[C]):
    """A subclass narrows `rules` and `terms`, and its own `Key` fields are set by `/set key=value`."""

    system: str
    vault: Vault
    gms: list[int]  # the first is the head GM
    members: dict[int, Member]
    characters: dict[str, C] = Field(default_factory=dict)
    bench: dict[str, C] = Field(default_factory=dict)  # of players who left; the rules never see them
    rules: HouseRules = Field(default_factory=HouseRules)
    terms: Terms = Field(default_factory=Terms)
    clock: Clock = Field(default_factory=Clock)
    fight: Fight | None = None
    last_fight: int = 0
    opened_at: int = 0  # of this round or lull: what was sent before it was meant for an earlier one
    spoils: dict[str, int] = Field(default_factory=dict)  # experience that awaits the GM's word
    bag: Stash = Field(default_factory=Stash)  # the party's store
    piles: dict[str, Pile] = Field(default_factory=dict)  # what the fallen have left, by their serials
    checks: dict[str, AskedCheck] = Field(default_factory=dict)  # by serial, the last few closed ones too
    library: Library = Field(default_factory=dict)
    secret_entries: dict[str, list[str]] = Field(default_factory=dict)  # kind -> names sent in private
    shelved: dict[str, Shelf] = Field(default_factory=dict)  # kinds of entry that are stored apart
    memory: Memory = Field(default_factory=Memory)
    own_words: dict[str, list[str]] = Field(default_factory=dict)
    ended: bool = False

    @property
    def round_key(self) -> str:
        """Names the open round, or the lull after a fight."""
        return f"{self.fight.id}.{self.fight.round}" if self.fight else f"{self.last_fight}.0"

    @property
    def wake_at(self) -> int | None:
        """When the round or a check next needs a look at the clock."""
        clocks = [self.clock, *(check.clock for check in self.checks.values())]
        times = (clock.wake_at for clock in clocks if clock.wake_at)
        return None if self.clock.paused else min(times, default=None)

    @property
    def seated(self) -> list[C]:
        """Everyone with a sheet, the bench included."""
        return [*self.characters.values(), *self.bench.values()]

    @property
    def fighters(self) -> list[C]:
        return [character for character in self.characters.values() if character.in_fight]

    @property
    def players(self) -> list[C]:
        played = (character for character in self.characters.values() if character.owner is not None)
        return [character for character in played if character.status != "dead" and not character.leaving]

    def character(self, name: str) -> C:
        if name not in self.characters:
            raise Refusal("unknown-name", word=name)
        return self.characters[name]

    def characters_of(self, member: int | None) -> list[C]:
        """The living before the dead, and the member's own before those that are lent."""
        own = [sheet for sheet in self.characters.values() if sheet.owner == member and not sheet.leaving]
        return [] if member is None else sorted(own, key=lambda sheet: (sheet.status == "dead", sheet.lent))

    def played_by(self, member: int | None) -> C | None:
        """Whom a member means by «I»."""
        return next(iter(self.characters_of(member)), None)

    def left_by(self, member: int) -> C | None:
        """The character of a player who has left the table."""
        own = (character for character in self.seated if character.owner == member)
        return next(
            (character for character in own if character.leaving or character.name in self.bench), None
        )

    def is_away(self, character: C) -> bool:
        return character.owner is not None and (character.away or character.leaving)

    @model_validator(mode="after")
    def _mark_shelved(self) -> Self:
        for kind, shelf in self.shelved.items():
            self.shelve(kind, shelf)
        return self

    def shelve(self, kind: str, shelf: Shelf) -> None:
        self.shelved[kind], self.library[kind] = shelf, ShelvedEntries()

    def require_library(self) -> None:
        if self.shelved:
            raise LibraryShelved

    def look_up(self, kind: str, name: str) -> tuple[str, dict[str, str]] | None:
        """A library entry's own spelling and its settings."""
        entries = self.library.get(kind, {})
        return next(((known, dict(entries[known])) for known in entries if fold(known) == fold(name)), None)

    def remember(self, kind: str, name: str, settings: dict[str, str]) -> None:
        if known := self.look_up(kind, name):
            name = known[0]
        elif sum(map(len, self.library.values())) >= limits.LIBRARY_ENTRIES:
            raise Refusal("library-full", limit=limits.LIBRARY_ENTRIES)
        self.library.setdefault(kind, {})[name] = settings

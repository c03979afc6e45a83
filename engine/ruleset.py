"""The interface of a rule system. The table calls it; nothing outside its package knows its name."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import ClassVar, Generic

from engine.command import Shortcut, Special
from engine.events import Ending, Event, ExperienceGained, StatusChanged
from engine.game import C, Character, Library
from engine.keys import Settings, Value, apply_settings, keys_of, values_of
from engine.kit.bags.holding import BagRules
from engine.kit.checks.rolls import CheckRoll, roll_d20
from engine.kit.checks.state import CheckCall
from engine.model import Fact, Model, Record, Refusal
from engine.orders import LEAVE_FIGHT, PASS, SURRENDER, Action, Intent, Manner, Offer, Order
from engine.pictures import Picture
from engine.secrecy import HP
from engine.turn import G, Turn


class Ruleset(ABC, Generic[G, C]):
    """Methods that take a `Turn` may change its game, roll, tell and refuse. The others only look."""

    game_type: type[G]
    character_type: type[C]
    # Its own chat commands, by their English names.
    specials: ClassVar[Mapping[str, type[Special]]] = {}
    # What a pack may hold besides enemies and house rules: kind -> a model with a `name` and keys.
    catalogue: ClassVar[Mapping[str, type[Model]]] = {}
    # The kinds of entry that no view and no ordinary move looks at, so that many of them may be stored apart.
    shelvable: ClassVar[tuple[str, ...]] = ("enemy", "hero", "encounter")
    # Sides declare one after another, so the GM's character counts as a declarer like any player.
    takes_turns: ClassVar[bool] = False
    # Without sides, any two who are named may fight as they stand.
    has_sides: ClassVar[bool] = True
    # Players roll before they declare, so the card has a button for it.
    rolls_first: ClassVar[bool] = False
    # A wound can take HP below 0, and healing must then make up for it.
    hp_goes_negative: ClassVar[bool] = False
    # Using a thing or a named move leaves no room for the buttons' other orders.
    use_takes_turn: ClassVar[bool] = True
    bags: ClassVar[BagRules] = BagRules()

    def upgrade(self, game: Record, old_format: int) -> None:
        """Takes this system's own fields from that stored format to the next. See `engine.upgrades`."""

    # Sheets

    @abstractmethod
    def create(self, turn: Turn[G], character: C, given: Collection[str]) -> None:
        """Completes a new sheet. `given` names the keys that are set; `hp` and `max_hp` come together."""

    def changed(self, turn: Turn[G], character: C, keys: Collection[str]) -> None:
        """Follows up `/set`. The table has already moved `status` between active and `fallen_status`."""

    def idle_keys(self, game: G, character: C) -> dict[str, str]:
        """The keys that do nothing on this sheet now, each with why. See `engine.kit.idle_keys`."""
        return {}

    def refigure(self, turn: Turn[G], character: C) -> None:
        """An effect has changed numbers of the sheet, or put them back: works out what follows from them."""

    def table_changed(self, turn: Turn[G], keys: Collection[str]) -> None:
        """Follows up a change to the game's own keys or to the house rules."""

    def fallen_status(self, character: C) -> str:
        """What 0 HP makes of a character: "down" or "dead"."""
        return "down"

    def fall(self, turn: Turn[G], fallen: list[C]) -> None:
        """Wounds have left them no HP: sets their status and tells it. Only `engine.kit.harm` calls it."""
        for character in fallen:
            character.status = "dead" if self.fallen_status(character) == "dead" else "down"
            turn.tell(StatusChanged(name=character.name, status=character.status))

    def rise(self, turn: Turn[G], character: C) -> None:
        """Healing has given HP to one who was down."""
        character.status = "active"
        turn.tell(StatusChanged(name=character.name, status=character.status))

    def give_xp(self, turn: Turn[G], character: C, amount: int) -> None:
        character.xp = max(0, character.xp + amount)
        turn.tell(ExperienceGained(name=character.name, amount=amount, xp=character.xp))

    def advances(self, game: G, character: C) -> list[Shortcut]:
        """What a new level or saved experience may buy. The GM is offered them when it comes."""
        return []

    def before_pack(self, turn: Turn[G], library: Library, rules: Settings) -> None:
        """A pack with these entries and house rules is about to be loaded."""

    def library_changed(self, turn: Turn[G]) -> None:
        """Follows up a pack, before its entries are checked one by one, or the removal of an entry."""

    def check_entry(self, game: G, kind: str, name: str, settings: Settings) -> None:
        """Refuses a library entry that could not be used. `game` already has the rest of its pack."""
        model = self.character_type if kind == "enemy" else self.catalogue[kind]
        apply_settings(model.model_validate({"name": name}), settings)

    # Checks

    def vet_check(self, game: G, characters: list[C], call: CheckCall) -> None:
        """Refuses a `/check` or an `/ask` that the rules do not allow, before anyone rolls."""

    def roll_check(self, turn: Turn[G], character: C, call: CheckCall) -> CheckRoll:
        """One character's roll, which the table then tells. It never refuses: a deadline may make it."""
        return roll_d20(turn, character, call)

    # The fight

    def pick_fighters(self, game: G, named: list[C]) -> list[C]:
        """Who `/fight` takes in. A side of which nobody is named comes whole."""
        free = [
            character
            for character in game.characters.values()
            if character.status != "dead" and not character.in_fight
        ]
        if game.fight:
            return named or free
        named_sides = {character.side for character in named}
        fighters = [*named, *(character for character in free if character.side not in named_sides)]
        if not any(fighter.side == "party" and fighter.active for fighter in fighters):
            raise Refusal("no-party")
        if not any(fighter.side == "enemy" and fighter.active for fighter in fighters):
            raise Refusal("no-enemies")
        return fighters

    def enter_fight(self, turn: Turn[G], newcomers: list[C], *, opening: bool) -> None:
        """They are `in_fight` already: at the fight's opening, as reinforcements, or back from the bench."""

    def open_round(self, turn: Turn[G]) -> None:
        """Runs as each round opens, the first too."""

    def awaited(self, game: G) -> list[C]:
        """Who has yet to declare. The table leaves out those who are away."""
        return [
            fighter
            for fighter in game.fighters
            if fighter.owner is not None and fighter.active and not fighter.orders
        ]

    def ready(self, game: G) -> bool:
        """Asked after each declaration: whether the round closes without waiting for the GM."""
        return False

    @abstractmethod
    def resolve(self, turn: Turn[G]) -> None:
        """Plays the round out, whoever has declared and whoever has gone since. It never refuses."""

    def ending(self, game: G) -> Ending | None:
        """None while the fight goes on."""
        sides = {fighter.side for fighter in game.fighters if fighter.active}
        return None if len(sides) == 2 else sides.pop() if sides else "draw"

    def spoils(self, game: G) -> dict[str, int]:
        """Experience by name, given when the party wins and offered to the GM at `/endfight`."""
        return {}

    def end_fight(self, turn: Turn[G], ending: Ending) -> None:
        """Runs before the fighters leave the fight and its enemies the table."""

    def star_between_fights(self, turn: Turn[G], *, insisted: bool) -> None:
        """The GM's star, or `/next` if `insisted`, with no fight on."""

    # Declaring

    @abstractmethod
    def actions(self, game: G, character: C | None) -> Mapping[str, Action]:
        """What the reader should listen for from this character now; for None, all that the system has.

        An action that is heard and refused with a reason serves better than one that is not heard.
        """

    def things(self, game: G, character: C) -> Mapping[str, str]:
        """See `Scene.things`."""
        return {}

    def purposes(self, game: G, character: C) -> Mapping[str, str]:
        """See `Scene.purposes`."""
        return {}

    def budget(self, game: G, character: C) -> int | None:
        """See `Scene.budget`."""
        return None

    def is_foe(self, game: G, character: C, other: C) -> bool:
        return character.side != other.side

    def can_be_aimed_at(self, game: G, character: C, other: C) -> bool:
        """Whether `other` is a likely target for `character`. See `Figure.standing`."""
        present = other.in_fight == character.in_fight and other.status in ("active", "down")
        return present and (other.active or not self.is_foe(game, character, other))

    def roll(self, turn: Turn[G], character: C, manner: Manner) -> None:
        """`/roll`. The table then shows the character's `intent` and offers."""
        raise Refusal("rolls-at-close")

    def locate(self, game: G, character: C, orders: list[Order]) -> tuple[list[Order], list[Event]]:
        """On a map: the orders with a cell for each place that they tell, and what to remark on that."""
        return orders, []

    @abstractmethod
    def declare(self, turn: Turn[G], character: C, orders: list[Order], manner: Manner) -> None:
        """Takes a whole declaration, earlier orders included if it adds to them; its targets exist.

        Stores it in `character.orders`, carries it out at once, asks with `turn.ask`, or refuses.
        """

    def withdraw(self, turn: Turn[G], character: C) -> None:
        character.orders = []

    @abstractmethod
    def offers(self, game: G, character: C) -> list[Offer]:
        """Orders that `declare` will accept after the present ones. Empty when nothing can be added."""

    def beside_use(self, game: G, character: C, others: list[Order]) -> list[Order] | None:
        """What `declare` gets of a turn that uses a thing or a named move. None if both do not fit.

        The table plays the use after `resolve`, unless that has called `engine.kit.effects.using.carry_out`.
        """
        return None if others else []

    def offers_use(self, game: G, character: C) -> bool:
        """Whether a fighter's buttons may add a use to the present orders."""
        return not character.orders

    def own_things(self, game: G) -> Collection[str]:
        """Things in bags that its own rules wield or use up, so that no order `use` takes them."""
        return ()

    def default_move(self, game: G, character: C) -> list[Order]:
        """What an active fighter with no orders is about to do. A target left to chance is None."""
        return [Order(action=PASS)]

    def may_guess(self, game: G, character: C, orders: list[Order]) -> bool:
        """Whether a reading that nobody confirmed may be played.

        It may not displace the rescue of a downed ally, leave the fight or spend a thing.
        """
        return bool(orders) and all(order.action not in (LEAVE_FIGHT, SURRENDER) for order in orders)

    def shortcuts(self, game: G) -> list[Shortcut]:
        return []

    # What is shown. The views ask nothing of a hidden sheet, and drop what `engine.secrecy` marks.
    # `full` is false for a viewer from whom a sheet that is not hidden `conceals` something.

    def intent(self, game: G, character: C) -> Intent:
        return Intent(orders=character.orders)

    def conceals(self, game: G, character: C) -> bool:
        """Whether some of its figures are for the GM alone."""
        return character.hidden

    def shows_hp(self, game: G, character: C) -> bool:
        return not self.conceals(game, character)

    def reveals(self, game: G, character: C, secret: str) -> bool:
        """Whether the table knows this much of it. `secret` is what a mark of `engine.secrecy` names."""
        return self.shows_hp(game, character) if secret == HP else not self.conceals(game, character)

    def headlines(self, game: G, *, full: bool) -> list[Fact]:
        """Lines at the top of the card, in a fight or between fights."""
        return []

    def badges(self, game: G, character: C, *, full: bool) -> list[Fact]:
        """A few characters each, after the HP bar."""
        return []

    def full_stores(self, game: G, character: C) -> Mapping[str, int]:
        """What «макс» sets each key to that is spent and comes back, other than HP."""
        return {}

    def figures(self, character: C) -> list[Value]:
        """The figures that confirm a new sheet."""
        common = keys_of(Character)
        own = [figure for figure in values_of(character) if figure.key not in common and figure.value]
        return [Value(key="hp", value=character.hp), *own]

    @abstractmethod
    def sheet(self, game: G, character: C, *, full: bool) -> list[Fact]:
        """The lines of `/sheet` between the HP bar and the notes."""

    def picture(self, game: G) -> Picture | None:
        return None

    def state(self, game: G) -> Record:
        """Its own top-level fields in the rehearsal's `~ state`."""
        return {}

    def character_state(self, game: G, character: C) -> Record:
        """Fields of a character there, besides its keys and the common ones."""
        return {}

"""What a character means to do, in one shape for every system."""

from dataclasses import dataclass
from typing import Literal

from engine.model import Fact

PASS = "pass"
EVERYONE = "*"
# The table's own actions, which the GM gives to the GM's characters in any system.
LEAVE_FIGHT, SURRENDER = "leave_fight", "surrender"
EXITS = (LEAVE_FIGHT, SURRENDER)
# The table's too: a thing from the bag or a named move, which `Order.using` names.
USE = "use"
MOST_READINGS = 4

# How a declaration was given. Prose may have been misread; the others say just what they mean.
Manner = Literal["prose", "command", "button"]


class Order(Fact):
    """Worded by the locale message `order-<action>`."""

    action: str
    target: str | None = None  # a character's name, or EVERYONE
    count: int | None = None  # successes or repeats, if a number was given
    rest: bool = False  # "all" or "the rest" in place of a number
    cell: str | None = None  # in Latin capitals: "B3"
    using: str | None = None  # the name of a weapon, spell, ability or manoeuvre
    text: str | None = None  # a deed or a named move, as typed
    post: int = 0  # the post that gave it, so that an edit replaces only its own orders


@dataclass(frozen=True)
class Action:
    """The grammar of one action, for the post reader. Its words are in the system's vocabulary."""

    aim: Literal["none", "foe", "friend", "anyone"] = "none"
    # With no target named: ask (unless just one fits), take the author, or leave it to the rules.
    unaimed: Literal["ask", "self", "allow"] = "ask"
    counted: bool = False
    takes_cell: bool = False  # a cell may stand in place of the target
    free_text: bool = False  # takes the words that no other action explains
    # For an action that no vocabulary lists, such as a pack's: the common verbs that it takes, and its words.
    verbs: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    may_take: tuple[
        str, ...
    ] = ()  # common verbs that may mean it, to judge by what it does; the player is asked
    peaceful: bool = False  # prose may declare it out of combat

    @property
    def by_own_words(self) -> bool:
        """Only a pack's words declare it, so nothing is known of what its verb takes."""
        return bool(self.words) and not self.verbs


@dataclass(frozen=True)
class Offer:
    """A button: an order that the rules will accept on top of the character's present ones."""

    order: Order
    note: Fact | None = None  # its cost or chance, in a few characters
    then: tuple[Order, ...] = ()  # given by the same press
    whole_turn: bool = False  # it does in one press what the other offers do step by step

    @property
    def orders(self) -> list[Order]:
        return [self.order, *self.then]


class Question(Fact):
    """An unclear declaration, worded by `question-<reason>`. Each option is a whole list of orders.

    The likeliest option comes first.
    """

    reason: str
    options: list[list[Order]]
    word: str = ""  # the word or name in doubt
    doubts_move: bool = False  # the post may be no move at all, so nothing is played if nobody answers
    serial: int = 0  # tells its buttons from those of an earlier question
    secret: bool = False  # it was asked in the private chat
    # That of an earlier post, which comes back if this one's post proves to be no move.
    displaced: "Question | None" = None

    @property
    def post(self) -> int:
        return max((order.post for option in self.options for order in option), default=0)

    def own_orders(self, option: int) -> list[Order]:
        """What sets this option apart from the others."""
        return [self.options[option][place] for place in self._own_places(option)]

    def target_in_doubt(self, option: int) -> str | None:
        targets = {order.target for order in self.own_orders(option)} - {None}
        return targets.pop() if len(targets) == 1 else None

    def retargeted(self, option: int, target: str) -> list[Order]:
        in_doubt = self._own_places(option)
        return [
            order.model_copy(update={"target": target}) if order.target and place in in_doubt else order
            for place, order in enumerate(self.options[option])
        ]

    def _own_places(self, option: int) -> list[int]:
        orders = self.options[option]
        own = [
            place
            for place, order in enumerate(orders)
            if any(other.count(order) <= orders[:place].count(order) for other in self.options)
        ]
        return own or list(range(len(orders)))


class Intent(Fact):
    """A character's dice and orders as they stand, with the counts that the rules give them."""

    dice: Fact | None = None
    orders: list[Order]
    note: Fact | None = None  # what is left to spend, say

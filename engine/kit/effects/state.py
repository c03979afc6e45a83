"""What is stored of an effect, and the keys that describe one."""

from typing import Annotated

from pydantic import Field

from engine import limits
from engine.formulas.parser import parse
from engine.keys import Key, number
from engine.model import Model, Refusal

MOST_EFFECTS = 10  # on one character
MOST_ROUNDS = 999


def clean_amount(text: str) -> str:
    """A number or dice, with no names in them."""
    if text.lstrip("+-").isdecimal():
        return str(number("amount", text, 1, limits.NUMBER))
    if text.startswith("-"):
        raise Refusal("bad-amount", text=text)
    try:
        parse(text)
    except Refusal as refusal:
        raise Refusal("bad-amount", text=text) from refusal
    return text.removeprefix("+")


def _clean_tick(text: str) -> str:
    """The sign in front covers the whole formula, as in `/set`."""
    return ("-" if text.startswith("-") else "+") + clean_amount(text.removeprefix("-").strip())


class Effect(Model):
    name: str
    rounds: Annotated[int | None, Key(1, MOST_ROUNDS)] = None  # that are left; None: until it is ended
    hp: Annotated[str | None, Key(check=_clean_tick)] = None  # as each round closes: "-2", "+d4"
    skip: Annotated[bool, Key()] = False
    shifts: dict[str, int] = Field(default_factory=dict)  # what it adds to the numbers of the sheet

    by: str | None = None  # who laid it, unless the GM did
    secret: bool = False  # the GM laid it in the private chat
    pending: bool = False  # laid by the round that is closing, so its first round is the next


class Shifted(Model):
    """A number that effects have changed. The sheet holds `own + by`."""

    own: int
    by: int

"""Dice derived from the game's secret, so that a retry, an edit or an undo rolls the same faces."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from engine.model import Model, Refusal

# The epoch of faces that a rehearsal script fixed: no secret stands behind them.
LOADED = -1
_DIGESTS = 2**256


class Vault(Model):
    """What an undo never takes back."""

    secret: str
    epoch: int = 0  # how many secrets came before this one
    serial: int = 0
    undone: dict[str, tuple[int, int]] = {}  # a die's identity -> (face, epoch), for when it is rolled again

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def set_aside(self, rolls: Iterable["Roll"], fight: int | None) -> None:
        """Keeps undone faces for as long as their dice can be asked for again."""
        for roll in rolls:
            if _is_own_scope(roll.scope) or roll.scope.startswith(f"{fight}."):
                self.undone |= {die: (face, roll.epoch) for die, face in roll.dice()}

    def forget_undone(self, scopes: str) -> None:
        """Of a round ("7.2|"), a whole fight ("7.") or a roll of its own ("9|") that is over."""
        self.undone = {die: face for die, face in self.undone.items() if not die.startswith(scopes)}

    def undone_scope(self, who: str, purpose: str) -> str | None:
        """Of the earliest such roll outside a round that was undone and has not been made again."""
        dice = (die.partition("|") for die in self.undone)
        scopes = (scope for scope, _, rest in dice if rest.startswith(f"{who}|{purpose}|"))
        return min(filter(_is_own_scope, scopes), key=int, default=None)


class Roll(Model):
    scope: str  # a fight's round or a turn of its own
    who: str
    purpose: str
    place: int = 0  # of the first die
    sides: int = 6
    faces: list[int]
    epoch: int = 0
    secret: bool = False

    def dice(self) -> Iterator[tuple[str, int]]:
        """Each die's identity and face."""
        for place, face in enumerate(self.faces, self.place):
            yield identity(self.scope, self.who, self.purpose, self.sides, place), face


def identity(scope: str, who: str, purpose: str, sides: int, place: int) -> str:
    return f"{scope}|{who}|{purpose}|{sides}|{place}"


def _is_own_scope(scope: str) -> bool:
    return "." not in scope


def seal(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def derive(secret: str, die: str, sides: int) -> int:
    # Values past the last whole multiple of `sides` would favour low faces.
    fair, key, attempt = _DIGESTS - _DIGESTS % sides, secret.encode(), 0
    while (value := int.from_bytes(hmac.digest(key, f"{die}|{attempt}".encode(), "sha256"))) >= fair:
        attempt += 1
    return value % sides + 1


class Dice:
    """The dice of one command."""

    def __init__(self, loaded: Mapping[str, Sequence[int]]) -> None:
        self.rolls: list[Roll] = []
        self.loaded_used: Counter[str] = Counter()
        self._loaded = loaded
        self._places: Counter[tuple[str, str, str]] = Counter()

    def throw(
        self, vault: Vault, roll: Roll, number: int, *, loadable: bool = True, name: str = ""
    ) -> list[int]:
        """Throws `number` dice as the faceless `roll` describes them, and notes them.

        `name` is the roller's present one, under which a rehearsal may have fixed the faces.
        """
        loaded_for = (name if name in self._loaded else roll.who) if loadable else None
        series = (roll.scope, roll.who, roll.purpose)
        first = self._places[series]
        self._places[series] += number
        dice = [(place, *self._die(vault, roll, place, loaded_for)) for place in range(first, first + number)]
        for epoch, group in groupby(dice, key=lambda die: die[2]):
            places, faces, _ = zip(*group, strict=True)
            self.rolls.append(roll.model_copy(update={"place": places[0], "faces": [*faces], "epoch": epoch}))
        return [face for _, face, _ in dice]

    def _die(self, vault: Vault, roll: Roll, place: int, name: str | None) -> tuple[int, int]:
        die = identity(roll.scope, roll.who, roll.purpose, roll.sides, place)
        if die in vault.undone:
            return vault.undone.pop(die)
        if name is not None and self.loaded_used[name] < len(queue := self._loaded.get(name, ())):
            face = queue[self.loaded_used[name]]
            if not 1 <= face <= roll.sides:
                raise Refusal("impossible-face", name=name, face=face, sides=roll.sides)
            self.loaded_used[name] += 1
            return face, LOADED
        return derive(vault.secret, die, roll.sides), vault.epoch

"""Who may know what. The systems mark what is concealable, and only this module leaves it out.

A field marked `Concealed` is blanked for whoever may not know it. A field marked `Private` names a character,
and keeps its whole fact from them. `Turn.tell` and the views pass everything through here.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from engine.events import Detail, Event
from engine.game import Character, Game
from engine.model import Model, Record

if TYPE_CHECKING:
    from engine.ruleset import Ruleset

M = TypeVar("M", bound=Model)

# What can be secret about a character. A system may name more, and answers for them in `Ruleset.reveals`.
FIGURES, HP, MOVE = "figures", "hp", "move"


@dataclass(frozen=True)
class Concealed:
    """`amount: Annotated[int | None, Concealed("target")]` is a figure of the character in `target`."""

    of: str = "actor"
    secret: str = FIGURES


@dataclass(frozen=True)
class Private:
    """`actor: Annotated[str, Private(MOVE)]`. On a list of names it parts the open ones from the rest."""

    secret: str = FIGURES
    fewest: int = 1  # open names that are worth a line in a view


@dataclass(frozen=True)
class Viewer:
    """By default the whole table. A GM or a player sees more only in the private chat."""

    gm: bool = False
    character: str | None = None
    others: tuple[str, ...] = ()  # the same player's other characters, and the former names of them all

    def hears(self, audience: list[str] | None) -> bool:
        return audience is None or self.gm or any(name in audience for name in (self.character, *self.others))

    def knows(self, character: Character) -> bool:
        return self.gm or character.name in (self.character, *self.others)


TABLE = Viewer()


@dataclass(frozen=True)
class Secrets:
    """One game's secrets, as its rule system defines them."""

    game: Game[Any]
    ruleset: "Ruleset[Any, Any]"

    def shows(self, character: Character, viewer: Viewer = TABLE, secret: str = FIGURES) -> bool:
        if viewer.knows(character):
            return True
        return not character.secret if secret == MOVE else self.ruleset.reveals(self.game, character, secret)

    def for_viewer(self, facts: Iterable[M], viewer: Viewer = TABLE) -> list[M]:
        """The lines of a view, less what this viewer may not know."""
        kept = (self._open_part(fact, viewer) for fact in facts)
        return [self._blanked(fact, [viewer]) for fact in kept if fact is not None]

    def addressed(self, event: Event) -> list[Event]:
        """The event as it may be told: to whom, and with what left out. One that names several may split."""
        parts = [event] if event.always_public else self._split(event)
        return [self._blanked(part, self._hearers(part.audience)) for part in parts]

    def _split(self, event: Event) -> list[Event]:
        for field, mark in _private_fields(type(event)):
            names = getattr(event, field, [])
            withheld = self._withheld(names, self._hearers(event.audience), mark.secret)
            if not withheld:
                continue
            # A move is known to its player too. Figures are for the GM alone.
            groups = [([name], [name]) for name in withheld] if mark.secret == MOVE else [(withheld, [])]
            if isinstance(names, str):
                event.audience = groups[0][1]
                break
            open_names = [name for name in names if name not in withheld]
            parts: list[tuple[list[str], list[str] | None]] = [(open_names, event.audience), *groups]
            return [event.model_copy(update={field: part, "audience": to}) for part, to in parts if part]
        return [event]

    def _open_part(self, fact: M, viewer: Viewer) -> M | None:
        for field, mark in _private_fields(type(fact)):
            names = getattr(fact, field, [])
            withheld = self._withheld(names, [viewer], mark.secret)
            open_names = [name for name in _listed(names) if name not in withheld]
            if len(open_names) < mark.fewest:
                return None
            if withheld:
                fact = fact.model_copy(update={field: open_names})
        return fact

    def _blanked(self, fact: M, viewers: list[Viewer]) -> M:
        blanks = {
            field: _blank(getattr(fact, field))
            for field, mark in _marked(type(fact), Concealed)
            if self._withheld(getattr(fact, mark.of), viewers, mark.secret)
        }
        return fact.model_copy(update=blanks) if blanks else fact

    def _withheld(self, names: str | list[str] | None, viewers: list[Viewer], secret: str) -> list[str]:
        """Those of the named whose secret some of these viewers may not know."""
        owners = filter(None, map(self.game.characters.get, _listed(names)))
        return [own.name for own in owners if not all(self.shows(own, viewer, secret) for viewer in viewers)]

    def _hearers(self, audience: list[str] | None) -> list[Viewer]:
        """Besides the GMs, who know everything."""
        if audience is None:
            return [TABLE]
        told = (self.game.characters.get(name) for name in audience)
        return [Viewer(character=own.name) for own in told if own and own.owner not in (None, *self.game.gms)]


def redacted(owner: Character, **figures: object) -> Record:
    """A character's figures for the details of a refusal, which anyone may read."""
    return {name: _blank(value) if owner.hidden else value for name, value in figures.items()}


def may_be_hurt(character: Character) -> bool:
    """As far as the table knows. To refuse healing would tell it that hidden HP are whole."""
    return character.hidden or character.hp < character.max_hp


def is_seen_hurt(character: Character) -> bool:
    return not character.hidden and character.hp < character.max_hp


def is_in_sight(character: Character) -> bool:
    """A hidden enemy is not even named until it enters a fight."""
    return character.in_fight or character.owner is not None or not character.hidden


def _blank(value: object) -> object:
    return [] if isinstance(value, list) else False if isinstance(value, bool) else None


def _listed(names: str | list[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else names or []


def _private_fields(model: type[Model]) -> Iterator[tuple[str, Private]]:
    yield from _marked(model, Private)
    if issubclass(model, Detail):
        yield from (("actor", Private()), ("target", Private()), ("actor", Private(MOVE)))


@cache
def _marked(model: type[Model], kind: type) -> list[tuple[str, Any]]:
    marks = ((name, mark) for name, field in model.model_fields.items() for mark in field.metadata)
    return [(name, mark) for name, mark in marks if isinstance(mark, kind)]

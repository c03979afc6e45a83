"""All that the post reader needs to know about a table, with nothing of any one system."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.orders import Action


@dataclass(frozen=True)
class Figure:
    name: str
    foe: bool = False  # as the author sees it
    standing: bool = True  # False for the fallen and those outside the author's fight: never the default
    played: bool = False  # has a player
    nicknames: tuple[str, ...] = ()
    username: str | None = None  # of the player, without the @


@dataclass(frozen=True)
class Scene:
    author: str
    figures: tuple[Figure, ...]  # the author among them
    actions: Mapping[str, Action]
    # Names that `Order.using` can take, each with the action it means when no verb says otherwise.
    things: Mapping[str, str] = field(default_factory=dict)
    # Successes to spend, once the dice are known.
    budget: int | None = None
    # Out of combat a misreading costs more, so prose must heal, spend or ask for a roll outright.
    fighting: bool = True
    # The table's own words: action -> words.
    own_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # House rules: what `// text` and bold text are, and whether prose is read at all.
    slashes: str = "mechanics"  # or "ooc"
    bold: str = "plain"  # or "speech", "mechanics"
    prose: bool = True

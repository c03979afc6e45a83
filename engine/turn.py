"""One command at work: the copy of the game it changes, its dice, and what it has to tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from engine.dice import Dice, Roll
from engine.events import Asked, Event
from engine.game import Character, Game
from engine.model import Record, Refusal
from engine.orders import MOST_READINGS, Order, Question
from engine.secrecy import Secrets

if TYPE_CHECKING:
    from engine.ruleset import Ruleset

G = TypeVar("G", bound=Game[Any])
T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    """All that a command needs from the outside world."""

    by: int | None  # the member who gave it; None for the bot itself
    now: float
    sent_at: int
    fresh_secret: str  # takes the place of a dice secret that gets revealed
    private: bool = False  # it came through the private chat
    loaded: Mapping[str, Sequence[int]] = field(default_factory=dict)  # faces fixed by a rehearsal


class Turn(Generic[G]):
    def __init__(self, game: G, ruleset: "Ruleset[G, Any]", context: Context) -> None:
        self.game = game
        self.ruleset = ruleset
        self.context = context
        self.events: list[Event] = []
        self.dice = Dice(context.loaded)
        # While this is set, what is told goes to this audience alone.
        self.whisper_to: list[str] | None = None
        # Dice that belong to no round, such as a check in mid-fight, are new every time, unless undone.
        self.off_round = False
        self.before_close: Record | None = None
        self._own_scopes: dict[tuple[str, str], str] = {}

    @property
    def by_gm(self) -> bool:
        return self.context.by in self.game.gms

    @property
    def secrets(self) -> Secrets:
        return Secrets(self.game, self.ruleset)

    def may_show(self, character: Character) -> bool:
        """Whether the answer to this command may state the character's figures."""
        return self.context.private or self.secrets.shows(character)

    def actor(self, name: str | None = None) -> Any:
        """The sender's character, or the named one, which must be theirs unless they are a GM."""
        own = self.game.played_by(self.context.by)
        if name is None:
            if own is None:
                raise Refusal("no-character", gm=self.by_gm)
            return own
        character = self.game.character(name)
        if not self.by_gm and character not in self.game.characters_of(self.context.by):
            raise Refusal("not-yours", name=name)
        return character

    def tell(self, event: Event) -> None:
        if event.audience is None and not event.always_public:
            event.audience = self.whisper_to
        self.events += self.secrets.addressed(event)

    def ask(self, character: Character, reason: str, options: list[list[Order]], word: str = "") -> None:
        """Puts a question in place of recording a declaration. An empty option stands for the bare roll."""
        serial = self.game.vault.next_serial()
        character.question = Question(
            reason=reason,
            options=options[:MOST_READINGS],
            word=word,
            serial=serial,
            secret=self.whisper_to is not None,
        )
        self.tell(Asked(actor=character.name, question=character.question))

    def roll(self, who: str, purpose: str, number: int, sides: int = 6) -> list[int]:
        """In a fight, any command of one round gets the same faces for the same `who` and `purpose`."""
        return self.dice.throw(self.game.vault, self._blank_roll(who, purpose, sides), number, name=who)

    def die(self, who: str, purpose: str, sides: int) -> int:
        return self.roll(who, purpose, 1, sides)[0]

    def pick(self, who: str, purpose: str, options: Sequence[T]) -> T:
        """A random choice. It takes none of a script's fixed dice."""
        if len(options) == 1:
            return options[0]
        roll = self._blank_roll(who, f"pick:{purpose}", len(options))
        return options[self.dice.throw(self.game.vault, roll, 1, loadable=False)[0] - 1]

    def restart_clock(self) -> None:
        """Gives the open round its full length again, as when the move passes to the other side."""
        self.game.clock.run(self.game.clock.length, self.context.now, self.game.rules)

    def finish(self) -> None:
        """A roll made again with fewer or other dice leaves nothing for a third time."""
        for scope in self._own_scopes.values():
            self.game.vault.forget_undone(f"{scope}|")

    def _blank_roll(self, who: str, purpose: str, sides: int) -> Roll:
        character = self.game.characters.get(who)
        who = (character and character.dice_name) or who
        if self.game.fight and character and character.in_fight and not self.off_round:
            scope = self.game.round_key
        else:
            scope = self._own_scope(who, purpose)
        secret = self.whisper_to is not None or bool(
            character and (character.secret or self.ruleset.conceals(self.game, character))
        )
        return Roll(scope=scope, who=who, purpose=purpose, sides=sides, faces=[], secret=secret)

    def _own_scope(self, who: str, purpose: str) -> str:
        vault = self.game.vault
        if (who, purpose) not in self._own_scopes:
            self._own_scopes[who, purpose] = vault.undone_scope(who, purpose) or str(vault.next_serial())
        return self._own_scopes[who, purpose]

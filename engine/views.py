"""A game as one viewer may see it. Renderers get these, never the game's hidden parts."""

from dataclasses import dataclass
from typing import Any

from engine.events import Standing
from engine.game import Character, Game
from engine.keys import values_of
from engine.model import Fact, Record
from engine.orders import Intent, Offer
from engine.rulesets import ruleset_of
from engine.scene import Figure, Scene


@dataclass(frozen=True)
class Viewer:
    """By default the whole table. A GM or a player sees more only in the private chat."""

    gm: bool = False
    character: str | None = None

    def hears(self, audience: list[str] | None) -> bool:
        return audience is None or self.gm or self.character in audience

    def knows(self, character: Character) -> bool:
        return self.gm or self.character == character.name


TABLE = Viewer()


def viewer_of(game: Game[Any], member: int) -> Viewer:
    character = game.played_by(member)
    return Viewer(gm=member in game.gms, character=character.name if character else None)


@dataclass(frozen=True)
class Row:
    standing: Standing
    intent: Intent | None  # None if it is kept from this viewer
    secret: bool
    away: bool
    asked: bool


@dataclass(frozen=True)
class Card:
    round: int | None
    headlines: list[Fact]
    rows: list[Row]
    bystanders: list[str]
    awaited: list[str]
    deadline: int | None
    paused: bool


class SheetHidden(Fact):
    pass


@dataclass(frozen=True)
class Sheet:
    standing: Standing
    lines: list[Fact]
    notes: list[str]


def awaited(game: Game[Any]) -> list[Character]:
    waiting = ruleset_of(game.system).awaited(game) if game.fight else []
    waiting += [each for each in game.fighters if each.choosing and each.orders and each not in waiting]
    return [each for each in waiting if not game.is_away(each)]


def standing(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Standing:
    ruleset = ruleset_of(game.system)
    full = viewer.knows(character) or not ruleset.conceals(game, character)
    shown = full or ruleset.shows_hp(game, character)
    return Standing(
        name=character.name,
        side=character.side,
        status=character.status,
        hp=character.hp if shown else None,
        max_hp=character.max_hp if shown else None,
        badges=ruleset.badges(game, character, full=full) if full or not character.hidden else [],
    )


def visible(game: Game[Any], viewer: Viewer = TABLE) -> list[Character]:
    """A hidden enemy is not even named until it enters a fight."""
    return [
        each
        for each in game.characters.values()
        if viewer.gm or each.in_fight or each.owner is not None or not each.hidden
    ]


def card(game: Game[Any], viewer: Viewer = TABLE) -> Card:
    ruleset = ruleset_of(game.system)
    shown = game.fighters if game.fight else [each for each in visible(game, viewer) if each.status != "dead"]
    return Card(
        round=game.fight.round if game.fight else None,
        headlines=ruleset.headlines(game, full=viewer.gm),
        rows=[
            Row(
                standing=standing(game, each, viewer),
                intent=intent(game, each, viewer),
                secret=each.secret,
                away=game.is_away(each),
                asked=each.question is not None,
            )
            for each in sorted(shown, key=lambda each: each.side != "party")
        ],
        bystanders=[each.name for each in game.players if game.fight and not each.in_fight],
        awaited=[each.name for each in awaited(game)],
        deadline=game.clock.deadline,
        paused=game.clock.paused,
    )


def intent(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Intent | None:
    if character.secret and not viewer.knows(character):
        return None
    return ruleset_of(game.system).intent(game, character)


def sheet(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Sheet:
    ruleset = ruleset_of(game.system)
    full = viewer.knows(character) or not ruleset.conceals(game, character)
    return Sheet(
        standing=standing(game, character, viewer),
        lines=ruleset.sheet(game, character, full=full) if full or not character.hidden else [SheetHidden()],
        notes=[*character.notes, *(character.secret_notes if viewer.gm else [])],
    )


def offers(game: Game[Any], character: Character, *, afresh: bool = False) -> list[Offer]:
    """What may be added to the character's orders or, `afresh`, begin new ones in their place."""
    if afresh and character.orders:
        character = character.model_copy(update={"orders": []})
        game = game.model_copy(update={"characters": game.characters | {character.name: character}})
    return ruleset_of(game.system).offers(game, character) if character.status != "dead" else []


def scene(game: Game[Any], author: Character, viewer: Viewer = TABLE) -> Scene:
    ruleset = ruleset_of(game.system)
    known = visible(game, viewer)
    return Scene(
        author=author.name,
        figures=tuple(
            Figure(
                name=each.name,
                foe=ruleset.is_foe(game, author, each),
                standing=ruleset.can_be_aimed_at(game, author, each),
                played=each.owner is not None,
                nicknames=tuple(each.nicknames),
                username=game.members[each.owner].username if each.owner is not None else None,
            )
            for each in (known if any(each is author for each in known) else [*known, author])
        ),
        actions=ruleset.actions(game, author),
        things=ruleset.things(game, author),
        budget=ruleset.budget(game, author),
        fighting=author.in_fight,
        own_words={action: tuple(words) for action, words in game.own_words.items()},
        slashes=game.rules.slashes,
        bold=game.rules.bold,
        prose=game.rules.prose,
    )


def state(game: Game[Any]) -> Record:
    """Everything, hidden or not: for the rehearsal's `~ state` and `~ expect` alone."""
    ruleset = ruleset_of(game.system)
    return {
        "system": game.system,
        "fight": game.fight is not None,
        "round": game.fight.round if game.fight else 0,
        "paused": game.clock.paused,
        "deadline": game.clock.deadline,
        "awaited": [each.name for each in awaited(game)],
        "rules": {each.key: each.value for each in values_of(game.rules)},
        "doomsday": 0,
        **ruleset.state(game),
        "characters": {
            character.name: {
                **{each.key: each.value for each in values_of(character)},
                **character.model_dump(include={"status", "level", "xp", "notes", "in_fight"}),
                "asked": character.question is not None,
                "orders": [
                    {"action": order.action, "target": order.target, "count": order.count}
                    | order.model_dump(include={"cell", "using", "text"}, exclude_none=True)
                    for order in ruleset.intent(game, character).orders
                ],
                **ruleset.character_state(game, character),
            }
            for character in game.characters.values()
        },
    }

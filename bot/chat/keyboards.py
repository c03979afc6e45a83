"""Buttons. Each carries its game and round, so an old one can never act on a new round."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bot.outgoing import Button, Keyboard
from bot.packs.starter import starters
from bot.render import markup
from bot.render.texts import Texts
from bot.store.tables import Table
from engine import renaming, views
from engine.game import Character, Game
from engine.model import Fact
from engine.orders import EXITS, Offer
from engine.rulesets import ruleset_of
from engine.views.bags import bags_in_use
from engine.views.review import Review

_LABEL_LENGTH = 60
# Two labels share a row of a phone's screen up to this length each.
_SHORT_LABEL = 19
_FLAT_MENU = 10
_FLAT_TURNS = 3
_WHOLE_TURNS = "turns"
_MOST_BUTTONS = 60
AFRESH, ADDING = "n", "a"


class Tap(NamedTuple):
    """A button's data. Names would not fit in its 64 bytes, so it holds serials and digests."""

    verb: str
    game: str = ""
    stamp: str = ""
    serial: str = ""
    argument: str = ""

    @classmethod
    def of(cls, data: str) -> "Tap":
        return cls(*data.split(":")[: len(cls._fields)])


def digest(fact: Fact | str) -> str:
    return f"{zlib.crc32((fact if isinstance(fact, str) else repr(fact.record())).encode()):x}"


def offer_digest(offer: Offer) -> str:
    return _digest_of_all(offer.orders)


def _digest_of_all(facts: Sequence[Fact]) -> str:
    return digest("".join(repr(fact.record()) for fact in facts))


def is_digest_of(game: Game[Any], pressed: str, *facts: Fact) -> bool:
    """A button outlives a rename."""
    return any(_digest_of_all(wording) == pressed for wording in renaming.wordings(game, facts))


def stamp_of(game: Game[Any], character: Character | None) -> str:
    return f"m{character.moves}" if character and not character.in_fight else game.round_key


def rows(buttons: Iterable[Button]) -> Keyboard:
    keyboard: Keyboard = []
    for button in buttons:
        last = keyboard[-1] if keyboard else []
        if len(last) == 1 and max(len(last[0].label), len(button.label)) <= _SHORT_LABEL:
            last.append(button)
        else:
            keyboard.append([button])
    return keyboard


class Keyboards:
    def __init__(self, table: Table, texts: Texts) -> None:
        self._table, self._game, self._texts = table, table.game, texts.briefly()
        self._ruleset = ruleset_of(table.game.system)

    def button(self, label: str, verb: str, character: Character | None = None, argument: str = "") -> Button:
        """`label` is markup."""
        serial = str(character.serial) if character else ""
        tap = Tap(verb, self._table.id, stamp_of(self._game, character), serial, argument)
        text = markup.shorten(" ".join(markup.plain(label).split()), _LABEL_LENGTH)
        return Button(label=text[:1].upper() + text[1:], data=":".join(tap))

    def named(self, verb: str, character: Character | None = None, argument: str = "") -> Button:
        return self.button(self._texts.say(f"button-{verb}"), verb, character, argument)

    def card(self) -> Keyboard:
        players = [*([self.named("roll")] if self._ruleset.rolls_first else []), self.named("act")]
        if any(player.last_orders for player in self._game.players):
            players.append(self.named("repeat"))
        if not self._game.fight and bags_in_use(self._game):
            players.append(self.named("bag"))
        shortcuts = [
            self.button(self._texts.fact(shortcut.label), "shortcut", argument=digest(shortcut.command))
            for shortcut in self._ruleset.shortcuts(self._game)[:_MOST_BUTTONS]
        ]
        gm = [[self.named("orders"), self.named("star")]] if self._game.fight else []
        return [*rows(players), *rows(shortcuts), *gm]

    def starters(self) -> Keyboard:
        names = starters(self._game.system, self._texts.language)
        return [[self.button(self._texts.say(f"starter-{name}"), "starter", argument=name)] for name in names]

    def choice_of(self, verb: str, characters: Iterable[Character]) -> Keyboard:
        return rows(self.button(markup.escape(character.label), verb, character) for character in characters)

    def menu(
        self, character: Character, viewer: views.Viewer, mode: str = ADDING, group: str = ""
    ) -> Keyboard:
        """What the character may do. A long list shows its actions first, and then one action's `group`."""
        if not views.shows_offers(character, viewer):
            return []
        offers = views.offers(self._game, character, viewer, afresh=mode == AFRESH)
        steps = [offer for offer in offers if not offer.whole_turn]
        turns = [offer for offer in offers if offer.whole_turn]
        groups: dict[str, list[Offer]] = {}
        for offer in steps:
            groups.setdefault(digest(f"{offer.order.action} {offer.order.using}"), []).append(offer)
        if opened := turns if group == _WHOLE_TURNS else groups.get(group):
            buttons = [self._offer(character, mode, offer) for offer in opened[:_MOST_BUTTONS]]
            return [*rows(buttons), [self.button(self._texts.say("button-back"), "menu", character, mode)]]
        if len(steps) <= _FLAT_MENU:
            buttons = [self._offer(character, mode, offer) for offer in steps]
        else:
            buttons = [self._group(character, mode, *members) for members in groups.items()][:_MOST_BUTTONS]
        if len(turns) <= _FLAT_TURNS:
            buttons += [self._offer(character, mode, offer) for offer in turns]
        else:
            label = self._texts.say("button-whole-turns")
            buttons.insert(0, self.button(label, "menu", character, mode + _WHOLE_TURNS))
        if self._can_roll(character):
            buttons.insert(
                0,
                self.named(
                    "roll", character if character is not self._game.played_by(character.owner) else None
                ),
            )
        if mode == AFRESH or not character.orders:
            buttons += [*self._repeat(character), *self._exits(character)]
        if not character.orders:
            return rows(buttons)
        if mode == AFRESH:
            return [*rows(buttons), [self.named("keep", character), self.named("withdraw", character)]]
        again = self.button(self._texts.say("button-afresh"), "menu", character, AFRESH)
        return [*rows(buttons), [self.named("keep", character), again]] if buttons else self.change(character)

    def change(self, character: Character) -> Keyboard:
        return [[self.named("change", character)]]

    def unread(self, character: Character) -> Keyboard:
        choose = self.button(self._texts.say("button-choose"), "menu", character, AFRESH)
        return [[choose, *self._repeat(character)], [self.named("no-move", character)]]

    def review(self, review: Review) -> Keyboard:
        doubtful_first = sorted(review.moves, key=lambda move: move.doubt is None)[:_MOST_BUTTONS]
        changes = [
            self.button(
                self._texts.say("button-reorder", name=move.actor),
                "reorder",
                self._game.characters[move.actor],
            )
            for move in doubtful_first
        ]
        return [*rows(changes), [self.named("close"), self.named("wait")]]

    def _repeat(self, character: Character) -> list[Button]:
        fresh = character.active and character.last_orders and not character.orders
        return [self.named("repeat", character)] if fresh else []

    def _exits(self, character: Character) -> list[Button]:
        if character.owner is not None or not (character.in_fight and character.active):
            return []
        return [
            self.button(self._texts.say("button-exit", action=action), "exit", character, action)
            for action in EXITS
        ]

    def _can_roll(self, character: Character) -> bool:
        unrolled = self._ruleset.intent(self._game, character).dice is None
        return self._ruleset.rolls_first and unrolled and character.owner is not None and character.active

    def _offer(self, character: Character, mode: str, offer: Offer) -> Button:
        # A phone has no room to name one target twice.
        then = [
            order.model_copy(update={"target": None}) if order.target == offer.order.target else order
            for order in offer.then
        ]
        label = self._texts.say("button-offer", order=[offer.order, *then], note=offer.note)
        return self.button(label, "pick", character, mode + offer_digest(offer))

    def _group(self, character: Character, mode: str, group: str, offers: list[Offer]) -> Button:
        if len(offers) == 1:
            return self._offer(character, mode, offers[0])
        order = offers[0].order
        label = self._texts.say("button-group", action=order.action, using=order.using)
        return self.button(label, "menu", character, mode + group)

"""The GM's book-keeping: enemies, sheets, experience, notes and house rules."""

from typing import Any

from engine import events, limits, rounds, sheets, stats
from engine.command import Command
from engine.commands import companions, renaming
from engine.game import Character, Member
from engine.keys import NO, Settings, apply_settings, keys_of, number, short_text
from engine.model import Refusal, fold
from engine.turn import Turn

# Keys of `/set` that are no field of a sheet.
_NOT_FIGURES = ("name", "player")


def _player_in(settings: Settings) -> int | None:
    player = settings.get("player", NO)
    return None if player == NO else int(player)


class AddEnemy(Command):
    gm_only = True
    can_be_secret = True
    name: str
    settings: dict[str, str] = {}
    number: int = 1
    similar: list[str] = []  # entries of the library that may have been meant
    member: Member | None = None  # whom the key `player` gives by number

    def apply(self, turn: Turn[Any]) -> None:
        game, player = turn.game, _player_in(self.settings)
        settings = {key: value for key, value in self.settings.items() if key != "player"}
        blank, last_serial = turn.ruleset.character_type(name=self.name), game.vault.serial
        if player is not None:
            settings = {"side": "party", **settings}
        sheets.summon(turn, "enemy", blank, settings, self.number)
        for character in [sheet for sheet in game.characters.values() if sheet.serial > last_serial]:
            if player is not None:
                companions.hand_over(turn, character, player, self.member)
                turn.ruleset.changed(turn, character, [])
        if self.similar:
            turn.tell(events.SimilarEntries(entries=self.similar))


class HoldInReserve(Command):
    gm_only = True
    can_be_secret = True
    names: list[str]

    def apply(self, turn: Turn[Any]) -> None:
        sheets.hold_in_reserve(turn, [turn.game.character(name) for name in self.names])
        rounds.end_if_decided(turn)


class SetSheet(Command):
    """With no names it sets keys of the game or the fight or, from a player, their standing orders."""

    can_be_secret = True
    always_a_step = True
    names: list[str] = []
    settings: dict[str, str]
    member: Member | None = None  # whom the key `player` gives by number

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if not turn.by_gm:
            self._set_standing_orders(turn)
        elif self.names:
            self._set_sheets(turn)
        elif any(_is_sheet_key(turn, key) and key not in keys_of(type(game)) for key in self.settings):
            raise Refusal("whose-sheet")
        else:
            turn.whisper_to = None
            terms = {key: value for key, value in self.settings.items() if key in keys_of(type(game.terms))}
            if terms and game.fight is None:
                raise Refusal("terms-need-fight", key=next(iter(terms)))
            others = {key: value for key, value in self.settings.items() if key not in terms}
            changes = apply_settings(game, others, signed_changes=True) + apply_settings(game.terms, terms)
            turn.tell(events.TableChanged(changes=changes))
            turn.ruleset.table_changed(turn, self.settings)

    def _set_sheets(self, turn: Turn[Any]) -> None:
        game = turn.game
        if len(self.names) > 1 and (single := {"name", "short"} & {*self.settings}):
            raise Refusal("one-name-at-a-time", key=min(single))
        changes_hands = "player" in self.settings
        figures = {key: value for key, value in self.settings.items() if key not in _NOT_FIGURES}
        named: list[Character] = [
            game.bench[name] if changes_hands and name in game.bench else game.character(name)
            for name in self.names
        ]
        for character in named:
            if changes_hands:
                companions.hand_over(turn, character, _player_in(self.settings), self.member)
            if figures:
                sheets.change(turn, character, figures)
            elif changes_hands:
                turn.ruleset.changed(turn, character, [])
        if withdrawn := [character for character in named if character.reserve and character.in_fight]:
            sheets.hold_in_reserve(turn, withdrawn)
        name = named[0].name
        if "name" in self.settings:
            name = renaming.rename(turn, named[0], self.settings["name"])
        if not rounds.end_if_decided(turn) and changes_hands:
            companions.call_new_players(turn, [name, *self.names[1:]])

    def _set_standing_orders(self, turn: Turn[Any]) -> None:
        own = [character.name for character in turn.game.characters_of(turn.context.by)]
        standing = [key for key, mark in keys_of(turn.ruleset.character_type).items() if mark.standing]
        if not own or {*self.names} - {*own} or {*self.settings} - {*standing}:
            raise Refusal("gm-sets-sheets", keys=standing)
        for name in self.names or own[:1]:
            sheets.change(turn, turn.game.character(name), self.settings)


def _is_sheet_key(turn: Turn[Any], key: str) -> bool:
    return key in (*keys_of(turn.ruleset.character_type), *_NOT_FIGURES) or bool(stats.named(turn.game, key))


class GiveXp(Command):
    gm_only = True
    always_a_step = True
    names: list[str] = []
    amount: int
    others: dict[str, int] = {}  # who get amounts of their own

    def apply(self, turn: Turn[Any]) -> None:
        names = self.names or [player.name for player in turn.game.players]
        if not names:
            raise Refusal("no-party")
        for name, amount in (dict.fromkeys(names, self.amount) | self.others).items():
            number("xp", str(amount), -limits.EXPERIENCE, limits.EXPERIENCE)
            turn.ruleset.give_xp(turn, turn.game.character(name), amount)


class Note(Command):
    """From the private chat it makes a note that only the GMs see."""

    gm_only = True
    can_be_secret = True
    name: str
    text: str
    add: bool = True
    others: list[str] = []

    def apply(self, turn: Turn[Any]) -> None:
        for name in (self.name, *self.others):
            self._note(turn, turn.game.character(name))

    def _note(self, turn: Turn[Any], character: Character) -> None:
        notes = character.secret_notes if turn.context.private else character.notes
        unclear = Refusal("which-note", name=character.name, text=self.text, notes=notes)
        text = change_notes(notes, self.text, add=self.add, unclear=unclear)
        turn.tell(events.NoteChanged(name=character.name, text=text, added=self.add))


def change_notes(notes: list[str], text: str, *, add: bool, unclear: Refusal) -> str:
    """Returns the note in full: a part of it is enough to remove it."""
    short_text(text)
    if add:
        if len(notes) >= limits.LIST_ITEMS:
            raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        notes.append(text)
        return text
    found = [note for note in notes if fold(note) == fold(text)] or [
        note for note in notes if fold(text) in fold(note)
    ]
    if len({*map(fold, found)}) != 1:
        raise unclear
    notes.remove(found[0])
    return found[0]


class SetRules(Command):
    gm_only = True
    always_a_step = True
    settings: dict[str, str]

    def apply(self, turn: Turn[Any]) -> None:
        clock, rules, now = turn.game.clock, turn.game.rules, turn.context.now
        left = clock.remaining(now, rules)
        turn.tell(events.TableChanged(changes=apply_settings(rules, self.settings)))
        if "stats" in self.settings:
            _check_stats(turn)
        if {"quiet", "timezone", "reminder"} & {*self.settings} and turn.game.fight:
            clock.run(None, now, rules)
            clock.carry_on(left, now, rules)
        turn.ruleset.table_changed(turn, self.settings)


def _check_stats(turn: Turn[Any]) -> None:
    names = turn.game.rules.stats
    for stat in names:
        if stat.replace(" ", "_") in keys_of(turn.ruleset.character_type):
            raise Refusal("stat-is-a-key", word=stat)
        if [*map(fold, names)].count(fold(stat)) > 1:
            raise Refusal("stat-twice", word=stat)


class SetWords(Command):
    """The table's own words for an action. An empty list forgets them."""

    gm_only = True
    action: str
    words: list[str]

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if self.action not in turn.ruleset.actions(game, None):
            raise Refusal("unknown-action", word=self.action)
        known = game.own_words.pop(self.action, [])
        words = (
            [*dict.fromkeys([*known, *(fold(short_text(word)) for word in self.words)])] if self.words else []
        )
        if len(words) > limits.LIST_ITEMS:
            raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        if words:
            game.own_words[self.action] = words
        turn.tell(events.WordsChanged(action=self.action, words=words))

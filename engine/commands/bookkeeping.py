"""The GM's book-keeping: enemies, sheets, experience, notes and house rules."""

from typing import Any

from engine import events, limits, rounds, sheets, stats
from engine.command import Command
from engine.keys import apply_settings, keys_of, number, short_text
from engine.model import Refusal, fold
from engine.turn import Turn


class AddEnemy(Command):
    gm_only = True
    can_be_secret = True
    name: str
    settings: dict[str, str] = {}
    number: int = 1
    similar: list[str] = []  # entries of the library that may have been meant

    def apply(self, turn: Turn[Any]) -> None:
        sheets.summon(turn, "enemy", turn.ruleset.character_type(name=self.name), self.settings, self.number)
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

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if not turn.by_gm:
            self._set_standing_orders(turn)
        elif self.names:
            named = [game.character(name) for name in self.names]
            for character in named:
                sheets.change(turn, character, self.settings)
            if withdrawn := [character for character in named if character.reserve and character.in_fight]:
                sheets.hold_in_reserve(turn, withdrawn)
            rounds.end_if_decided(turn)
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

    def _set_standing_orders(self, turn: Turn[Any]) -> None:
        own = turn.game.played_by(turn.context.by)
        standing = [key for key, mark in keys_of(turn.ruleset.character_type).items() if mark.standing]
        if own is None or self.names not in ([], [own.name]) or {*self.settings} - {*standing}:
            raise Refusal("gm-sets-sheets", keys=standing)
        sheets.change(turn, own, self.settings)


def _is_sheet_key(turn: Turn[Any], key: str) -> bool:
    return key in keys_of(turn.ruleset.character_type) or stats.named(turn.game, key) is not None


class GiveXp(Command):
    gm_only = True
    always_a_step = True
    names: list[str] = []
    amount: int

    def apply(self, turn: Turn[Any]) -> None:
        number("xp", str(self.amount), -limits.EXPERIENCE, limits.EXPERIENCE)
        takers = [turn.game.character(name) for name in self.names] or turn.game.players
        if not takers:
            raise Refusal("no-party")
        for character in takers:
            turn.ruleset.give_xp(turn, character, self.amount)


class Note(Command):
    """From the private chat it makes a note that only the GMs see."""

    gm_only = True
    can_be_secret = True
    name: str
    text: str
    add: bool = True

    def apply(self, turn: Turn[Any]) -> None:
        character, text = turn.game.character(self.name), short_text(self.text)
        notes = character.secret_notes if turn.context.private else character.notes
        if self.add:
            if len(notes) >= limits.LIST_ITEMS:
                raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
            notes.append(text)
        else:
            found = [note for note in notes if fold(note) == fold(text)] or [
                *{note for note in notes if fold(text) in fold(note)}
            ]
            if len({*map(fold, found)}) != 1:
                raise Refusal("which-note", name=character.name, text=text, notes=notes)
            notes.remove(text := found[0])
        turn.tell(events.NoteChanged(name=character.name, text=text, added=self.add))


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

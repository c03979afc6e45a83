"""Filling the table's library from a pack, and taking entries out of it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from engine import events, limits, sheets, stats
from engine.command import Command
from engine.commands.bookkeeping import SetRules, SetWords
from engine.formulas import amounts
from engine.game import Game, Library
from engine.keys import NO, YES, apply_settings, keys_of, number
from engine.model import Fact, Model, Record, Refusal, fold
from engine.ruleset import Ruleset
from engine.turn import Turn

ENEMY, RULES, WORDS = "enemy", "rules", "words"


class PackLoaded(events.Event):
    added: int
    changed: int
    same: int
    words: int
    secret: bool


class EntryForgotten(events.Event):
    name: str


class Pack(Fact):
    library: Library = {}
    rules: dict[str, str] = {}
    words: dict[str, list[str]] = {}


class PackRefusal(Refusal):
    """Another refusal, and the place in the pack that caused it."""

    def __init__(self, section: str, name: str, cause: Refusal) -> None:
        super().__init__(cause.code, **cause.details)
        self.section, self.name = section, name


@contextmanager
def located(section: str, name: str = "") -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        raise PackRefusal(section, name, cause) from cause


def kinds_of(ruleset: Ruleset[Any, Any]) -> dict[str, type[Model]]:
    return {ENEMY: ruleset.character_type, **ruleset.catalogue}


def shown_library(game: Game[Any], *, gm: bool) -> Library:
    """All of it for a GM in the private chat; for anyone else, without what is hidden or came in secret."""
    return {
        kind: {
            name: settings
            for name, settings in entries.items()
            if gm or not (settings.get("hidden") == YES or name in game.secret_entries.get(kind, ()))
        }
        for kind, entries in game.library.items()
    }


@contextmanager
def senders_library(turn: Turn[Any]) -> Iterator[None]:
    """Inside it a player finds no secret entry, and is answered as if there were none."""
    whole = turn.game.library
    turn.game.library = whole if turn.by_gm else shown_library(turn.game, gm=False)
    try:
        yield
    finally:
        turn.game.library = whole


def mark_new_entries_secret(before: Game[Any], after: Game[Any]) -> None:
    """Follows any command from the private chat."""
    for kind, entries in after.library.items():
        for name in entries.keys() - before.library.get(kind, {}).keys():
            _mark(after, kind, name, secret=True)


class LoadPack(Command):
    """Adds to the library and replaces namesakes. What the pack leaves out stays as it is."""

    gm_only = True
    can_be_secret = True
    pack: Pack

    def record(self) -> Record:
        return {"kind": self.kind}

    def apply(self, turn: Turn[Any]) -> None:
        game, before = turn.game, turn.game.model_copy(deep=True)
        # House rules go first and are never secret: entries may depend on them, and everyone plays by them.
        self._set_rules(turn)
        entries = [(kind, name) for kind, names in self.pack.library.items() for name in names]
        stored = [(kind, self._store(turn, kind, name)) for kind, name in entries]
        news = [
            (kind, name) for kind, name in stored if game.look_up(kind, name) != before.look_up(kind, name)
        ]
        for kind, name in news:
            with located(kind, name):
                settings = game.library[kind][name]
                if kind == ENEMY:
                    blank = turn.ruleset.character_type(name=name)
                    settings = amounts.at_most(game, blank, settings)
                    stats.apply(game, blank, settings)
                    settings = stats.without(game, settings)
                turn.ruleset.check_entry(game, kind, name, settings)
                _check_hp(name, settings)
        self._set_words(turn)
        added = sum(name not in before.library.get(kind, ()) for kind, name in news)
        loaded = PackLoaded(
            added=added,
            changed=len(news) - added,
            same=len(entries) - len(news),
            words=sum(game.own_words.get(each) != before.own_words.get(each) for each in self.pack.words),
            secret=turn.context.private and bool(news),
            audience=turn.whisper_to,
        )
        turn.events.insert(0, loaded)

    def _store(self, turn: Turn[Any], kind: str, name: str) -> str:
        """Returns the name as the library spells it."""
        game, settings = turn.game, dict(self.pack.library[kind][name])
        with located(kind, name):
            name, known = game.look_up(kind, name) or (sheets.clean_name(name), None)
            if turn.context.private and settings == known:
                return name
            can_hide = "hidden" in keys_of(kinds_of(turn.ruleset)[kind]) and settings.get("side") != "party"
            if turn.context.private and can_hide:
                settings.setdefault("hidden", YES)
            game.remember(kind, name, settings)
        _mark(game, kind, name, secret=turn.context.private)
        return name

    def _set_rules(self, turn: Turn[Any]) -> None:
        with located(RULES):
            changes = apply_settings(turn.game.rules.model_copy(), self.pack.rules)
            if new := {each.key: self.pack.rules[each.key] for each in changes if each.before != each.after}:
                audience, turn.whisper_to = turn.whisper_to, None
                SetRules(settings=new).apply(turn)
                turn.whisper_to = audience

    def _set_words(self, turn: Turn[Any]) -> None:
        told = len(turn.events)
        for action, words in self.pack.words.items():
            with located(WORDS, action):
                turn.game.own_words.pop(action, None)
                SetWords(action=action, words=words).apply(turn)
        del turn.events[told:]


class LoadStarter(Command):
    """A system's own pack, in place of `replaces` as far as the table has neither changed nor used that."""

    undoable = False
    pack: Pack
    replaces: Pack | None = None

    def record(self) -> Record:
        return {"kind": self.kind}

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if self.replaces is None:
            apply_settings(game.rules, self.pack.rules)
            game.own_words |= self.pack.words
        else:
            _drop_untouched(game, self.replaces.library)
        for kind, entries in self.pack.library.items():
            for name, settings in entries.items():
                if game.look_up(kind, name) is None:
                    # A full library is the GM's own work, and no reason to refuse a change of language.
                    with suppress(Refusal):
                        game.remember(kind, name, dict(settings))


class ForgetEntry(Command):
    gm_only = True
    can_be_secret = True
    section: str
    name: str

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if game.library.get(self.section, {}).pop(self.name, None) is None:
            raise Refusal("no-such-entry", word=self.name)
        for kind, entries in game.library.items():
            for name, settings in entries.items():
                if kind != self.section and fold(self.name) in {*_mentions(settings)}:
                    seen = name in shown_library(game, gm=turn.context.private)[kind]
                    raise Refusal("entry-in-use", name=self.name, user=name if seen else None)
        _mark(game, self.section, self.name, secret=False)
        turn.tell(EntryForgotten(name=self.name))


def _check_hp(name: str, settings: dict[str, str]) -> None:
    """A sheet may hold HP that nobody can be called up with."""
    if "hp" in settings:
        hp = number("hp", settings["hp"], 1, limits.NUMBER)
        if hp > int(settings.get("max_hp", hp)):
            raise Refusal("hp-over-max", name=name, hp=hp)


def _mark(game: Game[Any], kind: str, name: str, *, secret: bool) -> None:
    names = {*game.secret_entries.pop(kind, ())} - {name} | ({name} if secret else set())
    if names:
        game.secret_entries[kind] = sorted(names)


def _drop_untouched(game: Game[Any], starter: Library) -> None:
    spare = [
        (kind, name)
        for kind, entries in starter.items()
        for name, settings in entries.items()
        if game.library.get(kind, {}).get(name) == settings
    ]
    dropped = {(kind, name): game.library[kind].pop(name) for kind, name in spare}
    sheets_data = game.model_dump(mode="json", include={"characters", "bench"})
    # What a sheet or a kept entry refers to comes back, and may itself refer to more.
    while True:
        used = {*_mentions([sheets_data, [[*entries.values()] for entries in game.library.values()]])}
        needed = [(kind, name) for kind, name in dropped if fold(name) in used]
        if not needed:
            return
        for kind, name in needed:
            game.library[kind][name] = dropped.pop((kind, name))


def _mentions(data: object) -> Iterator[str]:
    """Every text among these values that could be the name of an entry."""
    if isinstance(data, str) and data not in (YES, NO):
        yield from map(fold, data.split(","))
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _mentions(item)

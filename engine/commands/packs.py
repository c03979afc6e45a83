"""Filling the table's library from a pack, and taking entries out of it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from engine import events, limits, sheets, stats
from engine.command import Command
from engine.commands.bookkeeping import SetRules, SetWords
from engine.commands.pack_faults import PackFault, PackRefusal, Spot, faults_in
from engine.encounters import setting_out
from engine.encounters.entry import ENCOUNTER, Encounter, entries_used
from engine.formulas import amounts
from engine.game import Game, Library
from engine.keys import NO, YES, Settings, apply_settings, keys_of, number
from engine.kit.effects import laying, usables
from engine.kit.effects.state import Effect
from engine.kit.idle_keys import KeyLeftOut
from engine.model import Fact, Model, Record, Refusal, fold
from engine.ruleset import Ruleset
from engine.turn import Turn

ENEMY, HERO, RULES, WORDS = "enemy", "hero", "rules", "words"
# The only key of a flat section's entries, which are written `name = value`.
VALUE = "value"
# The kinds of entry that are characters' sheets.
SHEETS = (ENEMY, HERO)
# No player may give these to `/join`.
GM_KEYS = ("side", "hidden", "reserve")
_TABLES_OWN: dict[str, type[Model]] = {laying.KIND: Effect, **dict.fromkeys(usables.KINDS, usables.Usable)}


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


@contextmanager
def located(section: str, name: str = "") -> Iterator[None]:
    """For a rule system's own checks of a pack: a refusal inside is told with this place's line."""
    try:
        yield
    except Refusal as cause:
        raise PackRefusal(section, name, cause) from cause


def kinds_of(ruleset: Ruleset[Any, Any]) -> dict[str, type[Model]]:
    kinds: dict[str, type[Model]] = dict.fromkeys(SHEETS, ruleset.character_type)
    return {**kinds, **ruleset.catalogue, ENCOUNTER: Encounter, **_TABLES_OWN}


def is_flat(model: type[Model]) -> bool:
    return list(keys_of(model)) == [VALUE]


def shown_library(game: Game[Any], *, gm: bool) -> Library:
    """All of it for a GM in the private chat; for anyone else, without what is hidden or came in secret."""
    return {kind: shown_entries(game, kind, gm=gm) for kind in game.library}


def shown_entries(game: Game[Any], kind: str, *, gm: bool) -> dict[str, dict[str, str]]:
    secret = {*game.secret_entries.get(kind, ())}
    return {
        name: settings
        for name, settings in game.library.get(kind, {}).items()
        if gm or not (settings.get("hidden") == YES or name in secret)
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
        if kind not in after.shelved:
            mark_secret(after, kind, entries.keys() - before.library.get(kind, {}).keys(), secret=True)


class LoadPack(Command):
    """Adds to the library and replaces namesakes. What the pack leaves out stays as it is."""

    gm_only = True
    can_be_secret = True
    pack: Pack
    sound: bool = True  # one that was read with faults is only searched for more, and then refused

    def record(self) -> Record:
        return {"kind": self.kind}

    def apply(self, turn: Turn[Any]) -> None:
        game, words_before = turn.game, dict(turn.game.own_words)
        faults: list[PackFault] = []
        turn.ruleset.before_pack(turn, self.pack.library, self.pack.rules)
        held = sum(map(len, game.library.values()))
        news = [spot for kind in self.pack.library for spot in self._store(turn, kind, faults)]
        added = sum(map(len, game.library.values())) - held
        if added and held + added > limits.LIBRARY_ENTRIES:
            raise Refusal("pack-no-room", limit=limits.LIBRARY_ENTRIES, held=held, added=added)
        # House rules and entries may depend on each other, so no entry is checked until both are in.
        faults += self._set_rules(turn)
        try:
            turn.ruleset.library_changed(turn)
        except PackRefusal as refusal:
            faults += refusal.faults
        for spot, name in news:
            check = partial(_check_entry, turn, spot.section, name)
            settings = game.library[spot.section][name]
            for fault in faults_in(spot, settings, check):
                if fault.cause.code == "key-does-nothing" and settings.pop(fault.spot.key, None):
                    turn.tell(KeyLeftOut(entry=name, key=fault.spot.key, why=str(fault.cause.details["why"])))
                else:
                    faults.append(fault)
        with suppress(PackRefusal):  # rules that are at fault have no actions to give words to
            faults += self._set_words(turn)
        if faults or not self.sound:
            raise PackRefusal.of_all(faults)
        loaded = PackLoaded(
            added=added,
            changed=len(news) - added,
            same=sum(map(len, self.pack.library.values())) - len(news),
            words=sum(game.own_words.get(action) != words_before.get(action) for action in self.pack.words),
            secret=turn.context.private and bool(news),
            audience=turn.whisper_to,
        )
        turn.events.insert(0, loaded)

    def _store(self, turn: Turn[Any], kind: str, faults: list[PackFault]) -> list[tuple[Spot, str]]:
        """Returns the new and the changed entries, each with its name as the library spells it."""
        entries, private = turn.game.library.setdefault(kind, {}), turn.context.private
        known = {fold(name): name for name in entries}
        can_hide = private and kind != HERO and "hidden" in keys_of(kinds_of(turn.ruleset)[kind])
        news, marked = [], []
        for typed, settings in self.pack.library[kind].items():
            try:
                clean = typed if fold(typed) in known else sheets.clean_name(typed)
            except Refusal as cause:
                faults.append(PackFault(Spot(kind, typed), cause))
                continue
            name = known.setdefault(fold(clean), clean)
            if private and settings == entries.get(name):
                continue
            if can_hide and settings.get("side") != "party":
                settings = {**settings, "hidden": settings.get("hidden", YES)}
            if settings != entries.get(name):
                news.append((Spot(kind, typed), name))
            entries[name] = dict(settings)
            marked.append(name)
        mark_secret(turn.game, kind, marked, secret=private)
        return news

    def _set_rules(self, turn: Turn[Any]) -> Iterator[PackFault]:
        """They are never secret, since everyone plays by them."""

        def set_on(turn: Turn[Any], settings: Settings) -> None:
            changes = apply_settings(turn.game.rules.model_copy(), settings)
            if new := {
                change.key: settings[change.key] for change in changes if change.before != change.after
            }:
                audience, turn.whisper_to = turn.whisper_to, None
                with suppress(PackRefusal):  # `library_changed` finds these faults again
                    SetRules(settings=new).apply(turn)
                turn.whisper_to = audience

        def try_out(settings: Settings) -> None:
            set_on(Turn(turn.game.model_copy(deep=True), turn.ruleset, turn.context), settings)

        faults = faults_in(Spot(RULES), self.pack.rules, try_out) if self.pack.rules else []
        yield from faults
        # The sound ones are set even so, lest the entries that need them be blamed too.
        blamed = {fault.spot.key for fault in faults}
        if "" not in blamed:
            set_on(turn, {key: value for key, value in self.pack.rules.items() if key not in blamed})

    def _set_words(self, turn: Turn[Any]) -> Iterator[PackFault]:
        told = len(turn.events)
        known = {fold(action): action for action in turn.ruleset.actions(turn.game, None)}
        for typed, words in self.pack.words.items():
            action = known.get(fold(typed), typed)
            turn.game.own_words.pop(action, None)
            try:
                SetWords(action=action, words=words).apply(turn)
            except Refusal as cause:
                yield PackFault(Spot(WORDS, key=typed), cause)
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
        try:
            turn.ruleset.library_changed(turn)
        except PackRefusal as refusal:
            kind, name, _ = refusal.faults[0].spot
            seen = name in shown_entries(game, kind, gm=turn.context.private)
            raise Refusal("entry-in-use", name=self.name, user=name if seen else None) from refusal
        mark_secret(game, self.section, [self.name], secret=False)
        turn.tell(EntryForgotten(name=self.name))


def _check_entry(turn: Turn[Any], kind: str, name: str, settings: Settings) -> None:
    game = turn.game
    if kind == ENCOUNTER:
        setting_out.check(turn, name, settings)
        return
    if kind == laying.KIND:
        laying.build(game, laying.sheet_types(turn.ruleset), name, settings)
        return
    if kind in usables.KINDS:
        usables.build(game, turn.ruleset, kind, name, settings)
        return
    if settings.get("tricks", NO) != NO:
        usables.known_tricks(
            game, [trick.strip() for trick in settings["tricks"].split(",") if trick.strip()]
        )
    if kind == HERO and (forbidden := [key for key in GM_KEYS if key in settings]):
        raise Refusal("not-for-heroes", key=forbidden[0])
    if kind in SHEETS:
        blank = turn.ruleset.character_type(name=name)
        settings = amounts.at_most(game, blank, settings)
        stats.apply(game, blank, settings)
        settings = stats.without(game, settings)
    turn.ruleset.check_entry(game, ENEMY if kind == HERO else kind, name, settings)
    _check_hp(name, settings)


def _check_hp(name: str, settings: Settings) -> None:
    """A sheet may hold HP that nobody can be called up with."""
    if "hp" in settings:
        hp = number("hp", settings["hp"], 1, limits.NUMBER)
        if hp > int(settings.get("max_hp", hp)):
            raise Refusal("hp-over-max", name=name, hp=hp)


def mark_secret(game: Game[Any], kind: str, names: Collection[str], *, secret: bool) -> None:
    known = {*game.secret_entries.pop(kind, ())}
    if marked := known.union(names) if secret else known.difference(names):
        game.secret_entries[kind] = sorted(marked)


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
    elif isinstance(data, dict) and isinstance(data.get("enemies"), str):
        yield from _mentions([*entries_used(data)])
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _mentions(item)

"""A TOML pack's statements, sorted into its sections. Whether they make sense is the engine's to say."""

from collections.abc import Callable

from bot.packs.actions import action_named
from bot.packs.draft import Draft, Written, as_typed
from bot.packs.syntax import Statement, parse
from engine import limits
from engine.commands.pack_faults import Spot
from engine.commands.packs import RULES, VALUE, WORDS, is_flat, kinds_of
from engine.model import Refusal, fold
from engine.rulesets import ruleset_of


class Sections:
    def __init__(self, draft: Draft, language: str, system: str) -> None:
        self._draft, self._language, self._system = draft, language, system
        kinds = kinds_of(ruleset_of(system))
        # A new kind of entry needs only `kinds_of`. A section of another shape gets a reader here.
        self._readers: dict[str, Callable[[str, Statement], None]] = {
            **{kind: self._figure if is_flat(model) else self._entry for kind, model in kinds.items()},
            RULES: self._rule,
            WORDS: self._own_words,
        }
        self._entries: dict[tuple[str, ...], Spot | None] = {}  # by their headings, as written
        self._refused: set[tuple[str, ...]] = set()  # headings, all under which is passed over

    def read(self, text: str) -> None:
        for statement in parse(text, self._draft.faults):
            path = statement.path
            if not any(path[:length] in self._refused for length in range(1, len(path))):
                try:
                    self._take(statement)
                except Refusal as cause:
                    self._refused.add(path)
                    self._draft.blame(_written(statement), cause)

    def _take(self, statement: Statement) -> None:
        words, title = self._draft.words, statement.path[0]
        section, shown = words.kind(title) or fold(title), title[: limits.NAME_LENGTH]
        if (listed := _is_table_array(statement.value)) or (
            len(statement.path) == 1 and statement.value != {}
        ):
            raise Refusal("pack-outside", word=shown, repeated=listed)
        if section not in self._readers:
            raise Refusal("pack-section", word=shown, sections=[*map(words.kind_name, self._readers)])
        if len(statement.path) > 1:
            self._readers[section](section, statement)

    def _entry(self, kind: str, statement: Statement) -> None:
        draft, heading, keys = self._draft, statement.path[:2], statement.path[2:]
        if not keys and statement.value != {}:
            raise Refusal("pack-no-entry", section=draft.words.kind_name(kind))
        if len(keys) > 1:
            raise Refusal("pack-nested")
        if heading not in self._entries:
            written = Written(statement.line, _in_brackets(heading))
            self._entries[heading] = draft.add_entry(kind, heading[1], written)
        if keys and (spot := self._entries[heading]):
            if statement.value == {}:
                raise Refusal("pack-nested")
            draft.set(draft.pack.library[kind][spot.name], spot, _written(statement), statement.value)

    def _figure(self, kind: str, statement: Statement) -> None:
        """Its name becomes a key of sheets and a word of formulas, so it must not be either already."""
        _require_flat(statement)
        draft, name = self._draft, " ".join(statement.path[1].split())
        if draft.words.meaning("keys", name) or fold(draft.words.formula(name)) != fold(name):
            raise Refusal("stat-is-a-key", word=name[: limits.NAME_LENGTH])
        value = draft.words.value(VALUE, as_typed(statement.value))
        if spot := draft.add_entry(kind, name, _written(statement)):
            draft.pack.library[kind][spot.name][VALUE] = value

    def _rule(self, section: str, statement: Statement) -> None:
        _require_flat(statement)
        self._draft.set(self._draft.pack.rules, Spot(section), _written(statement), statement.value)

    def _own_words(self, section: str, statement: Statement) -> None:
        _require_flat(statement)
        action, own = action_named(statement.path[1], self._language, self._system), self._draft.pack.words
        if action in own:
            raise Refusal("key-twice", key=action)
        typed = "" if statement.value == [] else as_typed(statement.value)
        own[action] = [word.strip() for word in typed.split(",") if word.strip()]
        self._draft.note(Spot(section, key=action), _written(statement))


def _require_flat(statement: Statement) -> None:
    if len(statement.path) > 2 or statement.value == {}:
        raise Refusal("pack-nested")


def _written(statement: Statement) -> Written:
    if statement.value == {}:
        return Written(statement.line, _in_brackets(statement.path))
    return Written(statement.line, _in_brackets(statement.path[:-1]), statement.path[-1])


def _in_brackets(path: tuple[str, ...]) -> str:
    return f"[{'.'.join(path)}]" if path else ""


def _is_table_array(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)

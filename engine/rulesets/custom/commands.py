"""`/system`: the table's rules, for anyone to read."""

from typing import Any

from engine.command import Special
from engine.commands.packs import RULES, shown_entries
from engine.events import Event
from engine.game import Library
from engine.keys import Value
from engine.kit.effects.laying import KIND as EFFECT
from engine.model import Fact
from engine.rulesets.custom import events, packs
from engine.rulesets.custom.entries import ACTION, CATALOGUE, OUTCOME
from engine.rulesets.custom.state import SYSTEM_KEYS, CustomGame
from engine.turn import Turn


class RuleShown(Event):
    section: str
    name: str
    settings: list[Fact]


class NoRules(Event):
    pass


class ShowSystem(Special):
    undoable = False
    needs_arguments = False

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        library = game.library if turn.by_gm and turn.context.private else _open_rules(game)
        if not any(library.get(kind) for kind in CATALOGUE):
            turn.tell(NoRules())
            return
        rules = [
            Value(key=key, value=value) for key in SYSTEM_KEYS[1:] if (value := getattr(game.rules, key))
        ]
        turn.tell(RuleShown(section=RULES, name=game.rules.title or "", settings=[*rules]))
        for kind in (*CATALOGUE, EFFECT):
            entries = library.get(kind, {})
            if kind in (ACTION, OUTCOME, EFFECT):
                for name, settings in entries.items():
                    shown = [Value(key=key, value=text) for key, text in settings.items()]
                    turn.tell(RuleShown(section=kind, name=name, settings=[*shown]))
            elif entries:
                lines = [
                    events.Definition(stat=name, formula=entries[name].get("value", "0")) for name in entries
                ]
                turn.tell(RuleShown(section=kind, name="", settings=[*lines]))


def _open_rules(game: CustomGame) -> Library:
    secret = packs.secret_actions(game)
    rules = {
        kind: {
            name: settings
            for name, settings in game.library.get(kind, {}).items()
            if not packs.is_secret(kind, name, settings, secret)
        }
        for kind in CATALOGUE
    }
    return rules | {EFFECT: shown_entries(game, EFFECT, gm=False)}

"""How a pack spells the actions that it gives words to."""

from functools import cache

import locales
from bot.render.texts import texts_for
from engine.dice import Vault
from engine.model import fold
from engine.rulesets import ruleset_of


def action_name(action: str, language: str, system: str) -> str:
    """How a pack spells the action, so that it is read back as no other."""
    label = _action_label(action, language, system)
    return label if action_named(label, language, system) == action else action


def action_named(typed: str, language: str, system: str) -> str:
    """The action so named. A word that names none is left for the engine to refuse."""
    return _action_spellings(language, system).get(fold(typed), typed)


@cache
def _action_spellings(language: str, system: str) -> dict[str, str]:
    ruleset = ruleset_of(system)
    blank = ruleset.game_type(system=system, vault=Vault(secret=""), gms=[], members={})
    actions = ruleset.actions(blank, None)
    labels = {
        fold(_action_label(action, other, system)): action
        for other in sorted(locales.LANGUAGES, key=lambda other: other == language)
        for action in actions
    }
    return labels | {action: action for action in actions}


def _action_label(action: str, language: str, system: str) -> str:
    texts = texts_for(language, system)
    label = texts.label(f"action-{action}") if texts.has(f"action-{action}") else action
    return " ".join(word for word in label.split() if word[0].isalnum())

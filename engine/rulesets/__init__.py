"""The registry. Each system is a package here that exports RULESET."""

from functools import cache
from importlib import import_module
from typing import Any

from engine.ruleset import Ruleset

# The first is the default.
SYSTEMS = ("doomsday", "duel", "technos", "styles", "custom")


@cache
def ruleset_of(system: str) -> Ruleset[Any, Any]:
    ruleset: Ruleset[Any, Any] = import_module(f"{__name__}.{system}").RULESET
    return ruleset

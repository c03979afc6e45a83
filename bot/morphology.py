"""The one Russian dictionary that reading posts and declining names share."""

from functools import cache
from typing import Any


@cache
def analyzer() -> Any:
    # Imported here because loading it takes a while, and `--help` or an English table never needs it.
    import pymorphy3

    return pymorphy3.MorphAnalyzer()

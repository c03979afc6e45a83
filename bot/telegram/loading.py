"""Imports aiogram without building a validator for each of its hundreds of types.

The bot uses a handful, and the rest would take 100 MB and two seconds of every start.
"""

import importlib
import sys
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel


def load_aiogram() -> None:
    """Saves nothing if aiogram has been imported already."""
    names_for: dict[str, dict[str, Any]] = {}  # by module

    def put_off(model: type[BaseModel], /, **options: Any) -> None:
        names_for[model.__module__] = options.get("_types_namespace") or {}

    with patch.object(BaseModel, "model_rebuild", classmethod(put_off)):
        importlib.import_module("aiogram")
    # pydantic builds a model at its first use, provided that its module has the names in its annotations.
    for module, names in names_for.items():
        own = vars(sys.modules[module])
        own.update(names | own)

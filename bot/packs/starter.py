"""The pack that a system brings to a new table."""

from functools import cache
from pathlib import Path

import locales
from bot.packs.reading import read_pack
from engine.command import Command
from engine.commands.packs import LoadStarter, Pack


def starter_pack(system: str, language: str, previous_language: str | None = None) -> Command:
    """After a change of language it swaps the entries that the table has neither changed nor used."""
    replaces = read_starter(system, previous_language) if previous_language else None
    return LoadStarter(pack=read_starter(system, language), replaces=replaces)


def starters(system: str, language: str) -> dict[str, Path]:
    """Packs that a GM may choose among, by name."""
    return {
        path.stem: path for path in sorted((locales.ROOT / language / system / "starters").glob("*.toml"))
    }


@cache
def read_starter(system: str, language: str) -> Pack:
    path = locales.ROOT / language / system / "pack.toml"
    return read_pack(path.read_bytes(), language, system) if path.exists() else Pack()

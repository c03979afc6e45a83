"""Every word that the bot says (Fluent) or understands (TOML), by language and then by system."""

from pathlib import Path

ROOT = Path(__file__).parent
# The first is the default.
LANGUAGES = ("ru", "en")


def files(language: str, system: str | None, pattern: str) -> list[Path]:
    """The common files and then the system's own, which override them."""
    folders = [ROOT / language, *([ROOT / language / system] if system else [])]
    return [path for folder in folders for path in sorted(folder.glob(pattern))]

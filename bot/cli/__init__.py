"""The `starpost` command and its subcommands."""

from bot.cli.main import main

__all__ = ["main"]

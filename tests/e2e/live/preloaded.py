"""What the parent of forked bots does once for all of them."""

from importlib import import_module

from bot.telegram.loading import load_aiogram

load_aiogram()
import_module("bot.cli.main")
import_module("bot.store.redis.games")
import_module("bot.cli.serve").load_language()

"""What the parent of forked bots does once for all of them."""

import bot.cli
import bot.cli.serve
import bot.store.redis.games
from bot.reading.posts import warm_up
from bot.render.texts import texts_for

__all__ = ["bot"]

warm_up()
texts_for("ru", "doomsday")

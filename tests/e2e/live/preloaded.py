"""What the parent of forked bots does once for all of them."""

import bot.cli.main
import bot.cli.serve
import bot.store.redis.games

bot.cli.serve.load_language()

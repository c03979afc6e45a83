"""For a forked bot: a post with «яд» kills it, as one that used up the memory would."""

import os
import signal

from bot.chat.desk import Desk
from bot.incoming import Post


def die_of_poison():
    handle = Desk.handle

    async def handle_or_die(desk, incoming):
        if isinstance(incoming, Post) and "яд" in incoming.text:
            os.kill(os.getpid(), signal.SIGKILL)
        return await handle(desk, incoming)

    Desk.handle = handle_or_die

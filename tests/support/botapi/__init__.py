"""A local Bot API server, as strict and as odd as the real one.

async with BotApi() as api:                    # api.url, api.token; api.limits = None lifts flood control
    group, masha = api.group(forum=True), api.user("Маша")
    topic = group.open_topic()
    post = group.post(masha, "/roll", topic=topic)
    api.fail("sendMessage", 502, times=2)      # or Fault.HANG, DROP, GARBLE; after=True does the work first
    answer = await api.until(lambda: group.said(topic))
"""

from tests.support.botapi.chats import Chat, Message
from tests.support.botapi.faults import ApiError, Fault, Limits
from tests.support.botapi.server import BotApi, Call
from tests.support.botapi.users import ANONYMOUS, User

__all__ = ["ANONYMOUS", "ApiError", "BotApi", "Call", "Chat", "Fault", "Limits", "Message", "User"]

"""Who can write in a chat."""

from dataclasses import dataclass


@dataclass(frozen=True)
class User:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False

    def json(self):
        handle = {"username": self.username} if self.username else {}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **handle}


BOT = User(4242, "Starpost", "starpost_test_bot", is_bot=True)
# Telegram's dummies, shared by everyone who writes in a chat's name.
ANONYMOUS = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL = User(136817688, "Channel", "Channel_Bot", is_bot=True)
SERVICE = User(777000, "Telegram")

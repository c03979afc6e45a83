"""Makes one call, and says what Telegram's reply means for the sender."""

from dataclasses import dataclass
from enum import Enum, auto

from aiogram import Bot, exceptions

from bot.telegram.outbound.files import StoredFile
from bot.telegram.outbound.methods import Method, SendDocument, SendMessage, SendPhoto

# A call given up on may have worked, and is then repeated. So these are generous.
CALL_SECONDS = 15
UPLOAD_SECONDS = 60
SLOW_UPLINK = 250_000  # bytes a second
CHORE_SECONDS = 3  # the chat's messages wait meanwhile


class Verdict(Enum):
    DONE = auto()
    WAIT = auto()  # for as long as Telegram says
    FAILED = auto()  # for now; it may even have worked
    MOVED = auto()
    GONE = auto()  # the message to change
    TOPIC_SHUT = auto()
    CHAT_SHUT = auto()
    REFUSED = auto()  # and will be again


BAD_REQUESTS = {
    "message is not modified": Verdict.DONE,
    "message to edit not found": Verdict.GONE,
    "message to pin not found": Verdict.GONE,
    "message can't be edited": Verdict.GONE,
    "no text in the message to edit": Verdict.GONE,
    "message_id_invalid": Verdict.GONE,
    "message thread not found": Verdict.TOPIC_SHUT,
    "topic_closed": Verdict.TOPIC_SHUT,
    "topic_deleted": Verdict.TOPIC_SHUT,
    "not enough rights to send text": Verdict.CHAT_SHUT,
    "no rights to send a message": Verdict.CHAT_SHUT,
    "chat_write_forbidden": Verdict.CHAT_SHUT,
    "chat_admin_required": Verdict.CHAT_SHUT,
    "chat_restricted": Verdict.CHAT_SHUT,
    "channel_private": Verdict.CHAT_SHUT,
    "chat not found": Verdict.CHAT_SHUT,
}


@dataclass(frozen=True)
class Reply:
    verdict: Verdict
    why: str = ""  # fit for a log
    message_id: int | None = None
    may_pin: bool = False
    retry_after: int = 0
    moved_to: int = 0


def without_token(text: str, bot: Bot) -> str:
    """The HTTP client's errors can quote the address, which holds the token."""
    return text.replace(bot.token.partition(":")[2], "***")


def uploads(method: Method) -> bool:
    return isinstance(method, SendPhoto | SendDocument)


def _patience(method: Method) -> int:
    if isinstance(method, SendDocument) and isinstance(method.document, StoredFile):
        return UPLOAD_SECONDS + method.document.size // SLOW_UPLINK
    return UPLOAD_SECONDS if uploads(method) else CALL_SECONDS


async def call(bot: Bot, method: Method, seconds: int | None = None) -> Reply:
    """Raises only TelegramUnauthorizedError, after which no call can work."""
    seconds = seconds or _patience(method)
    try:
        result = await bot(method, request_timeout=seconds)
    except exceptions.TelegramUnauthorizedError:
        raise
    except exceptions.ClientDecodeError as error:
        # A success in an unknown shape must not be sent again and again.
        succeeded = isinstance(error.data, dict) and error.data.get("ok") is True
        return Reply(Verdict.DONE) if succeeded else Reply(Verdict.FAILED, "the reply is not the Bot API's")
    except Exception as error:
        return _failure(
            error, without_token(f"{type(error).__name__}: {getattr(error, 'message', error)}", bot)
        )
    match result:
        case {"message_id": int(message_id)}:
            return Reply(Verdict.DONE, message_id=message_id)
        case {"can_pin_messages": True}:
            return Reply(Verdict.DONE, may_pin=True)
    return Reply(Verdict.DONE)


def _failure(error: Exception, why: str) -> Reply:
    match error:
        case exceptions.TelegramRetryAfter():
            return Reply(Verdict.WAIT, why, retry_after=error.retry_after)
        case exceptions.TelegramMigrateToChat():
            return Reply(Verdict.MOVED, why, moved_to=error.migrate_to_chat_id)
        case exceptions.TelegramForbiddenError():
            return Reply(Verdict.CHAT_SHUT, why)
        case exceptions.TelegramEntityTooLarge():
            return Reply(Verdict.REFUSED, why)
        # A server may lack any other method. If it lacks this one, it is a proxy gone astray for a while.
        case exceptions.TelegramNotFound() if not isinstance(error.method, SendMessage):
            return Reply(Verdict.REFUSED, why)
        case exceptions.TelegramBadRequest():
            known = (verdict for phrase, verdict in BAD_REQUESTS.items() if phrase in why.lower())
            return Reply(next(known, Verdict.REFUSED), why)
    return Reply(Verdict.FAILED, why)

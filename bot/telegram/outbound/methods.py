"""The Bot API call for a message or a chore."""

from typing import Any

from aiogram import methods, types
from pydantic_core import to_json

from bot.outgoing import Keyboard, Outgoing
from bot.render import markup
from bot.render.texts import texts_for
from bot.telegram.outbound.chat_state import Chore

Method = methods.TelegramMethod[Any]
NO_PREVIEW = to_json({"is_disabled": True}).decode()


class _Write(methods.TelegramMethod[Any]):
    """aiogram's own methods parse the answer, with the post that it replies to, which may be anything.

    They are slower, too. Here nested parameters are JSON already.
    """

    __returning__ = object

    chat_id: int
    message_id: int | None = None
    message_thread_id: int | None = None
    parse_mode: str | None = "HTML"
    reply_markup: str | None = None
    reply_parameters: str | None = None


class SendMessage(_Write):
    __api_method__ = "sendMessage"

    text: str
    disable_notification: bool | None = None
    link_preview_options: str = NO_PREVIEW


class EditMessageText(_Write):
    __api_method__ = "editMessageText"

    text: str
    link_preview_options: str = NO_PREVIEW


class StripButtons(_Write):
    __api_method__ = "editMessageReplyMarkup"

    parse_mode: None = None


class SendPhoto(_Write):
    __api_method__ = "sendPhoto"

    photo: types.InputFile
    caption: str


class SendDocument(_Write):
    __api_method__ = "sendDocument"

    document: types.InputFile
    caption: str


def sending(chat: int, message: Outgoing, picture: bytes | None, file: types.InputFile | None) -> Method:
    common: dict[str, Any] = {
        "chat_id": chat,
        "message_thread_id": message.topic or None,
        "reply_markup": _buttons(message.keyboard),
    }
    if message.reply_to:
        reply = {"message_id": message.reply_to, "allow_sending_without_reply": True}
        common["reply_parameters"] = to_json(reply).decode()
    if file:
        return SendDocument(document=file, caption=message.text, **common)
    if picture:
        return SendPhoto(
            photo=types.BufferedInputFile(picture, "picture.png"), caption=message.text, **common
        )
    return SendMessage(text=message.text, disable_notification=message.silent or None, **common)


def editing(chat: int, message_id: int, message: Outgoing) -> Method:
    buttons = _buttons(message.keyboard)
    return EditMessageText(chat_id=chat, message_id=message_id, text=message.text, reply_markup=buttons)


def doing(chat: int, chore: Chore) -> Method:
    if chore.action == "strip":
        return StripButtons(chat_id=chat, message_id=chore.message_id)
    if chore.action == "pin":
        return methods.PinChatMessage(chat_id=chat, message_id=chore.message_id, disable_notification=True)
    return methods.UnpinChatMessage(chat_id=chat, message_id=chore.message_id)


def words_alone(message: Outgoing) -> Outgoing:
    """Without the markup, buttons and picture, any of which Telegram may have refused."""
    text = markup.escape(markup.plain(message.text))
    return message.model_copy(update={"text": text, "keyboard": [], "picture": None})


def apology_for(file: Outgoing, why: str = "file-refused") -> Outgoing:
    """Whoever asked for a file that Telegram will not take is told so."""
    texts = texts_for(file.language, None)
    text = texts.say(why, name=file.document.name) if file.document else texts.say("picture-refused")
    return Outgoing(
        chat=file.chat, topic=file.topic, text=text, reply_to=file.reply_to, asker=file.asker, game=file.game
    )


def _buttons(keyboard: Keyboard) -> str | None:
    rows = [
        [
            {"text": button.label} | ({"url": button.url} if button.url else {"callback_data": button.data})
            for button in row
        ]
        for row in keyboard
    ]
    return to_json({"inline_keyboard": rows}).decode() if rows else None

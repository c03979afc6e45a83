"""The Bot API call for a message or a chore."""

from typing import Any

from aiogram import methods, types

from bot.outgoing import Keyboard, Outgoing
from bot.render import markup
from bot.render.texts import texts_for
from bot.telegram.sending.notes import Chore

Method = methods.TelegramMethod[Any]
NO_PREVIEW = types.LinkPreviewOptions(is_disabled=True)


def sending(chat: int, message: Outgoing, picture: bytes | None) -> Method:
    common: dict[str, Any] = {
        "chat_id": chat,
        "message_thread_id": message.topic or None,
        "parse_mode": "HTML",
        "reply_markup": _buttons(message.keyboard),
    }
    if message.reply_to:
        common["reply_parameters"] = types.ReplyParameters(
            message_id=message.reply_to, allow_sending_without_reply=True
        )
    if message.document:
        file = types.BufferedInputFile(message.document.content.encode(), message.document.name)
        return methods.SendDocument(document=file, caption=message.text or None, **common)
    if picture:
        file = types.BufferedInputFile(picture, "picture.png")
        return methods.SendPhoto(photo=file, caption=message.text or None, **common)
    return methods.SendMessage(text=message.text, link_preview_options=NO_PREVIEW, **common)


def editing(chat: int, message_id: int, message: Outgoing) -> Method:
    return methods.EditMessageText(
        chat_id=chat,
        message_id=message_id,
        text=message.text,
        parse_mode="HTML",
        link_preview_options=NO_PREVIEW,
        reply_markup=_buttons(message.keyboard),
    )


def doing(chat: int, chore: Chore) -> Method:
    if chore.action == "strip":
        return methods.EditMessageReplyMarkup(chat_id=chat, message_id=chore.message_id)
    if chore.action == "pin":
        return methods.PinChatMessage(chat_id=chat, message_id=chore.message_id, disable_notification=True)
    return methods.UnpinChatMessage(chat_id=chat, message_id=chore.message_id)


def words_alone(message: Outgoing) -> Outgoing:
    """Without the markup, buttons and picture, any of which Telegram may have refused."""
    text = markup.escape(markup.plain(message.text))
    return message.model_copy(update={"text": text, "keyboard": [], "picture": None})


def apology_for(file: Outgoing) -> Outgoing:
    """Whoever asked for a file that Telegram will not take is told so."""
    texts = texts_for(file.language, None)
    text = (
        texts.say("file-refused", name=file.document.name) if file.document else texts.say("picture-refused")
    )
    return Outgoing(chat=file.chat, topic=file.topic, text=text, reply_to=file.reply_to, asker=file.asker)


def _buttons(keyboard: Keyboard) -> types.InlineKeyboardMarkup | None:
    rows = [
        [types.InlineKeyboardButton(text=each.label, callback_data=each.data, url=each.url) for each in row]
        for row in keyboard
    ]
    return types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None

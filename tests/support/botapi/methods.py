"""The Bot API methods. Each takes the server and the call's parameters, under Telegram's own name."""

import asyncio
import io
import re

from PIL import Image

from tests.support.botapi.faults import ApiError, bad_request
from tests.support.botapi.markup import read_keyboard, read_text
from tests.support.botapi.users import BOT, User

METHODS = {}  # by lower-case name, as Telegram ignores the case
CHARGED = set()  # those under flood control
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


def method(name, *, charged=False):
    def register(function):
        METHODS[name.lower()] = function
        if charged:
            CHARGED.add(name.lower())
        return function

    return register


def _chat(api, p):
    if not (chat := api.chats.get(p.get("chat_id"))):
        if p.get("chat_id") in api.users:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
        raise bad_request("chat not found")
    if chat.moved_to:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.moved_to.id)
    if chat.status(BOT) == "kicked":
        why = "was blocked by the user" if chat.kind == "private" else f"was kicked from the {chat.kind} chat"
        raise ApiError(403, f"Forbidden: bot {why}")
    if chat.status(BOT) == "left":
        raise ApiError(403, f"Forbidden: bot is not a member of the {chat.kind} chat")
    return chat


def _target(api, p, verb):
    message = _chat(api, p).messages.get(p.get("message_id"))
    if not message or message.deleted:
        raise bad_request(f"message to {verb} not found")
    return message


def _send(api, p, what, source, **content):
    chat = _chat(api, p)
    text, entities, dropped = read_text(source, p.get("parse_mode"), caption=bool(content))
    keyboard = read_keyboard(p.get("reply_markup"))
    topic = p.get("message_thread_id", 0) if chat.forum else 0
    if topic and topic not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics.get(topic) == "closed":
        raise bad_request("TOPIC_CLOSED")
    if chat.status(BOT) == "restricted":
        raise bad_request(f"not enough rights to send {what} to the chat")
    reply = p.get("reply_parameters") or {**p, "message_id": p.get("reply_to_message_id")}
    target = chat.messages.get(reply["message_id"])
    if reply["message_id"] and (not target or target.deleted):
        if not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        target = None
    content |= {"text": text, "entities": entities, "dropped_entities": dropped, "keyboard": keyboard}
    return chat.add(BOT, topic=topic, reply_to=target, **content).json()


@method("sendMessage", charged=True)
def send_message(api, p):
    return _send(api, p, "text messages", p.get("text", ""))


@method("sendPhoto", charged=True)
def send_photo(api, p):
    _, content = p["photo"]
    try:
        width, height = Image.open(io.BytesIO(content)).size
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if len(content) > 10 * 2**20:
        raise bad_request("file is too big")
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    photo = [{"file_id": "photo", "file_unique_id": "photo", "width": width, "height": height}]
    return _send(api, p, "photos", p.get("caption", ""), fields={"photo": photo}, file=content)


@method("sendDocument", charged=True)
def send_document(api, p):
    name, content = p["document"]
    if not content:
        raise bad_request("file must be non-empty")
    fields = {"document": api.keep_file(name, content)}
    return _send(api, p, "documents", p.get("caption", ""), fields=fields, file=content)


def _edit(api, p, message, text, entities):
    if message.author is not BOT:
        raise bad_request("message can't be edited")
    new = (text, entities, read_keyboard(p.get("reply_markup")))
    if new == (message.text, message.entities, message.keyboard):
        raise bad_request(NOT_MODIFIED)
    message.text, message.entities, message.keyboard = new
    message.fields["edit_date"] = int(api.clock())
    return message.json()


@method("editMessageText", charged=True)
def edit_text(api, p):
    message = _target(api, p, "edit")
    if message.has_caption:
        raise bad_request("there is no text in the message to edit")
    text, entities, message.dropped_entities = read_text(p.get("text", ""), p.get("parse_mode"))
    return _edit(api, p, message, text, entities)


@method("editMessageReplyMarkup", charged=True)
def edit_keyboard(api, p):
    message = _target(api, p, "edit")
    return _edit(api, p, message, message.text, message.entities)


@method("deleteMessage")
def delete_message(api, p):
    message = _target(api, p, "delete")
    may = message.author is BOT or message.chat.status(BOT) == "administrator"
    if not may or api.clock() - message.date > 48 * 3600:
        raise bad_request("message can't be deleted")
    message.deleted = True
    return True


def _pinnable(api, p, verb):
    chat = _chat(api, p)
    if chat.kind != "private" and chat.status(BOT) != "administrator" and not chat.members_may_pin:
        raise bad_request("not enough rights to manage pinned messages in the chat")
    message = _target(api, p, verb)
    chat.pinned = [other for other in chat.pinned if other is not message]
    return message


@method("pinChatMessage", charged=True)
def pin(api, p):
    message = _pinnable(api, p, "pin")
    message.chat.pinned.append(message)
    return True


@method("unpinChatMessage", charged=True)
def unpin(api, p):
    return bool(_pinnable(api, p, "unpin"))


@method("answerCallbackQuery")
def answer_press(api, p):
    query = p.get("callback_query_id")
    if query not in api.queries or query in api.toasts or api.clock() - api.queries[query] > 15:
        raise bad_request(TOO_OLD)
    if len(p.get("text", "")) > 200:
        raise bad_request("MESSAGE_TOO_LONG")
    api.toasts[query] = p.get("text", "")
    return True


@method("getMe")
def get_me(api, p):
    return BOT.json() | {"can_join_groups": True, "can_read_all_group_messages": not api.privacy_mode}


@method("getChatMember")
def get_member(api, p):
    chat = _chat(api, p)
    if p["user_id"] <= 0:
        raise bad_request("invalid user_id specified")
    return chat.member_json(api.users.get(p["user_id"], User(p["user_id"], "Stranger")))


@method("setMyCommands")
def set_commands(api, p):
    if len(p["commands"]) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for line in p["commands"]:
        if not re.fullmatch("[a-z0-9_]{1,32}", line["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(line["description"]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    api.menus[p.get("language_code", "")] = p["commands"]
    return True


@method("getFile")
async def get_file(api, p):
    if (content := api.files.get(p["file_id"])) is None:
        raise bad_request("invalid file_id")
    if len(content) > 20 * 2**20:
        raise bad_request("file is too big")
    names = {"file_id": p["file_id"], "file_unique_id": p["file_id"]}
    await asyncio.sleep(api.file_seconds)
    path = f"documents/{p['file_id']}"
    if api.local_folder:
        (path := api.local_folder / p["file_id"]).write_bytes(content)
    return names | {"file_size": len(content), "file_path": str(path)}


@method("getUpdates")
def get_updates(api, p):
    api.updates.allowed = p.get("allowed_updates", api.updates.allowed)
    return api.updates.poll(p.get("offset", 0), p.get("limit", 100), p.get("timeout", 0))


@method("setWebhook")
def set_webhook(api, p):
    # Like Telegram's own server in local mode, this one takes plain HTTP, but only on this machine.
    if not p["url"].startswith("http://127.0.0.1:"):
        raise bad_request("bad webhook: Failed to resolve host: Name or service not known")
    if not re.fullmatch("[A-Za-z0-9_-]{1,256}", p.get("secret_token", "none")):
        raise bad_request("secret token contains unallowed characters")
    api.updates.allowed = p.get("allowed_updates", api.updates.allowed)
    return _switch_delivery(api, p, p)


@method("deleteWebhook")
def delete_webhook(api, p):
    return _switch_delivery(api, p, None)


def _switch_delivery(api, p, webhook):
    if p.get("drop_pending_updates"):
        api.updates.pending.clear()
    if webhook or api.updates.webhook:
        api.updates.set_webhook(webhook)
    return True


@method("getWebhookInfo")
def webhook_info(api, p):
    url = (api.updates.webhook or {}).get("url", "")
    info = {"url": url, "has_custom_certificate": False, "pending_update_count": len(api.updates.pending)}
    failure = {
        "last_error_date": api.updates.failed_at,
        "last_error_message": "Wrong response from the webhook",
    }
    return info | failure if api.updates.failed_at else info

"""Telegram's HTML, and the limits on text and keyboards."""

import json
import re

from tests.support.botapi.faults import bad_request

TAGS = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["span", "tg-spoiler"], "spoiler"),
    **{name: name for name in ["code", "pre", "blockquote"]},
    "a": "text_link",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)|#(\d+)|#x([0-9a-fA-F]+));")
TAG = re.compile(r"""<(/?)([^\s>]*)((?:\s+[\w-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[\w.-]+))?)*)\s*>""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
MOST_ENTITIES, MOST_ENTITY_BYTES, MOST_MENTIONS, NOTIFYING_MENTIONS = 100, 9500, 50, 5
BUTTON_KINDS = {"callback_data", "url", "copy_text", "disabled", "switch_inline_query_current_chat"}


def units(text):
    return len(text.encode("utf-16-le")) // 2


def entity(text, part, kind, **fields):
    """An entity over the first `part` of `text`, in UTF-16 units."""
    return {"type": kind, "offset": units(text[: text.index(part)]), "length": units(part), **fields}


def _unescape(text):
    return ESCAPE.sub(lambda m: NAMED[m[1]] if m[1] else chr(int(m[2]) if m[2] else int(m[3], 16)), text)


def _unparsable(why):
    return bad_request(f"can't parse entities: {why}")


def _entity_of(tag, attributes):
    found = {m[1]: _unescape(m[2] or m[3] or m[4] or "") for m in ATTRIBUTE.finditer(attributes)}
    if tag == "span" and found.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"')
    if tag == "a":
        if user := re.fullmatch(r"tg://user\?id=(\d+)", found.get("href", "")):
            return {"type": "text_mention", "user": {"id": int(user[1]), "is_bot": False, "first_name": "-"}}
        return {"type": "text_link", "url": found.get("href", "")}
    if tag == "tg-time":
        style = found.get("format", "")
        if not found.get("unix", "").isdigit() or not re.fullmatch("r|w?[dD]?[tT]?", style):
            raise _unparsable("Invalid date format used")
        return {"type": "date_time", "unix_time": int(found["unix"]), "date_time_format": style}
    if tag == "tg-emoji":
        return {"type": "custom_emoji", "custom_emoji_id": found.get("emoji-id", "")}
    return {"type": "expandable_blockquote" if "expandable" in found else TAGS[tag]}


def parse_html(html):
    text, entities, opened, at, length = "", [], [], 0, 0
    while (start := html.find("<", at)) >= 0:
        piece = _unescape(html[at:start])
        text, length = text + piece, length + units(piece)
        where = f"at byte offset {len(html[:start].encode())}"
        if not (match := TAG.match(html, start)):
            raise _unparsable(f"Unclosed start tag {where}")
        closing, tag, at = match[1], match[2].lower(), match.end()
        if not closing:
            if tag not in TAGS:
                raise _unparsable(f'Unsupported start tag "{tag}" {where}')
            opened.append((tag, length, _entity_of(tag, match[3])))
        elif not opened:
            raise _unparsable(f"Unexpected end tag {where}")
        else:
            expected, offset, made = opened.pop()
            if tag != expected:
                raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{tag}>"')
            if length > offset:
                entities.append({**made, "offset": offset, "length": length - offset})
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return text + _unescape(html[at:]), sorted(entities, key=lambda e: (e["offset"], -e["length"]))


def read_text(source, parse_mode, *, caption=False):
    """The text, the entities that Telegram keeps, and how many it drops in silence."""
    if not source and not caption:
        raise bad_request("message text is empty")
    if len(source.encode()) > 32768:
        raise bad_request("text is too long")
    if parse_mode and parse_mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, entities = parse_html(source) if parse_mode else (source, [])
    if not text.strip() and not caption:
        raise bad_request("text must be non-empty")
    if len(text.strip()) > (1024 if caption else 4096):
        raise bad_request("message caption is too long" if caption else "message is too long")
    surplus = [e for e in entities if e["type"] == "text_mention"][MOST_MENTIONS:]
    kept = [e for e in entities if e not in surplus][:MOST_ENTITIES]
    if sum(12 + len(e.get("url", "").encode()) for e in kept) > MOST_ENTITY_BYTES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text.rstrip(), kept, len(entities) - len(kept)


def read_keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    for button in buttons:
        if not button.get("text"):
            raise bad_request('can\'t parse inline keyboard button: Field "text" must be non-empty')
        if not BUTTON_KINDS & {key for key, value in button.items() if value is not None}:
            raise bad_request("text buttons are not allowed in the inline keyboard")
        if button.get("callback_data") is not None and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")
    if len(buttons) > 100 or len(json.dumps(rows, ensure_ascii=False).encode()) > 10_000:
        raise bad_request("reply markup is too long")
    return [row[:12] for row in rows if row]

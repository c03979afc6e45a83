"""Tells the players' own talk, where they have not marked it as such, from their characters' posts."""

import re
from functools import cache

from bot.words import Words
from engine.model import fold

_LONGEST = 200
# A line of dialogue, or a quotation, is a character's.
_SPEECH = re.compile(r"^\s*[—–-]|[«\"“]", re.MULTILINE)
# Not that of a numbered list.
_CLOSING_BRACKET = re.compile(r"(?<!\b\w)\)")
_CHAT_SIGNS = re.compile(r"(?<!\w)@\w{4}|^https?://\S+$|[:;]-?[()DР](?!\w)|^[\W\d]*\Z(?<![.…*])")


def is_table_talk(words: Words, text: str) -> bool:
    text = text.strip()
    if not text or len(text) > _LONGEST or _SPEECH.search(text):
        return False
    smiles = len(_CLOSING_BRACKET.findall(text)) > text.count("(") or text.endswith("(")
    said = " ".join(re.findall(r"\w+", fold(text)))
    return bool(
        smiles or _CHAT_SIGNS.search(text) or words.meaning("replies", said) or _talk(words).search(said)
    )


@cache
def _talk(words: Words) -> re.Pattern[str]:
    phrases = (re.escape(phrase).replace(r"\*", r"\w*") for phrase in words.spellings("table_talk"))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")

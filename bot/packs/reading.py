"""A pack's file into canonical sections, keys and values."""

import io
import re
import unicodedata
from typing import Any

from bot.packs.draft import Draft
from bot.packs.sections import Sections
from bot.packs.spreadsheet import read_spreadsheet
from bot.packs.syntax import HEADING
from bot.words import words_for
from engine import limits
from engine.commands.packs import SHEETS, Pack, kinds_of
from engine.game import Game
from engine.keys import keys_of
from engine.model import Refusal, fold
from engine.rulesets import ruleset_of

LARGEST_PACK = 2 * 2**20
_FENCE = re.compile(r"^[^\S\n]*(?:`{3,}|~{3,})[a-zA-Z]*|`{3,}[^\S\n]*$", re.MULTILINE)


def read_pack(content: bytes, language: str, system: str) -> Pack:
    """Of a pack that should be sound, so it refuses at the first fault."""
    draft = Draft(words_for(language, system))
    Sections(draft, language, system).read(_text_of(content, draft))
    if draft.faults.found:
        raise draft.faults.found[0].cause
    return draft.pack


def read_upload(content: bytes, game: Game[Any], spreadsheet_of: str | None = None) -> Draft:
    """It is TOML, unless it is a spreadsheet of that kind of entry. Refuses what is wrong as a whole."""
    draft = Draft(words_for(game.rules.language, game.system))
    text = _text_of(content, draft)
    if kind := spreadsheet_of:
        stats = map(fold, game.rules.stats if kind in SHEETS else ())
        read_spreadsheet(text, kind, [*keys_of(kinds_of(ruleset_of(game.system))[kind]), *stats], draft)
    else:
        Sections(draft, game.rules.language, game.system).read(text)
    if draft.pack == Pack() and not draft.faults.found:
        raise Refusal("pack-empty")
    if sum(map(len, draft.pack.library.values())) > limits.LIBRARY_ENTRIES:
        raise Refusal("pack-too-many", limit=limits.LIBRARY_ENTRIES)
    return draft


def _text_of(content: bytes, draft: Draft) -> str:
    """Of Markdown, only what is fenced, with every line at its old number."""
    try:
        text = unicodedata.normalize("NFC", io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read())
    except UnicodeDecodeError:
        raise Refusal("pack-encoding") from None
    stretches = _FENCE.split(text)
    if len(stretches) == 1 or HEADING.search(stretches[0]):
        return text
    draft.skipped_text = any(map(str.strip, stretches[::2]))
    return "".join(stretch if at % 2 else "\n" * stretch.count("\n") for at, stretch in enumerate(stretches))

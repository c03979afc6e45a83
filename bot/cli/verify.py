"""`starpost verify FILE`: checks the dice of an exported campaign."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.chronicle.archive import VERSION
from bot.chronicle.audit import Audit, audit
from bot.render.texts import Texts, plain, texts_for
from locales import LANGUAGES

SOUND, FAULTY, UNREADABLE = 0, 1, 2
_MOST_FAULTS = 20


def main(path: str | Path) -> int:
    try:
        data = json.loads(Path(path).read_bytes())
        if isinstance(data, dict) and isinstance(data.get("version"), int) and data["version"] > VERSION:
            return _give_up("verify-newer", path)
        result = audit(data)
    except OSError as error:
        return _give_up("verify-no-file", path, error.strerror)
    except (ValueError, RecursionError):
        return _give_up("verify-no-archive", path)
    texts = texts_for(data["language"] if data["language"] in LANGUAGES else "en", None)
    # Names come from a file that anyone could have written, and this is a terminal.
    lines = ("".join(filter(str.isprintable, plain(line))) for line in _report(result, texts))
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    return FAULTY if result.faults else SOUND


def _report(result: Audit, texts: Texts) -> Iterator[str]:
    if result.faults:
        yield from map(texts.fact, result.faults[:_MOST_FAULTS])
        yield texts.say("verify-failed", number=len(result.faults))
        return
    yield texts.say("verify-proved", number=len(result.proved))
    unchecked = {"unrevealed": result.unrevealed, "rehearsed": result.rehearsed, "undated": result.undated}
    yield from (texts.say(f"verify-{why}", number=len(dice)) for why, dice in unchecked.items() if dice)
    if not result.complete:
        yield texts.say("verify-incomplete")
    yield texts.say("verify-compare")
    yield texts.say("verify-fingerprint", fingerprint=result.fingerprint)
    for epoch, seal in result.seals.items():
        yield texts.say("verify-seal", epoch=epoch, seal=seal, revealed=epoch in result.secrets)


def _give_up(message: str, path: str | Path, cause: str | None = None) -> int:
    """In English like the rest of the command line, since the file's own language is not known."""
    print(texts_for("en", None).label(message, path=str(path), cause=cause), file=sys.stderr)
    return UNREADABLE

"""`starpost verify FILE`: checks the dice of an exported campaign."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.chronicle.archive import VERSION
from bot.chronicle.audit import Audit, PartMissing, audit_parts
from bot.render.texts import Texts, plain, texts_for
from engine.model import Record
from locales import LANGUAGES

SOUND, FAULTY, UNREADABLE = 0, 1, 2
_MOST_FAULTS = 20
_PART_NAME = re.compile(r"(.*part)([0-9]+)(.*)")


class _Newer(Exception):
    pass


def main(path: str | Path) -> int:
    """Any part of an export in parts stands for all of them."""
    reading = Path(path)

    def parts() -> Iterator[Record]:
        nonlocal reading
        data = _load(reading)
        if data.get("split") is None:
            yield data
            return
        for part in _parts_beside(reading):
            reading = part
            yield _load(part)

    try:
        result = audit_parts(parts())
    except OSError as error:
        return _give_up("verify-no-file", reading, cause=error.strerror)
    except (ValueError, RecursionError):
        return _give_up("verify-no-archive", reading)
    except _Newer:
        return _give_up("verify-newer", reading)
    except PartMissing as missing:
        return _give_up("verify-part-missing", path, part=missing.number)
    texts = texts_for(result.language if result.language in LANGUAGES else "en", None)
    # Names come from a file that anyone could have written, and this is a terminal.
    lines = ("".join(filter(str.isprintable, plain(line))) for line in _report(result, texts))
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    return FAULTY if result.faults else SOUND


def _load(path: Path) -> Record:
    data = json.loads(path.read_bytes())
    if not isinstance(data, dict):
        raise ValueError(path)
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise _Newer
    return data


def _parts_beside(path: Path) -> list[Path]:
    """The files whose names differ from this one's only in the number of the part, in order."""
    named = _PART_NAME.fullmatch(path.name)
    if named is None:
        return [path]
    others = filter(None, (_PART_NAME.fullmatch(other.name) for other in path.parent.iterdir()))
    parts = {int(other[2]): other[0] for other in others if other.group(1, 3) == named.group(1, 3)}
    return [path.with_name(parts[number]) for number in sorted(parts)]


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
    yield from (texts.say("verify-fingerprint", fingerprint=printed) for printed in result.fingerprints)
    for epoch, seal in result.seals.items():
        yield texts.say("verify-seal", epoch=epoch, seal=seal, revealed=epoch in result.secrets)


def _give_up(message: str, path: str | Path, **details: object) -> int:
    """In English like the rest of the command line, since the file's own language is not known."""
    print(texts_for("en", None).label(message, path=str(path), **details), file=sys.stderr)
    return UNREADABLE

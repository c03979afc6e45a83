"""Compression for what Redis keeps for good: its memory is the scarce thing."""

import zlib
from importlib.resources import files

from bot.store.interface import StoreDamaged

# Entries are too short to compress by themselves, so they share a dictionary of what they usually say.
# A packed text names its dictionary in its first byte. A released dictionary never changes: add another.
DICTIONARIES = {1: files("bot.store.redis").joinpath("dictionary-1.bin").read_bytes()}
NEWEST = max(DICTIONARIES)
_HEADERLESS = -zlib.MAX_WBITS
# A copy of it need not read the dictionary again. Its window holds the dictionary and is quick to copy.
_PRIMED = zlib.compressobj(wbits=-14, memLevel=5, zdict=DICTIONARIES[NEWEST])


def pack(text: str) -> bytes:
    packer = _PRIMED.copy()
    return bytes([NEWEST]) + packer.compress(text.encode()) + packer.flush()


def unpack(packed: bytes) -> str:
    try:
        return zlib.decompressobj(_HEADERLESS, DICTIONARIES[packed[0]]).decompress(packed[1:]).decode()
    except (zlib.error, LookupError, UnicodeDecodeError) as error:
        raise StoreDamaged("A value in Redis is damaged: restore its game from a backup.") from error

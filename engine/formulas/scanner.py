"""A place in a formula's text, and the signs, numbers and words that may stand there."""

import re
from collections.abc import Collection, Mapping

from engine import limits
from engine.model import Refusal

# Each is one sign for one, so that a place in the plain text is the same place in the typed one.
_PLAIN = str.maketrans("−–—‐‑×·÷{}ё", "-----**/()е")
RELATIONS = {">=": "≥", "=>": "≥", "<=": "≤", "=<": "≤", "==": "=", **{sign: sign for sign in "≥≤><="}}
RELATION = "|".join(RELATIONS)
LETTER = r"[^\W\d_]"


class Scanner:
    def __init__(self, typed: str, words: Mapping[str, str]) -> None:
        """`words` gives the canonical word for each other spelling."""
        self.typed, self.at = typed, 0
        self.text = "".join(sign.lower()[0] for sign in typed).translate(_PLAIN)
        self._words = words

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        """Spaces before it are taken with it."""
        found = self.sees(rf"\s*(?:{pattern})")
        if found:
            self.at = found.end()
        return found

    def any_of(self, *meanings: str) -> str:
        """A pattern for these words in all their spellings."""
        return alternatives({*meanings, *(word for word in self._words if self._words[word] in meanings)})

    def word(self, meanings: Collection[str], then: str = "") -> str | None:
        """Takes one of these words if the pattern `then` follows it."""
        found = self.take(rf"({self.any_of(*meanings)})(?={then})")
        return found and self._words.get(found[1], found[1])

    def unreadable(self) -> Refusal:
        start = self.text.rfind(" ", 0, self.at + 1) + 1
        place = self.typed[start:].strip()[: limits.NAME_LENGTH]
        return Refusal("bad-formula", text=self.typed.strip(), place=place if start else "")


def alternatives(words: Collection[str]) -> str:
    """Longest first, so that no word hides a longer one."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, ordered))})" if words else "(?!)"

"""Finds the command in a message, and parts it from the prose around it."""

import re
from typing import NamedTuple

from bot.chat.star import has_star, without_star
from bot.words import Words

_COMMAND = re.compile(r"^[^\S\n]*/([^\W\d]\w*)(?:@\w+)?(?![\w/])", re.MULTILINE)
_ADDRESSED = re.compile(r"\s*[^\W\d][^:.!?]{0,80}:")
_SENTENCE_END = re.compile(r"[.!?…][»\"”*)]*$")
_MOST_WORDS_IN_A_LIST = 8

# These may follow a post's prose, on a line of their own. Any other is being talked about, not given.
_AFTER_PROSE = ("do", "roll", "r", "order", "next", "fight", "endfight", "enemy", "set", "xp", "note")
# All that follows these is the author's own text, stars and all.
_FREE_TEXT = ("do", "roll", "note", "pack")


class Call(NamedTuple):
    command: str
    args: str
    prose: str  # the message with the command blanked out, so that spans still fit it
    others: list[str]  # further commands in the message

    @property
    def alone(self) -> bool:
        return not any(map(str.isalpha, self.prose))


def find_call(words: Words, text: str) -> Call | None:
    found = list(_COMMAND.finditer(text))
    commands = [words.command(each[1]) for each in found]
    for at, (mark, command) in enumerate(zip(found, commands, strict=True)):
        before, after = text[: mark.start()], text[mark.end() :]
        if command in _AFTER_PROSE or not without_star(before).strip():
            args = after if command in _FREE_TEXT else _arguments(command, after)
            starred = command not in (*_FREE_TEXT, "r") and has_star(args)
            blank = ("\n⭐" if starred else "\n").ljust(len(mark[0]) + len(args) - 1) + "\n"
            prose = before + blank + after[len(args) :]
            return Call(command, (without_star(args) if starred else args).strip(), prose, commands[at + 1 :])
    return None


def _arguments(command: str, text: str) -> str:
    """The command's own line, and those after it up to the first that reads as a story."""
    taken, *lines = text.split("\n")
    for line in lines:
        is_order = command == "order" and (_ADDRESSED.match(line) or not re.search(r"\n\s*$", taken))
        words = without_star(line).strip()
        is_story = _SENTENCE_END.search(words) or len(words.split()) > _MOST_WORDS_IN_A_LIST
        if is_story and not ("=" in line or is_order or taken.rstrip().endswith((":", ","))):
            break
        taken += f"\n{line}"
    return taken

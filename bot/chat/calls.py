"""Finds the command in a message, and parts it from the prose around it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.chat.star import has_star, without_star
from bot.words import Words

_COMMAND = re.compile(r"^[^\S\n]*/([^\W\d]\w*)(?:@\w+)?(?![\w/])", re.MULTILINE)
_SETTINGS = re.compile(r".*=.*|(?:[^\W\d]+:?\s*[+−–-]?\d+(?:[\s,;]+|$))+")
# What follows the colon must not be speech.
_ADDRESSED = re.compile(r"([^:]{1,200}):\s*(?:\w|$)")
_SENTENCE_END = re.compile(r"[.!?…][»\"”*)]*$")

# After a post's prose these are being talked about, not given. They would be hard to take back, too.
_ONLY_FIRST = (
    "newgame",
    "start",
    "join",
    "leave",
    "kick",
    "gm",
    "cogm",
    "undo",
    "reveal",
    "endgame",
    "forget",
)
# All the rest of the message is theirs.
_TO_THE_END = ("do", "roll", "pack")
# In these a star is just text.
_VERBATIM = ("note", "pack")


class Call(NamedTuple):
    command: str
    args: str
    prose: str  # the message with the command blanked out, so that spans still fit it
    others: list[str]  # further commands in the message

    @property
    def alone(self) -> bool:
        return not any(map(str.isalpha, self.prose))


def find_call(words: Words, text: str, takes_orders: Callable[[str], bool] = bool) -> Call | None:
    """`takes_orders` tells whether the text before a colon names characters."""
    found = list(_COMMAND.finditer(text))
    commands = [words.command(each[1]) for each in found]
    for at, (mark, command) in enumerate(zip(found, commands, strict=True)):
        before, after = text[: mark.start()], text[mark.end() :]
        if without_star(before).strip() and (
            command in _ONLY_FIRST or not words.meaning("commands", command)
        ):
            continue
        args = after if command in _TO_THE_END else _arguments(command, after, takes_orders)
        starred = command not in _VERBATIM and has_star(args)
        blank = ("\n⭐" if starred else "\n").ljust(len(mark[0]) + len(args) - 1) + "\n"
        prose = before + blank + after[len(args) :]
        return Call(command, (without_star(args) if starred else args).strip(), prose, commands[at + 1 :])
    return None


def _arguments(command: str, text: str, takes_orders: Callable[[str], bool]) -> str:
    """The command's own line, and those after it that can only be more of the same."""
    taken, *lines = text.split("\n")
    for number, line in enumerate(lines):
        words, so_far = without_star(line).strip(), taken.strip()
        if command == "order":
            addressed = _ADDRESSED.match(words)
            continues = not so_far or bool(addressed and takes_orders(addressed[1]))
        else:
            next_line = number == 0 and not so_far and not _SENTENCE_END.search(words)
            continues = next_line or bool(_SETTINGS.fullmatch(words))
        if words and not (continues or so_far.endswith((":", ","))):
            break
        taken += f"\n{line}"
    return taken

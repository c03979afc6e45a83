"""Finds the command in a message, and parts it from the prose around it."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.chat.forms import is_figure_line, is_form
from bot.chat.star import has_star, without_quotes, without_star
from bot.dice.parsing import has_dice, is_roll_line
from bot.incoming import Span
from bot.words import Words

# One that still has an @name is for another bot.
_COMMAND = re.compile(r"^[^\S\n]*/([^\W\d]\w*)(?![\w/@])", re.MULTILINE)
_FIGURE = re.compile(r"([^\W\d]+):?\s*[+−–-]?\d")
# What follows the colon must not be speech.
_ADDRESSED = re.compile(r"([^:]{1,200}):\s*(?:\w|$)")
# «+соль», «-2 хлеба» or «Артём +топор». A dash before a sentence begins speech.
_BAG_LINE = re.compile(r"(?:[\w ,:]{1,60} )?(?:\+ ?\w|[-−–](?:\d|\w[^.!?…]*$))")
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
# With nothing on their own line, these look for their arguments on the next.
_NEVER_BARE = ("enemy", "join", "set", "xp", "kick", "note", "deadline", "r", "do")
# In these a star is just text.
_VERBATIM = ("note", "notes", "chapter", "pack")


class Call(NamedTuple):
    command: str
    args: str
    prose: str  # the message with the command blanked out, so that spans still fit it
    others: list[str]  # further commands in the message

    @property
    def alone(self) -> bool:
        return not any(map(str.isalpha, self.prose))


def find_call(
    words: Words, text: str, spans: Iterable[Span] = (), takes_orders: Callable[[str], bool] = bool
) -> Call | None:
    """`takes_orders` tells whether the text before a colon names characters."""
    if "/" not in text:
        return None
    found = list(_COMMAND.finditer(without_quotes(text, spans)))
    commands = [words.command(call[1]) for call in found]
    for at, (mark, command) in enumerate(zip(found, commands, strict=True)):
        start = mark.start(1) - 1
        before, after = text[:start], text[mark.end() :]
        in_prose = bool(without_star(before).strip())
        if in_prose and (command in _ONLY_FIRST or not words.meaning("commands", command)):
            continue
        if command == "roll" and has_dice(after.split("\n")[0]):
            command = "r"
        if command == "roll" and (in_prose or "\n" in after.strip()):
            args = ""  # the whole post is read
        elif command in _TO_THE_END and not (command == "do" and has_star(after)):
            args = after
        else:
            args = _arguments(words, command, after, takes_orders)
        # A form's stars are its bullets.
        verbatim = command in _VERBATIM or (command == "join" and is_form(words, args))
        starred = not verbatim and has_star(args)
        blank = ("\n⭐" if starred else "\n").ljust(mark.end() - start + len(args) - 1) + "\n"
        prose = before + blank + after[len(args) :]
        return Call(command, (without_star(args) if starred else args).strip(), prose, commands[at + 1 :])
    return None


def _arguments(words: Words, command: str, text: str, takes_orders: Callable[[str], bool]) -> str:
    """The command's own line, and those after it that can only be more of the same."""
    taken, *lines = text.split("\n")
    if command == "join" and is_form(words, text):
        return text
    for number, line in enumerate(lines):
        if command in ("join", "set") and words.begins_description(taken) and not has_star(text):
            return text
        content, so_far = without_star(line).strip(), taken.strip()
        if command == "order":
            addressed = _ADDRESSED.match(content)
            continues = not so_far or bool(addressed and takes_orders(addressed[1]))
        else:
            first = (
                number == 0 and not so_far and command in _NEVER_BARE and not _SENTENCE_END.search(content)
            )
            figure = _FIGURE.match(content)
            continues = first or "=" in content or bool(figure and words.meaning("keys", figure[1]))
            continues |= command == "r" and _rolls_on(words, content)
            continues |= command == "bag" and bool(_BAG_LINE.match(content))
            continues |= command == "enemy" and is_figure_line(words, content)
        if content and not (continues or so_far.endswith((":", ","))):
            break
        taken += f"\n{line}"
    return taken


def _rolls_on(words: Words, line: str) -> bool:
    if again := _COMMAND.match(line):
        return words.command(again[1]) in ("r", "roll") and bool(line[again.end() :].strip())
    return is_roll_line(line)

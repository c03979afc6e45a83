"""/clock, and the buttons that move a clock."""

import re

from bot.chat.commands import arguments
from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.visit import Visit
from bot.outgoing import Button
from bot.reading.lexicon.names import match_name
from engine import limits
from engine.commands.memory import ClockChanged, RemoveClock, SetClock, clock_named
from engine.keys import NO, YES
from engine.model import Refusal
from engine.scene import Figure
from engine.views import memory

_MINUSES = str.maketrans("−–—", "---")
_NUMBERS = re.compile(
    r"(?:(?P<change>(?:\+|(?<!\S)-) ?\d{1,9})|= ?(?P<exact>-?\d{1,9})"
    r"|(?<!\S)(?:(?P<value>\d{1,9}) ?/ ?)?(?P<limit>\d{1,9}))\.?$",
)


async def clock(visit: Visit, args: str) -> None:
    if not args:
        _list_clocks(visit)
        return
    visit.require_gm()
    text, secret = _without_secrecy(visit, _with_slash(visit, " ".join(args.split())))
    if text.translate(_MINUSES).startswith("-"):
        removed = visit.play(RemoveClock(name=_name(visit, text[1:]))).events[0]
        if removed.audience is not None:
            _confirm_secret_change(visit)
        return
    # The number in «Этаж 2» is part of the name, once there is such a clock.
    numbers = None if clock_named(visit.game.memory, text) else _NUMBERS.search(text.translate(_MINUSES))
    typed = text[: numbers.start()] if numbers else text
    if not typed.strip() or (numbers is None and secret is None):
        visit.explain("clock")
        return
    found = numbers.groupdict() if numbers else {}
    given = {key: int(number.replace(" ", "")) for key, number in found.items() if number}
    command = SetClock(
        # With a limit it may be a new clock, however like another's its name is.
        name=_bare(typed) if "limit" in given else _name(visit, typed),
        limit=given.get("limit"),
        value=given.get("value", given.get("exact")),
        change=given.get("change", 0),
        secret=secret,
    )
    _set_clock(visit, command)


async def tick(visit: Visit, argument: str) -> None:
    """`argument` is a sign and the digest of a clock's name."""
    name = next((name for name in visit.game.memory.clocks if digest(name) == argument[1:]), None)
    if name is None:
        raise Refusal("stale-button")
    _set_clock(visit, SetClock(name=name, change=int(f"{argument[0]}1")))


def _set_clock(visit: Visit, command: SetClock) -> None:
    changed = next(event for event in visit.play(command).events if isinstance(event, ClockChanged))
    if changed.secret:
        _confirm_secret_change(visit)
    if changed.secret == visit.private:
        visit.add_postscript("", [_buttons(visit, changed.name, changed.value, changed.limit)])


def _confirm_secret_change(visit: Visit) -> None:
    if not visit.private:
        visit.answer(visit.texts.say("secret-clock-changed"))


def _list_clocks(visit: Visit) -> None:
    faces, texts = memory.clocks(visit.game, visit.viewer), visit.texts
    lines = [*map(texts.fact, faces)] or [texts.say("no-clocks")]
    if not visit.by_gm:
        visit.answer("\n".join(lines))
        return
    buttons = [button for face in faces for button in _buttons(visit, face.name, face.value, face.limit)]
    visit.answer("\n".join([*lines, "", texts.say("usage-clock")]), rows(buttons))


def _buttons(visit: Visit, name: str, value: int, limit: int) -> list[Button]:
    keyboards = Keyboards(visit.table, visit.texts)
    return [
        keyboards.button(
            visit.texts.say("button-tick", name=name, change=int(f"{sign}1")),
            "tick",
            argument=sign + digest(name),
        )
        for sign, possible in (("+", value < limit), ("-", value > 0))
        if possible
    ]


def _with_slash(visit: Visit, text: str) -> str:
    """«2 из 6» is «2/6»."""
    return re.sub(
        r"(?<=\d) (\w+) (?=\d)", lambda word: "/" if visit.words.meaning("clocks", word[1]) else word[0], text
    )


def _without_secrecy(visit: Visit, text: str) -> tuple[str, bool | None]:
    """The text less a last `hidden=…`, and what that says."""
    last = re.search(r" (\w+) ?= ?(\w+)$", text)
    if last is None or visit.words.key(last[1]) != "hidden":
        return text, None
    value = visit.words.value("hidden", last[2])
    if value not in (YES, NO):
        raise Refusal("unknown-value", key="hidden", value=value[: limits.NAME_LENGTH], values=[YES, NO])
    return text[: last.start()], value == YES


def _bare(typed: str) -> str:
    return arguments.unquoted(typed.strip(" :"))


def _name(visit: Visit, typed: str) -> str:
    """Of a clock that there is, which may be declined or shortened."""
    typed, game = _bare(typed), visit.game
    if known := clock_named(game.memory, typed):
        return known
    found = match_name(typed, [Figure(name=name) for name in game.memory.clocks], game.rules.language)
    return found[0] if len(found) == 1 else typed

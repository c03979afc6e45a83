"""Facts and messages as Telegram HTML, in a table's language. Users' text is escaped here and only here."""

from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from functools import cache
from typing import Any, Self

import locales
from bot.render.arguments import Count, Text
from bot.render.declension import gender_for_short
from bot.render.functions import functions
from bot.render.markup import escape, mention, plain
from bot.render.messages import Messages, TextFault
from bot.words import words_for
from engine.game import Game
from engine.model import Fact, Record, Refusal
from engine.orders import EVERYONE
from engine.upgrades import fact_defaults

__all__ = ["Markup", "TextFault", "Texts", "plain", "texts_for", "texts_of"]

_CHARACTER_ARGUMENTS = ("actor", "actors", "target", "targets", "names")
_LINES_KEPT = 10_000


class Markup(str):
    """An argument that is HTML already."""


def _id(message: str) -> str:
    return message.replace("_", "-")


class Texts:
    def __init__(self, language: str, system: str | None) -> None:
        self._system = system
        self.language = language
        self.words = words_for(language, system)
        self.genders: Mapping[str, str] = {}
        self._shorts: Mapping[str, str] = {}
        self._brief = False
        self.members: Mapping[int, str] = {}
        self.zone: tzinfo = UTC
        self._table = ""  # all that `at` has set, as a key
        self._lines: dict[tuple[str, str], str] = {}
        paths = locales.files(language, system, "*.ftl")
        self._messages = Messages(language, paths, functions(language, self.words, self.say, self.has))

    def at(self, *games: Game[Any]) -> Self:
        """These texts knowing a table's genders, members and time zone. The last game is the present one."""
        texts = self._copy()
        texts.genders = {
            character.name: character.gender for game in games for character in game.characters.values()
        }
        texts._shorts = {name: sheet.short for name, sheet in games[-1].characters.items() if sheet.short}
        texts.members = {number: member.name for number, member in games[-1].members.items()}
        texts.zone = games[-1].rules.zone
        texts._table = repr((texts.genders, texts.members, texts.zone))
        return texts

    def briefly(self) -> Self:
        """These texts calling characters by their short names, for cards and buttons."""
        if self._brief or not self._shorts:
            return self
        texts = self._copy()
        texts.genders = {
            **self.genders,
            **{short: gender_for_short(name, self.genders[name]) for name, short in self._shorts.items()},
        }
        texts._brief, texts._table = True, self._table + repr(self._shorts)
        return texts

    def _copy(self) -> Self:
        texts = object.__new__(type(self))
        texts.__dict__ = self.__dict__.copy()
        return texts

    def has(self, message: str) -> bool:
        return message in self._messages.patterns or _id(message) in self._messages.patterns

    def say(self, message: str, /, **arguments: object) -> str:
        name = message if message in self._messages.patterns else _id(message)
        text: str = self._messages[name](_Arguments(self, arguments))
        return text

    def fact(self, fact: Fact | Record) -> str:
        fields = fact_defaults(fact["kind"], self._system) | fact if isinstance(fact, dict) else fact.__dict__
        kind = fact["kind"] if isinstance(fact, dict) else fact.kind
        if kind == "order":
            # A pack's actions have no messages of their own.
            kind = worded if self.has(worded := f"order-{fields['action']}") else "named-order"
        if kind == "refused":
            return self.say(f"refusal-{fields['code']}", **fields["details"])
        if kind == "asked":
            question = fields["question"] if isinstance(fact, dict) else fields["question"].__dict__
            asking = self.say(f"question-{question['reason']}", actor=fields["actor"], word=question["word"])
            return self.say(kind, question=Markup(asking))
        return self.say(kind, **fields)

    def line(self, fact: Fact | Record) -> str:
        """Like `fact`, but remembered: a post changes one line of the card, and Fluent is slow."""
        key = self._table, repr(fact if isinstance(fact, dict) else fact.record())
        if (line := self._lines.get(key)) is None:
            if len(self._lines) >= _LINES_KEPT:
                self._lines.clear()
            line = self._lines[key] = self.fact(fact)
        return line

    def refusal(self, refusal: Refusal) -> str:
        return self.say(f"refusal-{refusal.code}", **refusal.details)

    def label(self, message: str, /, **arguments: object) -> str:
        """Plain text, for a button or a toast."""
        return plain(self.say(message, **arguments))

    @staticmethod
    def markup(html: str) -> Markup:
        return Markup(html)

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("list", first=Markup(", ".join(items[:-1])), last=Markup(items[-1]))

    def moment(self, seconds: int) -> str:
        """Shown in the reader's own zone by clients that can, and otherwise in the table's."""
        local = datetime.fromtimestamp(seconds, self.zone)
        offset = local.strftime("%z")
        zone = f"UTC{offset[0]}{int(offset[1:3])}" + (f":{offset[3:5]}" if offset[3:5] != "00" else "")
        clock = local.strftime("%H:%M")
        text = self.say(
            "moment", day=local.day, month=local.month, time=clock, zone=zone, code=local.tzname()
        )
        return f'<tg-time unix="{seconds}" format="wDt">{text}</tg-time>'

    def argument(self, name: str, value: Any) -> object:
        if self._brief and name in (*_CHARACTER_ARGUMENTS, "name"):
            value = self._shortened(value)
        if type(value) is int:
            if name not in ("deadline", "member"):
                return Count(value)
            return Text(self.moment(value) if name == "deadline" else self._mention(value), value, self)
        if name == "members":
            return Text(self.listed([self._mention(item) for item in value]), value, self)
        return Text(self._markup(value), value, self, name in _CHARACTER_ARGUMENTS)

    def _shortened(self, value: Any) -> Any:
        if isinstance(value, list):
            return [*map(self._shortened, value)]
        return self._shorts.get(value, value) if isinstance(value, str) else value

    def _mention(self, member: int) -> str:
        return mention(member, self.members.get(member) or self.label("someone"))

    def _markup(self, value: Any) -> str:
        if isinstance(value, Markup):
            return value
        if isinstance(value, str):
            return self.say("everyone", case="nomn") if value == EVERYONE else escape(value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Fact) or (isinstance(value, dict) and "kind" in value):
            return self.fact(value)
        if isinstance(value, list | tuple):
            items = [self._markup(item) for item in value]
            if all(isinstance(item, str) for item in value):
                return self.listed(items)
            return (" " if all(isinstance(item, int) for item in value) else ", ").join(items)
        return "" if value is None else escape(str(value))


class _Arguments(dict[str, Any]):
    """Words an argument only when a message asks for it."""

    def __init__(self, texts: Texts, given: Mapping[str, object]) -> None:
        self._texts, self._given = texts, given

    def __missing__(self, name: str) -> object:
        self[name] = self._texts.argument(name, self._given[name])
        return self[name]


@cache
def texts_for(language: str, system: str | None) -> Texts:
    return Texts(language, system)


def texts_of(*games: Game[Any]) -> Texts:
    return texts_for(games[-1].rules.language, games[-1].system).at(*games)

"""The values that Fluent messages are given. They keep what the messages' functions need to know."""

from typing import Any, Self

from fluent.runtime.types import FluentType


class Count(FluentType, int):
    """Written plainly, since HP is `1000/1000` in every language."""

    def format(self, locale: Any) -> str:
        return str(int(self))


class Text(str):
    """Finished markup that remembers the value it was made from."""

    value: Any
    texts: Any
    is_character: bool

    def __new__(cls, markup: str, value: object, texts: object, is_character: bool = False) -> Self:
        text = super().__new__(cls, markup)
        text.value, text.texts, text.is_character = value, texts, is_character
        return text


def value_of(argument: object) -> Any:
    if isinstance(argument, Text):
        return argument.value
    return int(argument) if isinstance(argument, int) else argument

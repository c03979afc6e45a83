"""The base of all the engine's data, and the two ways it speaks: facts and refusals."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

Record = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Fact(Model):
    """Something to put into words. `HeroFell` is worded by the locale message `hero-fell`."""

    kind: ClassVar[str]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    def record(self) -> Record:
        """Plain data that the journal keeps and the renderer words, with no need of this class."""
        return {"kind": self.kind} | {key: plain(value) for key, value in self.__dict__.items()}


def plain(value: object) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Fact):
        return value.record()
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return value


class Refusal(Exception):
    """The command changes nothing. The locale message `refusal-<code>` says why and what to do."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


def fold(text: str) -> str:
    """The form in which typed words are compared: case, ё and spare spaces never matter."""
    return " ".join(text.casefold().replace("е\u0308", "е").replace("и\u0306", "й").replace("ё", "е").split())

"""The base of all the engine's data, and the two ways it speaks: facts and refusals."""

import re
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, Self, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict

Record = dict[str, Any]

_SCALARS = (str, int, type(None), bool, float)
_CONTAINERS = (list, dict)
_set = object.__setattr__


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # Every command copies the game, and pydantic's own ways of copying take several times as long.
    def __copy__(self) -> Self:
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__.copy())
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)  # shared, as nothing reads it
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy

    def __eq__(self, other: object) -> bool:
        """`sheet in sheets` is common, and pydantic takes long to make sure that two differ."""
        return self.__dict__ == other.__dict__ if type(other) is type(self) else super().__eq__(other)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """What two fields shared, each has to itself in the copy."""
        copy = self.__copy__()
        fields = copy.__dict__
        for name in _changeable_fields(type(self)):
            value = fields[name]
            if not value and type(value) in _CONTAINERS:
                fields[name] = value.copy()
            elif value is not None:
                fields[name] = _copied(value)
        return copy


@cache
def _changeable_fields(model: type[Model]) -> list[str]:
    return [name for name, field in model.model_fields.items() if not _is_scalar(field.annotation)]


def _is_scalar(annotation: Any) -> bool:
    origin = get_origin(annotation)
    if origin in (Union, UnionType):
        return all(map(_is_scalar, get_args(annotation)))
    return origin is Literal or annotation in _SCALARS


def _copied(value: Any) -> Any:
    if type(value) is list:
        return [item if type(item) in _SCALARS else _copied(item) for item in value]
    if type(value) is dict:
        return {key: item if type(item) in _SCALARS else _copied(item) for key, item in value.items()}
    return value.__deepcopy__() if isinstance(value, Model) else deepcopy(value)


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
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, (list, tuple)):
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

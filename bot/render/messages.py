"""Fluent messages compiled to functions. Fluent's own resolver walks the syntax tree, at half the speed."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from fluent.runtime.builtins import BUILTINS
from fluent.runtime.types import FluentFloat, FluentInt, FluentType
from fluent.syntax import FluentParser, ast

from bot.render.markup import escape

Arguments = Mapping[str, Any]
Compiled = Callable[[Arguments], Any]


class TextFault(UserWarning):
    """A message is missing or broken. A warning cannot stop a round; tests make it an error."""


@cache
def _patterns(path: Path) -> dict[str, ast.Pattern]:
    """By the names that refer to them: `message`, `-term`, `message.attribute`."""
    found: dict[str, ast.Pattern] = {}
    for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
        if isinstance(entry, ast.Message | ast.Term):
            name = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
            found |= {name: entry.value} if entry.value else {}
            found |= {f"{name}.{attribute.id.name}": attribute.value for attribute in entry.attributes}
    return found


class Messages(dict[str, Compiled]):
    """Each is compiled at its first use. A later file overrides an earlier one."""

    def __init__(self, language: str, paths: Iterable[Path], functions: Mapping[str, Any]) -> None:
        self.patterns = {name: pattern for path in paths for name, pattern in _patterns(path).items()}
        self._functions = {**BUILTINS, **functions}
        self._locale = Locale.parse(language)
        self._plural_form = lru_cache(1024)(self._locale.plural_form)

    def __missing__(self, name: str) -> Compiled:
        if name not in self.patterns:
            return lambda _: self._fault(name, "there is no such message")
        self[name] = self._pattern(self.patterns[name], name)
        return self[name]

    def _fault(self, name: str, why: str) -> str:
        warnings.warn(f"{self._locale}: {name}: {why}", TextFault, stacklevel=2)
        return escape(name)

    def _pattern(self, pattern: ast.Pattern, owner: str) -> Compiled:
        parts = [self._part(element, owner) for element in pattern.elements]
        if all(isinstance(part, str) for part in parts):
            text = "".join(map(str, parts))
            return lambda _: text

        def worded(arguments: Arguments) -> str:
            text = ""
            for part in parts:
                value = part if isinstance(part, str) else part(arguments)
                text += value.format(self._locale) if isinstance(value, FluentType) else value
            return text

        return worded

    def _part(self, node: ast.SyntaxNode, owner: str) -> str | Compiled:
        match node:
            case ast.TextElement():
                return node.value
            case ast.Placeable(expression=ast.StringLiteral() as literal):
                return literal.parse()["value"]
        return self._expression(node, owner)

    def _expression(self, node: ast.SyntaxNode, owner: str) -> Compiled:
        match node:
            case ast.Placeable():
                return self._expression(node.expression, owner)
            case ast.StringLiteral() | ast.NumberLiteral():
                value = _literal(node)
                return lambda _: value
            case ast.VariableReference():
                return self._variable(node.id.name, owner)
            case ast.SelectExpression():
                return self._choice(node, owner)
            case ast.FunctionReference():
                return self._call(node, owner)
            case ast.TermReference():
                term, given = f"-{_name(node)}", _named(node.arguments)
                return lambda _: self[term](given)
        assert isinstance(node, ast.MessageReference)
        message = _name(node)
        return lambda arguments: self[message](arguments)

    def _variable(self, name: str, owner: str) -> Compiled:
        def value(arguments: Arguments) -> Any:
            try:
                return arguments[name]
            except LookupError:
                # A term need not be given its arguments.
                return name if owner.startswith("-") else self._fault(name, f"{owner} lacks this argument")

        return value

    def _call(self, node: ast.FunctionReference, owner: str) -> Compiled:
        name, named = node.id.name, _named(node.arguments)
        positional = [self._expression(argument, owner) for argument in node.arguments.positional]

        def called(arguments: Arguments) -> Any:
            values = [argument(arguments) for argument in positional]
            try:
                return self._functions[name](*values, **named)
            except Exception as error:
                return self._fault(f"{name}()", f"{error!r} in {owner}")

        return called

    def _choice(self, node: ast.SelectExpression, owner: str) -> Compiled:
        selector = self._expression(node.selector, owner)
        variants = {_key(variant): self._pattern(variant.value, owner) for variant in node.variants}
        default = next(variants[_key(variant)] for variant in node.variants if variant.default)

        def chosen(arguments: Arguments) -> Any:
            key = selector(arguments)
            if key not in variants and not isinstance(key, str):
                key = self._plural_form(key)
            return variants.get(key, default)(arguments)

        return chosen


def _name(reference: ast.MessageReference | ast.TermReference) -> str:
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def _literal(node: ast.StringLiteral | ast.NumberLiteral) -> object:
    if isinstance(node, ast.StringLiteral):
        return node.parse()["value"]
    return FluentFloat(float(node.value)) if "." in node.value else FluentInt(int(node.value))


def _key(variant: ast.Variant) -> object:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else _literal(variant.key)


def _named(arguments: ast.CallArguments | None) -> dict[str, object]:
    return {argument.name.name: _literal(argument.value) for argument in arguments.named} if arguments else {}

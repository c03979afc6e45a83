"""/library shows what the table's packs have brought, and takes an entry out."""

from typing import NamedTuple

from bot.chat.visit import Visit
from bot.packs.template import spelled
from bot.render.markup import escape, shorten
from bot.render.texts import Markup
from engine import limits
from engine.commands.packs import ForgetEntry, shown_library
from engine.model import Refusal, fold

_MINUSES = ("-", "−", "–", "—")
_NAMES_LISTED = 80
_ENTRIES_SHOWN = 10


class _Entry(NamedTuple):
    kind: str
    name: str


async def library(visit: Visit, args: str) -> None:
    shown, texts = shown_library(visit.game, gm=visit.private), visit.texts
    entries = [_Entry(kind, name) for kind, names in shown.items() for name in names]
    if args.startswith(_MINUSES):
        found = _find(visit, entries, args[1:], exact=True)
        if len(found) > 1:
            raise Refusal("which-entry", name=found[0].name, section=texts.words.kind_name(found[0].kind))
        visit.play(ForgetEntry(section=found[0].kind, name=found[0].name))
    elif args and not texts.words.kind(args):
        lines, found = [], _find(visit, entries, args, exact=False)
        if len(found) > _ENTRIES_SHOWN:
            visit.answer(_listed(visit, [entry.name for entry in found]))
            return
        for kind, name in found:
            figures = " ".join(
                f"{key}={'; '.join(value) if isinstance(value, list) else value}"
                for key, value in spelled(shown[kind][name], texts.words, kind).items()
            )
            lines.append(
                texts.say("library-entry", name=name, section=texts.words.kind_name(kind), figures=figures)
            )
        visit.answer("\n".join(lines))
    else:
        lines = [
            texts.say(
                "library-section", section=texts.words.kind_name(kind), entries=_listed(visit, [*names])
            )
            for kind, names in shown.items()
            if names and texts.words.kind(args) in (None, kind)
        ]
        hint = texts.say("library-hint" if lines else "library-empty", private=visit.private)
        visit.answer("\n\n".join([*lines, hint]))


def _find(visit: Visit, entries: list[_Entry], text: str, *, exact: bool) -> list[_Entry]:
    """By name, by a section and a name or, unless `exact`, by part of a name."""
    section, _, rest = text.strip().partition(" ")
    found = (
        [entry for entry in entries if fold(entry.name) == fold(text)]
        or [
            entry
            for entry in entries
            if (entry.kind, fold(entry.name)) == (visit.words.kind(section), fold(rest))
        ]
        or [entry for entry in entries if not exact and fold(text) in fold(entry.name)]
    )
    if not found:
        raise Refusal("no-such-entry", word=shorten(text.strip(), limits.NAME_LENGTH))
    return found


def _listed(visit: Visit, names: list[str]) -> Markup:
    first = ", ".join(f"<code>{escape(name)}</code>" for name in sorted(names, key=fold)[:_NAMES_LISTED])
    more = len(names) - _NAMES_LISTED
    return Markup(visit.texts.say("library-more", first=Markup(first), more=more) if more > 0 else first)

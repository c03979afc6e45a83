"""What skills and tools add to a check (T1). `kinds` are all the things that it is a check of."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from engine import limits
from engine.model import Refusal
from engine.rulesets.technos import library
from engine.rulesets.technos.gear import Item, Source
from engine.rulesets.technos.state import Fighter


def own_kinds(fighters: Iterable[Fighter], typed: str) -> tuple[list[str], str]:
    """The GM's own kinds of check that the words name, as «взлом» does «взлома», and the other words."""
    words = typed.split()
    known = (kind for fighter in fighters for source in fighter.sources() for kind in source.suits)
    kinds = [kind for kind in known if any(library.match(word, kind.split()[:1]) for word in words)]
    others = [word for word in words if not any(library.match(word, [kind]) for kind in kinds)]
    return kinds, " ".join(others)


def vet(fighters: list[Fighter], kinds: Collection[str], typed: str) -> None:
    """At least one of them must have the named aid, and it must be of use here."""
    found = [aid for fighter in fighters if (aid := _named(fighter, typed))]
    if typed and not found:
        names = [fighter.name for fighter in fighters]
        raise Refusal("no-such-aid", word=typed[: limits.NAME_LENGTH], names=names)
    if found and all(aid.suits and not _suits(aid, kinds) for aid in found):
        raise Refusal("aid-does-not-suit", thing=found[0].name, suits=found[0].suits)


def bonus(fighter: Fighter, kinds: Collection[str], typed: str = "") -> int:
    """All that suits the check, and the named aid if the fighter has it. Of tools only the best counts."""
    helping = [source for source in fighter.sources() if _suits(source, kinds)]
    with suppress(Refusal):
        named = _named(fighter, typed)
        if named and (not named.suits or _suits(named, kinds)) and not any(named is aid for aid in helping):
            helping.append(named)
    figures = [(aid.gives("check"), isinstance(aid, Item)) for aid in helping]
    tools = [figure for figure, is_tool in figures if is_tool and figure > 0]
    return sum(figure for figure, _ in figures) - sum(tools) + max(tools, default=0)


def _named(fighter: Fighter, typed: str) -> Source | None:
    sources = [*(item for item in fighter.items if not item.broken), *fighter.known_skills]
    return library.named(sources, library.match(typed, [source.name for source in sources]))


def _suits(source: Source, kinds: Collection[str]) -> bool:
    return any(kind in kinds for kind in source.suits)

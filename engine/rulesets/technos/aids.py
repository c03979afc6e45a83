"""What skills and tools add to a check (T1)."""

from collections.abc import Collection

from engine.model import Refusal
from engine.rulesets.technos.gear import Item, Source
from engine.rulesets.technos.state import Fighter


def bonus(fighter: Fighter, kinds: Collection[str], named: Source | None = None) -> int:
    """All that suits one of these kinds of check, and a named aid that is tied to none.

    Of several tools only the best counts.
    """
    helping = [source for source in fighter.sources() if suits(source, kinds)]
    if named and (not named.suits or suits(named, kinds)) and not any(named is aid for aid in helping):
        helping.append(named)
    figures = [(aid.gives("check"), isinstance(aid, Item)) for aid in helping]
    tools = [figure for figure, is_tool in figures if is_tool and figure > 0]
    return sum(figure for figure, _ in figures) - sum(tools) + max(tools, default=0)


def suits(source: Source, kinds: Collection[str]) -> bool:
    return any(kind in kinds for kind in source.suits)


def check_named(source: Source, kinds: Collection[str]) -> None:
    if source.suits and not suits(source, kinds):
        raise Refusal("aid-does-not-suit", thing=source.name, suits=source.suits)

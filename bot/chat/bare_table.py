"""Posts at a table whose rules have no actions: whatever a character does is a deed for the GM to judge."""

from collections.abc import Callable
from dataclasses import replace

from bot.reading.result import Reading
from bot.render import markup
from engine import limits
from engine.orders import PASS, USE, Action, Order
from engine.scene import Scene, as_written

# What the reader listens for, only to tell a move from table talk.
_COMMON_MOVES = {
    "attack": Action(aim="foe", unaimed="allow", verbs=("attack",)),
    "defend": Action(aim="friend", unaimed="self", verbs=("defend",)),
    "heal": Action(aim="friend", unaimed="self", verbs=("heal",)),
    "retreat": Action(verbs=("retreat",)),
}


def is_bare(scene: Scene) -> bool:
    return _deed(scene) is not None and all(
        name == PASS or action.free_text for name, action in scene.actions.items()
    )


def reading_of(text: str, scene: Scene, read: Callable[[Scene], Reading]) -> Reading:
    """The post's own words become the deed. Nobody can tell if it corrects the last one, so both stand."""
    reading, deed = read(scene), _deed(scene)
    options = reading.question.options if reading.question else []
    asks_of_a_thing = any(order.action == USE for option in options for order in option)
    if deed is None or not scene.fighting or reading.orders or asks_of_a_thing:
        return reading
    wider = read(replace(scene, actions={**_COMMON_MOVES, **scene.actions}, ruling=as_written))
    if not (wider.orders or wider.question or wider.in_character):
        return reading
    words = markup.shorten(" ".join(text.split()).lstrip("/ "), limits.TEXT_LENGTH)
    return Reading([Order(action=deed, text=words)], adds=True)


def _deed(scene: Scene) -> str | None:
    return next((name for name, action in scene.actions.items() if action.free_text), None)

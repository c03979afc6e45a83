"""The table's own orders after `/order`: «сдаётся», «бьёт Машу и покидает бой»."""

import re
from functools import cache

from bot.reading.lexicon.vocabulary import languages
from bot.reading.story.words import Act, story_file
from engine.model import fold
from engine.orders import LEAVE_FIGHT, SURRENDER, Order
from engine.scene import Scene


def split_exit(text: str, scene: Scene) -> tuple[str, Order | None]:
    """The exit that the text ends with, and what stands before it. On a map, to run is only a move."""
    has_map = any(action.takes_cell for action in scene.actions.values())
    actions = {Act.SURRENDER: SURRENDER, Act.LEAVE: LEAVE_FIGHT} | ({} if has_map else {Act.RUN: LEAVE_FIGHT})
    plain = fold(text)
    for act, action in actions.items():
        if found := _ending(act).search(plain):
            return plain[: found.start()], Order(action=action)
    return text, None


@cache
def _ending(act: Act) -> re.Pattern[str]:
    files = [story_file(language) for language in languages()]
    phrases = "|".join(phrase for file in files for phrase in file.exits[act])
    joiners = "|".join(word for file in files for word in file.exit_joiners)
    return re.compile(rf"(?:^|(?:[,.;]| (?:{joiners})\b)+) ?(?:{phrases})[ .!]*$")

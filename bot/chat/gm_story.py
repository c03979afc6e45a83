"""What the GM's posts of story teach the table: the words by which they describe its characters."""

from bot.chat.star import has_star
from bot.chat.visit import Visit
from bot.reading.story.descriptions import descriptions_in
from engine import views
from engine.commands.describing import LearnEpithets
from engine.scene import Figure

_POSTS_REMEMBERED = 3
# A shorter one is a remark to the players, and would push the story out.
_SHORTEST_STORY = 30


def note_story(visit: Visit, post_id: int, text: str) -> None:
    if len(text) < _SHORTEST_STORY:
        return
    table = visit.table
    if post_id not in table.gm_posts:
        table.gm_posts, visit.changed = [*table.gm_posts, post_id][-_POSTS_REMEMBERED:], True
    _learn_from(visit, [text])


async def last_posts(visit: Visit) -> list[str]:
    """The oldest first."""
    found = [await visit.stored_post(post_id, visit.table.place) for post_id in visit.table.gm_posts]
    return [post.text for post in found if post]


async def learn_of_newcomers(visit: Visit) -> None:
    """A GM often describes an enemy first, and adds it afterwards."""
    _learn_from(visit, await last_posts(visit))


def _learn_from(visit: Visit, texts: list[str]) -> None:
    game = visit.game
    figures = [
        Figure(
            name=sheet.name,
            played=sheet.owner is not None,
            nicknames=tuple(sheet.nicknames),
            epithets=tuple(sheet.epithets),
        )
        for sheet in views.visible(game)
    ]
    new: dict[str, list[str]] = {}
    for text in texts:
        introduces = game.fight is not None and game.fight.round == 1 and not has_star(text)
        for name, words in descriptions_in(text, figures, game.rules.language, introduces=introduces).items():
            new.setdefault(name, []).extend(
                word for word in words if word not in game.characters[name].epithets
            )
    if any(new.values()):
        visit.play(LearnEpithets(epithets={name: words for name, words in new.items() if words}))

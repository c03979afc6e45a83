"""A GM's star post: the enemies' moves that it tells, and the close of the round."""

from dataclasses import replace

from bot.chat.star import has_star
from bot.chat.visit import Visit
from bot.incoming import Span
from bot.reading.posts import read_post, read_story
from bot.store.records import StoredPost
from engine import views
from engine.commands.declaring import Declare
from engine.commands.fighting import CloseRound


def closes_round(visit: Visit, stored: StoredPost) -> bool:
    return visit.by_gm and not visit.private and has_star(stored.text, stored.spans)


def play_star(visit: Visit, post_id: int, text: str, spans: list[Span], *, again: bool = False) -> None:
    """`again` is for an edit of a post that was shown in a review. That never closes the round by itself."""
    round_key = visit.game.round_key
    _own_move_in_story(visit, post_id, text, spans)
    game = visit.game
    if game.round_key != round_key:
        return
    scenes = [views.scene(game, each) for each in game.fighters if each.owner is None and each.active]
    readable = scenes and game.rules.prose
    story = read_story(text, scenes, game.rules.language, game.system, spans=tuple(spans)) if readable else {}
    visit.play(CloseRound(story=story, post=post_id, reviews=again))


def _own_move_in_story(visit: Visit, post_id: int, text: str, spans: list[Span]) -> None:
    """A GM who also plays tells everyone's deeds, so only a line of mechanics is their own character's."""
    game, character = visit.game, visit.character
    if character and character in views.awaited(game):
        scene = replace(views.scene(game, character), prose=False)
        if orders := read_post(text, scene, game.rules.language, game.system, spans=tuple(spans)).orders:
            visit.play(Declare(orders=orders, manner="prose", post=post_id))

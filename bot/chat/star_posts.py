"""A GM's star post: the enemies' moves that it tells, and the close of the round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.chat.bare_table import is_bare
from bot.chat.star import has_star
from bot.chat.visit import Visit
from bot.incoming import Span
from bot.reading.places.star import read_with_places
from bot.reading.posts import read_post
from bot.reading.story.star import Story, read_star
from bot.store.records import StoredPost
from engine import views
from engine.commands.declaring import Declare
from engine.commands.fighting import CloseRound
from engine.game import Character, Game


def closes_round(visit: Visit, stored: StoredPost) -> bool:
    return visit.by_gm and not visit.private and has_star(stored.text, stored.spans)


def play_star(visit: Visit, post_id: int, text: str, spans: list[Span], *, again: bool = False) -> None:
    """`again` is for an edit of a post that was shown in a review. That never closes the round by itself."""
    round_key = visit.game.round_key
    _own_move_in_story(visit, post_id, text, spans)
    game = visit.game
    if game.round_key != round_key:
        return
    story = story_of(game, text, spans)
    visit.play(
        CloseRound(
            story=story.orders, unclear=story.unclear, absent=story.absent, post=post_id, reviews=again
        )
    )


def story_of(
    game: Game[Any],
    text: str,
    spans: Sequence[Span] = (),
    *,
    judged: bool = True,
) -> Story:
    """Training reads by the rules alone."""
    told = [fighter for fighter in game.fighters if fighter.owner is None and fighter.active]
    scenes = [views.scene(game, fighter) for fighter in told]

    def read(text: str, spans: Sequence[Span]) -> Story:
        return read_star(
            text,
            scenes,
            game.rules.language,
            game.system,
            read_post,
            spans=tuple(spans),
            epithets={fighter.name: [*fighter.epithets, *fighter.learnt_names] for fighter in game.fighters},
            opponents={fighter.name: _opponents(game, fighter) for fighter in told},
            judged=judged,
        )

    story = read_with_places(text, spans, scenes, game.rules.language, read)
    # With no rules to play a blow by, the GM's telling of it is all there is.
    return replace(story, unclear=[], absent=[]) if all(map(is_bare, scenes)) else story


def _opponents(game: Game[Any], enemy: Character) -> list[str]:
    """Who goes for it this round, as far as the table knows."""
    return [
        fighter.name
        for fighter in game.fighters
        if fighter.side != enemy.side
        and not fighter.secret
        and any(order.target == enemy.name for order in fighter.orders)
    ]


def _own_move_in_story(visit: Visit, post_id: int, text: str, spans: list[Span]) -> None:
    """A GM who also plays tells everyone's deeds, so only a line of mechanics is their own character's."""
    game, character = visit.game, visit.character
    if character and character in views.awaited(game):
        scene = replace(views.scene(game, character), prose=False)
        if orders := read_post(text, scene, game.rules.language, game.system, spans=tuple(spans)).orders:
            visit.play(Declare(orders=orders, manner="prose", post=post_id))

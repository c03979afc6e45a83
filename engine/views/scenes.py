"""The table as the post reader needs it."""

from typing import Any

from engine.game import Character, Game
from engine.rulesets import ruleset_of
from engine.scene import Figure, Scene
from engine.views.viewer import TABLE, Viewer, visible


def scene(game: Game[Any], author: Character, viewer: Viewer = TABLE) -> Scene:
    ruleset = ruleset_of(game.system)
    known = visible(game, viewer)
    actions = ruleset.actions(game, author)
    words = {name: (*action.words, *game.own_words.get(name, ())) for name, action in actions.items()}
    return Scene(
        author=author.name,
        figures=tuple(
            Figure(
                name=each.name,
                foe=ruleset.is_foe(game, author, each),
                standing=ruleset.can_be_aimed_at(game, author, each),
                played=each.owner is not None,
                nicknames=each.aliases,
                username=game.members[each.owner].username if each.owner is not None else None,
            )
            for each in (known if any(each is author for each in known) else [*known, author])
        ),
        actions=actions,
        things=ruleset.things(game, author),
        budget=ruleset.budget(game, author),
        fighting=author.in_fight,
        own_words={action: own for action, own in words.items() if own},
        slashes=game.rules.slashes,
        bold=game.rules.bold,
        prose=game.rules.prose,
    )

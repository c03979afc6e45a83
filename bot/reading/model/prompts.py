"""What the model is told. It is made of the table's own view, so nothing hidden or secret can be in it."""

from collections.abc import Sequence
from typing import Any

from bot.reading.model.interface import Prompt
from bot.render.texts import Texts
from engine import limits, views
from engine.game import Character, Game
from engine.model import Record
from engine.orders import EVERYONE, EXITS, Action
from engine.rulesets import ruleset_of

# Of each of the GM's posts. The end is kept, as it leads to the present round.
_STORY_LENGTH = 2000


def post_prompt(game: Game[Any], texts: Texts, author: Character, post: str, story: Sequence[str]) -> Prompt:
    return _prompt(game, texts, "model-read-post", [author], post, story)


def star_prompt(
    game: Game[Any], texts: Texts, actors: list[Character], post: str, story: Sequence[str]
) -> Prompt:
    return _prompt(game, texts, "model-read-star", actors, post, story)


def trial_prompt(texts: Texts) -> Prompt:
    """About no game: it shows whether a server answers in the right form."""
    hero, foe = texts.label("model-trial-hero"), texts.label("model-trial-foe")
    attack = _action(texts, "attack", Action(aim="foe"))
    actor = {"name": hero, "actions": [attack], "things": {}, "foes": [foe], "friends": []}
    cast = [{"name": hero}, {"name": foe}]
    return _worded(texts, "model-read-post", cast, [actor], texts.label("model-trial-post"), [])


def _prompt(
    game: Game[Any], texts: Texts, task: str, actors: list[Character], post: str, story: Sequence[str]
) -> Prompt:
    cast = [_figure(game, character) for character in views.visible(game) if character.status != "dead"]
    return _worded(texts, task, cast, [_abilities(game, texts, actor) for actor in actors], post, story)


def _worded(
    texts: Texts, task: str, cast: list[Record], abilities: list[Record], post: str, story: Sequence[str]
) -> Prompt:
    facts = {
        "cast": cast,
        "gm_posts": [text[-_STORY_LENGTH:] for text in story if text != post],
        "actors": abilities,
        "post": post,
    }
    return Prompt(f"{texts.label(task)}\n{texts.label('model-answer')}", facts, _schema(cast, abilities))


def _figure(game: Game[Any], character: Character) -> Record:
    standing = views.standing(game, character)
    figure = standing.model_dump(include={"name", "side", "status", "hp", "max_hp"}, exclude_none=True)
    return figure | {
        "in_fight": character.in_fight,
        "also_called": [*character.aliases, *character.learnt_names],
    }


def _abilities(game: Game[Any], texts: Texts, actor: Character) -> Record:
    scene = views.scene(game, actor)
    exits = dict.fromkeys(EXITS, Action()) if actor.owner is None else {}
    concealed = ruleset_of(game.system).conceals(game, actor)
    return {
        "name": actor.name,
        "actions": [_action(texts, name, action) for name, action in {**scene.actions, **exits}.items()],
        "things": {} if concealed else dict(scene.things),
        "foes": [figure.name for figure in scene.figures if figure.standing and figure.foe],
        "friends": [figure.name for figure in scene.figures if figure.standing and not figure.foe],
    }


def _action(texts: Texts, name: str, action: Action) -> Record:
    meaning = texts.label(f"action-{name}") if texts.has(f"action-{name}") else name
    return {
        "action": name,
        "meaning": meaning,
        "aim": action.aim,
        "counted": action.counted,
        "takes_cell": action.takes_cell,
    }


def _schema(cast: list[Record], actors: list[Record]) -> Record:
    """Within the subset that OpenAI's strict mode and llama.cpp's grammars both take."""
    actions = [action["action"] for actor in actors for action in actor["actions"]]
    order = {
        "actor": _one_of([actor["name"] for actor in actors]),
        "action": _one_of(actions),
        "target": _optional(_one_of([*(figure["name"] for figure in cast), EVERYONE])),
        "count": _optional({"type": "integer", "minimum": 1, "maximum": limits.ORDERS}),
        "cell": _optional({"type": "string", "pattern": "^[A-Z][0-9]{1,2}$"}),
        "using": _optional(_one_of([thing for actor in actors for thing in actor["things"]])),
    }
    most = min(4 * len(actors), limits.CHARACTERS)
    return _object({"orders": {"type": "array", "items": _object(order), "maxItems": most}})


def _one_of(values: list[str]) -> Record:
    return {"type": "string", "enum": list(dict.fromkeys(values))}


def _optional(kind: Record) -> Record:
    return {"type": "null"} if kind.get("enum") == [] else {"anyOf": [kind, {"type": "null"}]}


def _object(properties: Record) -> Record:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }

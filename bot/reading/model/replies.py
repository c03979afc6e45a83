"""The model's reply as orders. Only what the prompt itself listed gets through, so none of its text does."""

from pydantic import BaseModel, Field, ValidationError

from bot.reading.model.interface import ModelFailure, Prompt
from engine import limits
from engine.model import Record
from engine.orders import EVERYONE, Order


class _Choice(BaseModel):
    actor: str | None = None
    action: str
    target: str | None = None
    count: int | None = Field(None, ge=1, le=limits.ORDERS)
    cell: str | None = Field(None, pattern=r"^[A-Z][0-9]{1,2}$")
    using: str | None = None


class _Reply(BaseModel):
    orders: list[_Choice] = Field(max_length=limits.CHARACTERS)


def orders_in(reply: str, prompt: Prompt) -> dict[str, list[Order]]:
    """By actor. It is empty if the model found no move."""
    try:
        choices = _Reply.model_validate_json(reply).orders
    except ValidationError:
        raise ModelFailure("reply", "the reply is not the JSON that was asked for") from None
    actors = {actor["name"]: actor for actor in prompt.facts["actors"]}
    targets = {None, EVERYONE, *(figure["name"] for figure in prompt.facts["cast"])}
    moves: dict[str, list[Order]] = {}
    for choice in choices:
        name = choice.actor or (next(iter(actors)) if len(actors) == 1 else "")
        if name not in actors or choice.target not in targets:
            raise ModelFailure("reply", "the reply names someone whom it was not offered")
        moves.setdefault(name, []).append(_order(choice, actors[name]))
    return moves


def _order(choice: _Choice, actor: Record) -> Order:
    grammar = next((action for action in actor["actions"] if action["action"] == choice.action), None)
    if grammar is None or choice.using not in (None, *actor["things"]):
        raise ModelFailure("reply", "the reply has an action or a thing that it was not offered")
    return Order(
        action=choice.action,
        target=None if grammar["aim"] == "none" else choice.target,
        count=choice.count if grammar["counted"] else None,
        cell=choice.cell if grammar["takes_cell"] else None,
        using=choice.using,
    )

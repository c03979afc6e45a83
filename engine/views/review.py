"""What the close of the round is about to do, for the GM to confirm in the group."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.game import Character, Game
from engine.model import Fact, Record
from engine.orders import PASS, Order
from engine.rulesets import ruleset_of
from engine.views.moves import awaited, guess, intent


class Refused(Fact):
    """Worded by the locale message `refusal-<code>`."""

    code: str
    details: Record


class ReviewMove(Fact):
    actor: str
    source: Literal["told", "default", "secret"]
    orders: list[Order]
    doubt: Literal["unclear", "illegal", "model", "overruled"] | None
    cause: Refused | None


class ReviewQuestion(Fact):
    actor: str
    orders: list[Order]  # what is played if nobody answers
    outcome: Literal["guess", "recorded", "nothing", "secret"]


class ReviewUnread(Fact):
    actor: str
    excerpt: str
    link: str


class ReviewSilent(Fact):
    names: list[str]


class ReviewAbsent(Fact):
    names: list[str]


@dataclass(frozen=True)
class Review:
    round: int
    moves: list[ReviewMove]  # of the GM's characters
    loose_ends: list[Fact]


def review(game: Game[Any]) -> Review | None:
    if game.fight is None or not game.fight.under_review:
        return None
    standing = [fighter for fighter in game.fighters if fighter.active]
    loose_ends: list[Fact] = [_question(game, fighter) for fighter in standing if fighter.question]
    loose_ends += [
        ReviewUnread(actor=fighter.name, excerpt=post.excerpt, link=post.link)
        for fighter in standing
        for post in fighter.unread
    ]
    silent = [player for player in awaited(game) if not (player.question or player.unread or player.orders)]
    if names := [player.name for player in silent if player.owner is not None]:
        loose_ends.append(ReviewSilent(names=names))
    acting = {fighter.name for fighter in standing}
    if absent := [name for name in game.fight.absent_told if name not in acting]:
        loose_ends.append(ReviewAbsent(names=absent))
    moves = [_move(game, fighter) for fighter in standing if fighter.owner is None]
    return Review(game.fight.round, [move for move in moves if not _is_crewed(game, move)], loose_ends)


def _is_crewed(game: Game[Any], move: ReviewMove) -> bool:
    """The party's ship has no move of her own, and to say that she passes would belie her crew."""
    idle = move.source == "default" and move.orders == [Order(action=PASS)]
    return idle and move.doubt is None and game.characters[move.actor].side == "party"


def _move(game: Game[Any], character: Character) -> ReviewMove:
    ruleset, shown, doubt = ruleset_of(game.system), intent(game, character), character.doubt
    # A refusal, or the rules' own choice, would tell of its reach and its gear.
    concealed = ruleset.conceals(game, character)
    cause = Refused(code=doubt.refusal, details=doubt.details) if doubt and doubt.refusal else None
    if shown is None:
        return ReviewMove(actor=character.name, source="secret", orders=[], doubt=None, cause=None)
    return ReviewMove(
        actor=character.name,
        source="told" if shown.orders else "default",
        orders=shown.orders or ([] if concealed else ruleset.default_move(game, character)),
        doubt=doubt.kind if doubt else None,
        cause=None if concealed else cause,
    )


def _question(game: Game[Any], character: Character) -> ReviewQuestion:
    assert character.question is not None
    if character.secret or character.question.secret:
        return ReviewQuestion(actor=character.name, orders=[], outcome="secret")
    if character.orders:
        return ReviewQuestion(actor=character.name, orders=character.declared, outcome="recorded")
    likeliest = guess(game, character)
    return ReviewQuestion(actor=character.name, orders=likeliest, outcome="guess" if likeliest else "nothing")

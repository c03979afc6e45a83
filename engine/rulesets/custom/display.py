"""The card's headlines and the sheet's lines. The table shows the stats itself."""

from engine.model import Fact
from engine.rulesets.custom import events, figures
from engine.rulesets.custom.compiling import rulebook_of
from engine.rulesets.custom.resolve import turn_order
from engine.rulesets.custom.state import CustomGame, Hero

_MOST_BADGES = 3


def headlines(game: CustomGame) -> list[Fact]:
    book = rulebook_of(game)
    lines: list[Fact] = [events.SystemTitle(title=game.rules.title)] if game.rules.title else []
    if game.fight and book.initiative is not None:
        lines.append(events.TurnOrder(names=[hero.name for hero in turn_order(game, book) if hero.active]))
    return lines


def badges(game: CustomGame, hero: Hero) -> list[Fact]:
    """What its actions are paid with. For the GM's characters, only their own actions count."""
    book = rulebook_of(game)
    moves = book.moves_of(hero)[: len(hero.actions) if hero.owner is None else None]
    spent = {stat: None for move in moves for stat in move.price if stat in hero.stats}
    return [
        events.Supply(
            stat=stat,
            value=figures.figure(hero, stat),
            most=figures.most_of(book, hero, stat) if stat in book.resources else 0,
        )
        for stat in list(spent)[:_MOST_BADGES]
    ]


def sheet(game: CustomGame, hero: Hero) -> list[Fact]:
    moves = [move.name for move in rulebook_of(game).moves_of(hero)]
    return [events.KnownMoves(moves=moves)] if moves else []

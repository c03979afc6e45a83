"""Renaming, companions and sides in random games: the moves, and what the table promises about them."""

from engine import undo, views
from engine.commands import bookkeeping, fighting
from engine.model import Refusal
from tests.rulesets.random_play import GM, Attempt, pressing

NEW_NAME = "Новое имя"
# These remember an old name on purpose, or hold users' own words or a fallen namesake's loot.
_MAY_KEEP_OLD_NAMES = ("former_names", "dice_name", "library", "secret_entries", "members", "vault", "piles")


def _texts(data):
    if isinstance(data, dict):
        for key, item in data.items():
            if key not in _MAY_KEEP_OLD_NAMES:
                yield key
                yield from _texts(item)
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item)
    elif isinstance(data, str):
        yield data


def _setting(table, whose, game=None, **settings):
    return table.outcome_of(Attempt(bookkeeping.SetSheet(names=[whose], settings=settings)), game)


def _undone(table, outcome, game=None):
    return table.outcome_of(Attempt(undo.Undo(step=outcome.step)), game or outcome.game).game


def _sheets(game):
    return {sheet.name: sheet for sheet in game.seated}


def a_rename_changes_only_the_name(table):
    """Returns whether a round was closed under both names."""
    character, game = table.someone(), table.game
    renamed = _setting(table, character.name, name=NEW_NAME)
    if renamed.game.round_key != game.round_key:
        return False
    assert character.name not in _texts(renamed.game.model_dump(mode="json"))
    assert _sheets(_undone(table, renamed)) == _sheets(game)
    if character not in views.visible(game):
        private = Attempt(
            bookkeeping.SetSheet(names=[character.name], settings={"name": NEW_NAME}), private=True
        )
        assert all(event.audience is not None for event in table.outcome_of(private).events)
    if game.fight is None:
        return False
    closes = [
        table.outcome_of(Attempt(fighting.CloseRound(insisted=True)), version)
        for version in (game, renamed.game)
    ]
    assert closes[0].rolls == closes[1].rolls
    assert [(sheet.hp, sheet.status) for sheet in closes[0].game.seated] == [
        (sheet.hp, sheet.status) for sheet in closes[1].game.seated
    ]
    return True


def secrets_follow_the_player(table):
    """Each of a member's characters keeps its secrets for that member, and only while it is theirs."""
    character = table.someone()
    offers = views.offers(table.game, character, afresh=True)
    if character.owner in (None, GM) or not (offers and character.in_fight):
        return False
    moved = table.outcome_of(pressing(character, offers[0], afresh=True, private=True))
    if moved.game.round_key != table.game.round_key or not moved.game.characters[character.name].secret:
        return False
    heir = next(member for member in moved.game.members if member not in (GM, character.owner))
    handed = _setting(table, character.name, moved.game, player=str(heir))
    if handed.game.round_key != table.game.round_key:
        return False
    for game, owner in (
        (moved.game, character.owner),
        (handed.game, heir),
        (_undone(table, handed), character.owner),
    ):
        sheet = game.characters[character.name]
        knowing = [
            member for member in game.members if views.intent(game, sheet, views.viewer_of(game, member))
        ]
        assert {*knowing} == {GM, owner}
    return True


def a_bout_costs_nobody_their_place(table):
    """Returns whether two players could be set against each other."""
    game = table.game
    pair = [player.name for player in game.players if player.active and player.side == "party"][:2]
    if game.fight or len(pair) < 2:
        return False
    begun = table.outcome_of(Attempt(fighting.StartFight(names=pair[:1], rivals=pair[1:])))
    if isinstance(begun, Refusal):
        return False
    first, second = map(begun.game.character, pair)
    assert table.ruleset.is_foe(begun.game, first, second)
    endings = [_undone(table, begun), table.outcome_of(Attempt(fighting.EndFight()), begun.game).game]
    endings += [_setting(table, loser, begun.game, hp="0").game for loser in pair]
    for ended in endings:
        assert ended.fight is None
        assert ended.spoils in ({}, game.spoils)
        assert {sheet.name: (sheet.side, sheet.xp, sheet.level) for sheet in ended.seated} == {
            sheet.name: (sheet.side, sheet.xp, sheet.level) for sheet in game.seated
        }
    return True


def everyone_keeps_a_side_and_a_player(game):
    for character in game.seated:
        assert character.home_side is None or character.in_fight
        assert character.owner is None or character.owner in game.members
    assert all(character.owner is not None for character in game.bench.values())
    dice = [character.dice_name or character.name for character in game.seated]
    assert len(dice) == len({*dice})

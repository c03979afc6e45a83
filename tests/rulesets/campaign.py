"""Bags and checks in a random game: the moves, and what the table promises about them."""

from collections import Counter

from engine import undo, views
from engine.commands import bags, bookkeeping, checks, loot, pacing
from engine.kit.bags.holding import carried
from engine.kit.bags.state import Lot
from engine.kit.checks.calling import CheckRolled, owing
from engine.kit.checks.state import CheckCall
from engine.model import Refusal
from engine.views.bags import lots_of, shows_bag
from tests.rulesets.random_play import GM, Attempt, RandomTable

THINGS = ("аптечка", "крона", "фляга <u>&")
# Only the GM's own foes are given it, and only in private.
CONTRABAND = "контрабанда"
_MOVING = (bags.GiveThings, loot.TakeLoot)
_STEPS = (*_MOVING, bags.ChangeBag, loot.LeaveLoot, checks.CallCheck, checks.FinishCheck)


def deal_in_things(table):
    game, pick, rules = table.game, table.random.choice, table.ruleset.bags
    one, other = table.someone(), table.someone()
    by, private = pick([GM, one.owner or GM]), table.random.random() < 0.2
    new = Lot(
        thing=pick([*THINGS, *rules.coins, *list(game.library.get("item", ()))[:3]]), count=pick([1, 3])
    )

    def held(holder):
        lots = [lot for lot in lots_of(game, holder) if lot.thing != CONTRABAND]
        return Lot(thing=pick(lots or [new]).thing, count=pick([1, 1, 2]))

    dropped = held(one)
    choices = [
        Attempt(bags.ChangeBag(names=[one.name], lots=[new]), by, private),
        Attempt(bags.ChangeBag(names=[one.name, other.name], store=True, lots=[new])),
        Attempt(bags.ChangeBag(names=[one.name], lots=[Lot(thing=dropped.thing, count=-dropped.count)]), by),
        Attempt(
            bags.GiveThings(giver=one.name, takers=pick([[], [other.name]]), lots=[held(one)]), by, private
        ),
        Attempt(bags.GiveThings(from_store=True, takers=[one.name], lots=[held(game.bag)]), by),
        Attempt(bookkeeping.SetSheet(names=[other.name], settings={"loot": "ключ, крона x15"})),
    ]
    if one.is_enemy:
        choices.append(Attempt(bags.ChangeBag(names=[one.name], lots=[Lot(thing=CONTRABAND)]), private=True))
    if lying := [thing for pile in game.piles.values() for thing in pile.contents]:
        thing, how = pick(lying), pick(["take", "one", "split", "store"])
        choices += [Attempt(loot.TakeLoot(things={thing: [thing]}, how=how), by)] * 4
        choices.append(Attempt(loot.LeaveLoot()))
    deals = [deal for section in rules.shop(game, one).values() for deal in section]
    if deals and one.owner:
        choices += [Attempt(pick(deals).command, one.owner)] * 3
    return [pick(choices)]


def deal_in_checks(table):
    game, pick = table.game, table.random.choice
    if (waiting := [key for key, check in game.checks.items() if not check.closed]) and pick([1, 1, 0]):
        key = pick(waiting)
        answer = Attempt(checks.AnswerCheck(check=key), pick([*game.members]), pick([False, False, True]))
        return [pick([answer, answer, answer, Attempt(checks.FinishCheck(check=key))])]
    names = pick([[table.someone().name], [player.name for player in game.players]]) or [table.someone().name]
    call = CheckCall(
        label="прыжок <u>&", words=["agility"], difficulty=pick([None, 10, 12]), bonus=pick([0, 2])
    )
    command = pick([checks.CallCheck, checks.AskCheck, checks.AskCheck])(names=names, call=call)
    return [Attempt(command, private=table.random.random() < 0.25)]


class CampaignTable(RandomTable):
    """Every other move is about things or checks, and fights end sooner so that there is loot."""

    def __init__(self, system, seed):
        super().__init__(system, seed)
        self._queue += [
            Attempt(bookkeeping.AddEnemy(name="Павший", settings={"loot": "ключ x4, крона x15"})),
            Attempt(bookkeeping.SetSheet(names=["Павший"], settings={"hp": "0"})),
            Attempt(loot.TakeLoot(things={"крона": ["крона"]}, how="one"), 2),
        ]

    def next_attempt(self):
        if not self._queue and self.game.characters and self._chance(0.55):
            self._queue += self.random.choice([*[deal_in_things] * 4, *[deal_in_checks] * 2, hurry_on])(self)
        return super().next_attempt()


def hurry_on(table):
    game = table.game
    if foes := [fighter.name for fighter in game.fighters if fighter.is_enemy]:
        return [Attempt(bookkeeping.SetSheet(names=foes, settings={"loot": "ключ x3", "hp": "0"}))]
    if hasattr(game.rules, "shop"):
        return [Attempt(bookkeeping.SetRules(settings={"shop": "yes", "bags": "players"}))]
    return table._prepare_fight()


def _all_things(table, game):
    """A pile of the GM's names a piece of gear before it is one, so the totals are by count alone."""
    holders = [*game.seated, game.bag, *game.piles.values()]
    return sum(Counter(carried(table.ruleset.bags, game, holder)).total() for holder in holders)


def things_and_checks_are_undone_whole(table, attempt, outcome):
    """Returns whether the attempt was about either. Giving and taking make and lose nothing."""
    before, after = table.game, outcome.game
    if not isinstance(attempt.command, _STEPS) or before.round_key != after.round_key:
        return False
    if isinstance(attempt.command, _MOVING):
        assert _all_things(table, after) == _all_things(table, before)
    if outcome.step:
        undoing = Attempt(undo.Undo(step=outcome.step, rolls=outcome.rolls))
        undone = table.outcome_of(undoing, after).game
        assert (undone.bag, undone.piles) == (before.bag, before.piles)
        for field in ("characters", "checks", "doomsday"):
            assert views.state(undone)[field] == views.state(before)[field]
        again = table.outcome_of(attempt, undone)
        assert [roll.faces for roll in again.rolls] == [roll.faces for roll in outcome.rolls]
    return True


def things_and_checks_keep_their_secrets(table, attempt, outcome):
    command, game = attempt.command, outcome.game
    public = [event for event in outcome.events if event.audience is None]
    if isinstance(command, bags.ChangeBag) and attempt.by != GM:
        assert public, "a player changed a bag out of the table's sight"
    # To use a thing in the open is to show it.
    moves = [(own.orders, own.last_orders, own.question) for own in (*table.game.seated, *game.seated)]
    named = CONTRABAND in repr(command) and not attempt.private
    if not (named or CONTRABAND in repr(moves)):
        assert CONTRABAND not in repr([event.record() for event in public])
    for foe in views.visible(game):
        if foe.is_enemy and CONTRABAND in foe.bag:
            assert not shows_bag(game, foe, views.TABLE)
            assert CONTRABAND not in repr(views.sheet(game, foe))
    secret = [key for key, check in game.checks.items() if check.secret]
    assert not any(getattr(event, "check", None) in secret for event in public)
    if isinstance(command, checks.CallCheck) and attempt.private:
        assert all(event.always_public for event in public), public
        assert all(roll.secret for roll in outcome.rolls if roll.who)


def a_check_is_rolled_once(table):
    """By its player, or else by its deadline. Returns whether one was open."""
    game = table.game
    key, check = next(((key, check) for key, check in game.checks.items() if not check.closed), (None, None))
    if check is None or game.clock.paused:
        return False
    if owner := owing(game, check)[0].owner:
        answer = Attempt(checks.AnswerCheck(check=key), owner)
        rolled = table.outcome_of(answer)
        assert any(isinstance(event, CheckRolled) for event in rolled.events)
        assert isinstance(table.outcome_of(answer, rolled.game), Refusal)
    latest = max(other.clock.deadline or 0 for other in game.checks.values())
    for _ in game.checks:
        game = table.outcome_of(Attempt(pacing.Wake(), None, wait=max(1, latest - table.now)), game).game
    assert game.checks[key].closed
    return True

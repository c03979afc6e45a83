"""What every system promises the table, as checks on one step of a random game."""

import re
from collections import Counter
from itertools import zip_longest

from bot.incoming import Place
from bot.render.card import card_text
from bot.render.review import review_text
from bot.render.sheet import sheet_text
from bot.render.summary import tell
from bot.render.texts import texts_for
from bot.store import tables
from engine import events, undo, views
from engine.commands import fighting, memory, pacing, packs
from engine.keys import keys_of
from engine.kit.effects.using import Used
from engine.model import Refusal
from engine.views import memory as table_memory
from engine.views.review import review
from locales import LANGUAGES
from tests.rulesets.random_play import LURKER, LURKERS_HP, Attempt, pressing

OFFERS_TRIED = 3
# A user's text that came through as markup, a placeholder, or Python's own words.
_BROKEN_TEXT = re.compile(r"<u>|[{}]|\bNone\b|\bTrue\b|\bFalse\b|\['")


def reloaded(game):
    return tables.decode(tables.encode(tables.Table(id="game", place=Place(-1, 0), game=game))).game


def saving_and_loading_changes_nothing(table, attempt, outcome):
    loaded = reloaded(table.game)
    assert loaded == table.game
    assert list(loaded.characters) == list(table.game.characters)
    again = table.outcome_of(attempt, loaded)
    if isinstance(outcome, Refusal):
        assert (again.code, again.details) == (outcome.code, outcome.details)
    else:
        assert (again.game, again.events, again.rolls) == (outcome.game, outcome.events, outcome.rolls)


def offers_are_accepted(table):
    """Returns how many were tried."""
    character, afresh = table.someone(), table.random.random() < 0.3
    offers = views.offers(table.game, character, afresh=afresh)
    kinds = {(offer.order.action, type(offer.note)): offer for offer in offers}.values()
    _reads_well(lambda texts: [texts.say("button-offer", **vars(offer)) for offer in kinds], table.game)
    tried = table.random.sample(offers, min(OFFERS_TRIED, len(offers)))
    for offer in tried:
        outcome = table.outcome_of(pressing(character, offer, afresh=afresh, private=character.secret))
        refusal = outcome.code if isinstance(outcome, Refusal) else None
        assert refusal is None, f"{character.name} was offered {offer.order!r}, afresh={afresh}"
        assert not any(isinstance(event, events.Asked) for event in outcome.events), (
            f"{offer.order!r} is questioned"
        )
    return len(tried)


def the_deadline_resolves_the_round(table):
    game = table.game
    if game.clock.paused:
        game = table.outcome_of(Attempt(pacing.Resume())).game
    outcome = table.outcome_of(Attempt(pacing.Wake(), None, wait=game.clock.deadline - table.now), game)
    assert not isinstance(outcome, Refusal), f"the deadline is refused: {outcome}"
    assert outcome.game.round_key != game.round_key
    outcome_reads_well(game, outcome)
    events_keep_secrets(game, outcome)


def no_star_closes_over_a_loose_end(table):
    """Returns whether there was one: an open question or an unread post."""
    game = table.game
    loose = any(fighter.active and (fighter.question or fighter.unread) for fighter in game.fighters)
    if not loose or game.rules.review == "never":
        return False
    reviewed = table.outcome_of(Attempt(fighting.CloseRound())).game
    assert reviewed.round_key == game.round_key
    _reads_well(lambda texts: [review_text(texts, review(reviewed))], reviewed)
    return True


def a_close_spends_just_what_was_used(before, outcome):
    """Returns how many things and named moves were used. No guess is among them."""
    used = [event for event in outcome.events if isinstance(event, Used)]
    guesses = [event for event in outcome.events if isinstance(event, events.Guessed)]
    assert not {guess.actor for guess in guesses} & {use.actor for use in used}
    if any(isinstance(event, events.RoundClosed) for event in outcome.events):
        for name, sheet in outcome.game.characters.items():
            spent = Counter(use.thing for use in used if use.actor == name and use.is_thing)
            # What the fallen leave is another matter.
            if name in before.characters and sheet.active:
                assert Counter(before.characters[name].bag) - Counter(sheet.bag) == spent
    return len(used)


def nobody_both_goes_and_waits(outcome):
    records = [event.record() for event in outcome.events]

    def named_in(*kinds):
        told = (record for record in records if record["kind"] in kinds)
        return {name for record in told for name in record.get("names", [record.get("actor")])}

    assert not named_in("surrendered", "left-fight") & named_in("passed", "waited", "turn-lost")


def effects_leave_no_trace(game):
    """Returns how many are on. None outlives its rounds, and only they keep a number changed."""
    for sheet in game.seated:
        assert all(effect.rounds != 0 for effect in sheet.effects.values())
        assert set(sheet.shifted) <= {key for effect in sheet.effects.values() for key in effect.shifts}
        assert sheet.hp <= sheet.max_hp or getattr(sheet, "risen", False)
        assert sheet.use is None or (sheet.in_fight and sheet.orders)
    return sum(len(sheet.effects) for sheet in game.seated)


def _reads_well(say, *games):
    for language in LANGUAGES:
        for text in say(texts_for(language, games[-1].system).at(*games)):
            assert not _BROKEN_TEXT.search(text), text


def outcome_reads_well(before, outcome):
    if isinstance(outcome, Refusal):
        _reads_well(lambda texts: [texts.refusal(outcome)], before)
        return
    # A call to move is worded with the member it calls, which only the chat knows.
    records = [event.record() for event in outcome.events if not isinstance(event, events.Prompted)]
    _reads_well(lambda texts: [tell(texts, records)], before, outcome.game)
    if outcome.step:
        _reads_well(lambda texts: [texts.say(f"step-{outcome.step.command}")], before)


def views_read_well(table):
    game, viewer = table.game, table.random.choice([views.TABLE, views.Viewer(gm=True)])
    card, sheet = views.card(game, viewer), views.sheet(game, table.someone(), viewer)
    labels = [shortcut.label for shortcut in table.ruleset.shortcuts(game)]
    _reads_well(
        lambda texts: [card_text(texts, card), sheet_text(texts, sheet), *map(texts.fact, labels)], game
    )


def _numbers(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers(item)
    elif isinstance(value, int):
        yield value


def events_keep_secrets(before, outcome):
    everyone = (*before.characters.values(), *outcome.game.characters.values())
    if any(character.max_hp in LURKERS_HP and not character.hidden for character in everyone):
        return
    for event in outcome.events:
        if event.audience is None:
            assert not any(number in LURKERS_HP for number in _numbers(event.record())), (
                f"{LURKER}'s HP: {event!r}"
            )


def _in_plain_sight(table, game, but):
    """All that the group can be shown, less what the one named chooses to do."""
    shown, card = views.visible(game), views.card(game)
    for line in card.headlines:
        # Who acts before whom is seen by all in the end, so the order of names is no secret.
        yield line.model_copy(update={"names": sorted(line.names)}) if hasattr(line, "names") else line
    yield from (row.standing if row.standing.name == but and not row.secret else row for row in card.rows)
    yield table.ruleset.picture(game)
    yield from table.ruleset.shortcuts(game)
    yield from (views.sheet(game, character) for character in shown)
    for other in shown:
        if not other.hidden and not other.secret:
            yield from views.offers(game, other)


def _look_the_same(table, games, but, secret):
    for one, other in zip_longest(*(_in_plain_sight(table, game, but) for game in games)):
        assert one == other, f"{type(one).__name__} gives away {secret}: {one!r} or {other!r}"


def hidden_figures_change_no_view(table):
    """With other figures on a hidden sheet the table sees just the same. Returns whether there was one."""
    standing = [character for character in table.game.characters.values() if character.active]
    hidden = [
        fighter for fighter in standing if fighter.hidden or not table.ruleset.shows_hp(table.game, fighter)
    ]
    if not hidden:
        return False
    name, twin = table.random.choice(hidden).name, reloaded(table.game)
    character = twin.characters[name]
    # Higher figures allow all that the lower did, so its orders stand.
    for key, mark in keys_of(type(character)).items():
        if type(value := getattr(character, key)) is int:
            setattr(character, key, min(mark.high, value + 3))
    character.max_hp += 5
    _look_the_same(table, (table.game, twin), name, f"the figures of {name}")
    return True


def secret_orders_change_no_view(table):
    """Of two secret orders, the table cannot tell which was given. Returns whether two were compared."""
    character = table.someone()
    offers = views.offers(table.game, character, afresh=True)
    if len(offers) < 2 or not character.in_fight:
        return False
    chosen = table.random.sample(offers, 2)
    outcomes = [table.outcome_of(pressing(character, offer, afresh=True, private=True)) for offer in chosen]
    games = [outcome.game for outcome in outcomes]
    # That a declaration is complete, or closed the round, is no secret.
    awaited = [[character.name for character in views.awaited(game)] for game in games]
    if any(game.round_key != table.game.round_key for game in games) or awaited[0] != awaited[1]:
        return False
    told = [[event for event in outcome.events if event.audience is None] for outcome in outcomes]
    assert all(event.always_public for event in (*told[0], *told[1])), told
    _look_the_same(table, games, character.name, " or ".join(repr(offer.order) for offer in chosen))
    return True


_KEEPING = (memory.SetClock, memory.RemoveClock, memory.BeginChapter, memory.TableNote, packs.LoadPack)


def keeping_is_undone_whole_and_keeps_its_secrets(table, attempt, outcome):
    """Of clocks, chapters, the table's notes and packs. Returns whether the attempt was one of those."""
    if not isinstance(attempt.command, _KEEPING):
        return False
    before, after = table.game, outcome.game
    if outcome.step:
        undone = table.outcome_of(Attempt(undo.Undo(step=outcome.step)), after).game
        assert (undone.memory, undone.library) == (before.memory, before.library)
    else:
        assert after == before

    def in_sight(game):
        return game.memory.chapter, views.card(game), table_memory.notes(game)

    told = [event for event in outcome.events if event.audience is None]
    if not told:
        assert in_sight(after) == in_sight(before)
    for event in told:
        assert not getattr(event, "secret", False), event
    secret_clocks = {name for name, clock in after.memory.clocks.items() if clock.secret}
    assert not secret_clocks & {getattr(line, "name", None) for line in views.card(after).headlines}
    return True

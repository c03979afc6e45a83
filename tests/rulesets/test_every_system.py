"""Random games of every registered system, checked at each step against the table's promises.

STARPOST_SEEDS=200 plays that many games of each kind in place of a few; STARPOST_SEEDS=40-41 plays game 40.
"""

import os
from collections import Counter

import pytest

from bot.packs.reading import read_pack
from bot.packs.starter import starters
from engine.commands.packs import LoadPack
from engine.events import RoundClosed
from engine.model import Refusal
from engine.rulesets import SYSTEMS, ruleset_of
from tests.rulesets.random_play import RandomTable

pytest.register_assert_rewrite("tests.rulesets.promises", "tests.rulesets.recasting")
from tests.rulesets import promises, recasting  # noqa: E402

SEEDS = range(*map(int, os.environ.get("STARPOST_SEEDS", "3").split("-")))
STEPS = 100


def ships():
    add_ship = ruleset_of("doomsday").specials["ship"]
    return [add_ship(text="Кент"), add_ship(text="Токива")]


def starter(path):
    return lambda: [LoadPack(pack=read_pack(path.read_bytes(), "ru", "custom"))]


# A kind of game -> its system, and what the GM does before each fight.
KINDS = {system: (system, list) for system in SYSTEMS} | {"naval": ("doomsday", ships)}
KINDS |= {f"custom-{name}": ("custom", starter(path)) for name, path in starters("custom", "ru").items()}


def play_one_step(table, seen):
    attempt, before = table.next_attempt(), table.game
    stored = before.model_dump_json()
    outcome = table.outcome_of(attempt)
    promises.saving_and_loading_changes_nothing(table, attempt, outcome)
    promises.outcome_reads_well(before, outcome)
    if isinstance(outcome, Refusal):
        seen["refusals"] += 1
    else:
        promises.events_keep_secrets(before, outcome)
        seen["memory"] += promises.keeping_is_undone_whole_and_keeps_its_secrets(table, attempt, outcome)
        promises.nobody_both_goes_and_waits(outcome)
        seen["uses"] += promises.a_close_spends_just_what_was_used(before, outcome)
        seen["rounds"] += any(isinstance(event, RoundClosed) for event in outcome.events)
    assert before.model_dump_json() == stored, "a command, or its refusal, changed the game that it was given"
    table.keep(attempt, outcome)
    recasting.everyone_keeps_a_side_and_a_player(table.game)
    seen["effects"] += promises.effects_leave_no_trace(table.game)
    seen["reviews"] += promises.no_star_closes_over_a_loose_end(table)


def look_around(table, seen):
    stored = table.game.model_dump_json()
    seen["offers"] += promises.offers_are_accepted(table)
    promises.views_read_well(table)
    if table.game.fight and table.random.random() < 0.6:
        promises.the_deadline_resolves_the_round(table)
        seen["deadlines"] += 1
    if table.random.random() < 0.25:
        seen["hidden sheets"] += promises.hidden_figures_change_no_view(table)
        seen["secret orders"] += promises.secret_orders_change_no_view(table)
    if table.random.random() < 0.3:
        seen["renames"] += recasting.a_rename_changes_only_the_name(table)
        seen["heirs"] += recasting.secrets_follow_the_player(table)
    seen["bouts"] += recasting.a_bout_costs_nobody_their_place(table)
    assert table.game.model_dump_json() == stored, "a view changed the game"


def play_game(kind, seed, seen):
    system, opening = KINDS[kind]
    table = RandomTable(system, seed, opening())
    try:
        for _ in range(STEPS):
            play_one_step(table, seen)
            if table.game.characters and table.random.random() < 0.35:
                look_around(table, seen)
    except Exception as fault:
        fault.add_note(
            "\n".join([f"{kind}, game {seed}, step {len(table.log)}, after:", *map(str, table.log[-8:])])
        )
        raise


@pytest.mark.parametrize("kind", KINDS)
def test_random_games_keep_the_table_s_promises(kind):
    seen = Counter()
    for seed in SEEDS:
        play_game(kind, seed, seen)
    if len(SEEDS) > 1:
        checks = ("rounds", "refusals", "offers", "deadlines", "reviews", "hidden sheets", "secret orders")
        checks += ("renames", "heirs", "bouts", "effects", "uses")
        assert [check for check in checks if not seen[check]] == []

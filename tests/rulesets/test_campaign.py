"""Random games that are mostly bags, loot, the shop and checks. STARPOST_SEEDS works here too."""

from collections import Counter

import pytest

from engine.model import Refusal
from engine.rulesets import SYSTEMS
from tests.rulesets.test_every_system import SEEDS, promises

pytest.register_assert_rewrite("tests.rulesets.campaign")
from tests.rulesets import campaign  # noqa: E402

STEPS = 70


def play_one_step(table, seen):
    attempt = table.next_attempt()
    outcome = table.outcome_of(attempt)
    promises.outcome_reads_well(table.game, outcome)
    if not isinstance(outcome, Refusal):
        promises.events_keep_secrets(table.game, outcome)
        campaign.things_and_checks_keep_their_secrets(table, attempt, outcome)
        if campaign.things_and_checks_are_undone_whole(table, attempt, outcome):
            promises.saving_and_loading_changes_nothing(table, attempt, outcome)
            seen[attempt.command.kind] += 1
    table.keep(attempt, outcome)
    if table.game.characters and table.random.random() < 0.15:
        promises.views_read_well(table)
        seen["open checks"] += campaign.a_check_is_rolled_once(table)


@pytest.mark.parametrize("system", SYSTEMS)
def test_random_campaigns_keep_the_table_s_promises(system):
    seen = Counter()
    for seed in SEEDS:
        table = campaign.CampaignTable(system, seed)
        try:
            for _ in range(STEPS):
                play_one_step(table, seen)
        except Exception as fault:
            fault.add_note("\n".join([f"{system}, game {seed}, after:", *map(str, table.log[-8:])]))
            raise
    if len(SEEDS) > 1:
        checks = () if system == "duel" else ("call-check", "ask-check", "open checks")
        assert [kind for kind in ("change-bag", "give-things", "take-loot", *checks) if not seen[kind]] == []

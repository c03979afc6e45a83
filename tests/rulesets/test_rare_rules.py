"""Random games at tables that are set up to reach the rules which a plain table seldom does."""

from collections import Counter

import pytest

from engine import views
from engine.commands.bookkeeping import AddEnemy, SetRules, SetSheet
from engine.rulesets import ruleset_of
from tests.rulesets.random_play import RandomTable, pressing
from tests.rulesets.test_every_system import look_around, play_one_step

MOST_STEPS = 1500


def styles_opening():
    return [
        SetRules(settings={"madness_threshold": "1"}),
        SetSheet(names=["Маша"], settings={"weapons": "Арбалет, Копьё", "perception": "4"}),
        SetSheet(names=["Артём"], settings={"fatigue": "6"}),
        AddEnemy(name="Глубинный ужас", settings={"weapons": "Арбалет"}),
    ]


def technos_opening():
    skill = {"check": "10", "suits": "medicine,agility,charisma"}
    return [
        ruleset_of("technos").specials["skill"](subjects=["Маша", "Артём"], text="Сноровка", settings=skill),
        SetSheet(names=["Маша", "Артём"], settings={"hp": "8"}),
        AddEnemy(name="Страж", settings={"cell": "A1", "attacks": "0"}),
        AddEnemy(name="Дрон", settings={"cell": "A12", "attacks": "0"}),
    ]


def marks_of(event):
    """Its kind, its manoeuvre, and why its roll was shifted."""
    return [
        event.kind,
        getattr(event, "manoeuvre", None),
        *(shift.why for shift in getattr(event, "shifts", ())),
    ]


class WatchedTable(RandomTable):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.marks = set()

    def _press(self):
        character = self.someone()
        offers = views.offers(self.game, character, afresh=True)
        rare = [
            offer for offer in offers if offer.order.using or offer.order.action in ("deed", "face", "heal")
        ]
        if not rare:
            return super()._press()
        return [pressing(character, self.random.choice(rare), afresh=True, private=character.secret)]

    def keep(self, attempt, outcome):
        super().keep(attempt, outcome)
        self.marks.update(mark for event in getattr(outcome, "events", ()) for mark in marks_of(event))


@pytest.mark.parametrize(
    ("system", "opening", "wanted"),
    [
        ("styles", styles_opening, {"deed-tried", "limb_block", "madness-peaked", "Навылет"}),
        ("technos", technos_opening, {"faced", "gear"}),
    ],
)
def test_random_games_reach_them_and_keep_the_table_s_promises(system, opening, wanted):
    marks, seen = set(), Counter()
    for step in range(MOST_STEPS):
        if step % 100 == 0:
            table = WatchedTable(system, f"rare {step}", opening())
        play_one_step(table, seen)
        if table.game.characters and table.random.random() < 0.15:
            look_around(table, seen)
        marks |= table.marks
        if wanted <= marks:
            break
    assert wanted - marks == set()

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.clock import Clock
from engine.house_rules import HouseRules
from engine.keys import apply_settings
from tests.support.table import refused

HOUR = 3600


def rules(**keys):
    made = HouseRules()
    apply_settings(made, keys)
    return made


def at(text, zone="Europe/Moscow"):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp())


def deadline(start, hours, **keys):
    clock = Clock()
    clock.run(hours * HOUR, start, rules(**keys))
    return clock.deadline


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2027-01-10 12:00", 2, "2027-01-10 14:00"),
        ("2027-01-10 22:00", 2, "2027-01-11 09:00"),
        ("2027-01-10 03:00", 1, "2027-01-10 09:00"),
        ("2027-01-10 21:00", 2, "2027-01-10 23:00"),
        ("2027-01-10 12:00", 24, "2027-01-11 21:00"),
    ],
)
def test_quiet_hours_stop_the_clock(start, hours, end):
    assert deadline(at(start), hours, quiet="23:00-08:00") == at(end)


def test_quiet_hours_within_one_day():
    assert deadline(at("2027-01-10 08:00"), 2, quiet="9-18") == at("2027-01-10 19:00")


@pytest.mark.parametrize(("evening", "morning"), [("2027-03-27", "2027-03-28"), ("2027-10-30", "2027-10-31")])
def test_the_night_of_a_clock_change_still_ends_at_eight(evening, morning):
    start = at(f"{evening} 22:00", "Europe/Berlin")
    end = deadline(start, 2, quiet="23:00-08:00", timezone="europe/berlin")
    assert end == at(f"{morning} 09:00", "Europe/Berlin")
    assert end - start != 11 * HOUR


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    start=st.integers(at("2027-03-20 00:00"), at("2027-11-10 00:00")),
    seconds=st.integers(10, 400 * HOUR),
    quiet=st.sampled_from(["23:00-08:00", "02:30-03:15", "01:00-02:30", "08:00-07:59"]),
    zone=st.sampled_from(["Europe/Berlin", "America/New_York", "UTC+5:30"]),
)
def test_a_fresh_round_has_all_its_time_left(start, seconds, quiet, zone):
    clock, house = Clock(), rules(quiet=quiet, timezone=zone)
    clock.run(seconds % (HOUR if quiet == "08:00-07:59" else 10**9) + 10, start, house)
    assert clock.remaining(start, house) == seconds % (HOUR if quiet == "08:00-07:59" else 10**9) + 10


def test_the_reminder_never_falls_in_the_night():
    clock = Clock()
    clock.run(4 * HOUR, at("2027-01-10 20:00"), rules(quiet="23:00-08:00"))
    assert (clock.remind_at, clock.deadline) == (at("2027-01-10 22:00"), at("2027-01-11 09:00"))


def test_a_pause_keeps_the_time_left_and_the_reminder():
    clock, house = Clock(), rules()
    clock.run(24 * HOUR, 0, house)
    clock.set_paused(True, 21 * HOUR, house)
    assert clock.wake_at is None
    clock.set_paused(False, 100 * HOUR, house)
    assert (clock.remind_at, clock.deadline) == (101 * HOUR, 103 * HOUR)


@pytest.mark.parametrize("hours", ["25-08", "23:00", "8-8", "ночью"])
def test_bad_quiet_hours_are_refused(hours):
    with refused("bad-quiet-hours"):
        rules(quiet=hours)

"""The round's clock: its deadline, reminder and pause. Quiet hours do not count as time."""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta

from engine.house_rules import HouseRules
from engine.model import Model


class Clock(Model):
    length: int | None = 24 * 3600
    deadline: int | None = None
    remind_at: int | None = None
    paused: bool = False
    unreachable: bool = False  # paused by the bot's losing its voice, not by anyone's choice
    left: int | None = None  # while paused

    @property
    def wake_at(self) -> int | None:
        return self.remind_at or self.deadline

    def run(self, seconds: int | None, now: float, rules: HouseRules) -> None:
        """Gives the open round this long, or no deadline. A paused clock keeps it for later."""
        self.deadline = self.remind_at = self.left = None
        if self.paused or seconds is None:
            self.left = seconds
            return
        # Whole seconds, like Telegram's dates, so that a post is plainly before or after.
        start = math.ceil(now)
        self.deadline = _after(start, seconds, rules)
        if rules.reminder and seconds >= 2 * rules.reminder:
            self.remind_at = _after(start, seconds - rules.reminder, rules)

    def remaining(self, now: float, rules: HouseRules) -> int | None:
        if self.deadline is None:
            return self.left
        stretches = _waking_stretches(math.ceil(now), rules)
        total = 0
        while (stretch := next(stretches))[0] < self.deadline:
            total += min(stretch[1], self.deadline) - stretch[0]
        return total

    def carry_on(self, seconds: int | None, now: float, rules: HouseRules) -> None:
        """Like `run`, but a reminder that is still to come is not lost for the time being short."""
        reminder_due = self.remind_at is not None or self.deadline is None
        self.run(seconds, now, rules)
        if reminder_due and self.deadline and seconds and rules.reminder and seconds > rules.reminder:
            long_round = (self.length or 0) >= 2 * rules.reminder
            if long_round:
                self.remind_at = _after(math.ceil(now), seconds - rules.reminder, rules)

    def set_paused(self, paused: bool, now: float, rules: HouseRules) -> None:
        seconds = self.remaining(now, rules)
        self.paused, self.unreachable = paused, False
        self.carry_on(seconds, now, rules)


def _after(start: int, seconds: int, rules: HouseRules) -> int:
    stretches = _waking_stretches(start, rules)
    while True:
        begin, end = next(stretches)
        if seconds <= end - begin:
            return begin + seconds
        seconds -= end - begin


def _waking_stretches(start: int, rules: HouseRules) -> Iterator[tuple[int, int]]:
    """The endless run of (from, to) in which the clock ticks."""
    hours, zone = rules.quiet_hours, rules.zone
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while hours:
        # Each night's ends are local times of their own dates, so a clock change makes it longer or shorter.
        morning = day + timedelta(days=hours[1] < hours[0])
        hush = int(datetime.combine(day, hours[0], zone).timestamp())
        wake = int(datetime.combine(morning, hours[1], zone).timestamp())
        if hush > start:
            yield start, hush
        start = max(start, hush, wake)
        day += timedelta(days=1)
    while True:
        yield start, (start := start + 2**32)

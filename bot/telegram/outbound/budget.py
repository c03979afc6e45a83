"""One chat's share of Telegram's limits, and who may spend the last of it."""

import math

from bot.telegram.outbound.chat_state import CARD, Account, Notes, Spent

MINUTE = 60
TELEGRAMS_GROUP_RATE = 20
PRIVATE_FACTOR = 3  # a private chat has only the limit of one a second
# Above this rate calls are spaced evenly instead of listed, so that a chat's notes stay small.
HIGHEST_LISTED_RATE = 120

# Shares of the minute's calls.
MODEST = 0.2  # a member who has had fewer may use the reserve
FLOOD = 0.6  # a member who asks for more goes after everything else
OPEN = 0.7  # the rest is the reserve, for summaries and for modest members

# Each edit of a slot in the last minute puts off the next by this many gaps, so that more fold into one.
GAPS_PER_EDIT = 3


class Budget:
    def __init__(self, notes: Notes, chat: int, rate_per_group: int, now: float) -> None:
        self._notes = notes
        self.rate = rate_per_group * (PRIVATE_FACTOR if chat > 0 else 1)
        self.listed = self.rate <= HIGHEST_LISTED_RATE
        self._gap = min(1, TELEGRAMS_GROUP_RATE / rate_per_group) if self.listed else MINUTE / self.rate
        notes.spent = [call for call in notes.spent if call.at > now - MINUTE]

    def charge(self, account: Account, now: float) -> None:
        if self.listed:
            self._notes.spent.append(Spent(math.ceil(now * 1000) / 1000, account))
        self.wait_until(max(now + self._gap, self._fewer_than(self.rate, self._notes.spent)))

    def wait_until(self, moment: float) -> None:
        self._notes.not_before = max(self._notes.not_before, moment)

    def crowded(self, waiting: int) -> bool:
        return self.listed and len(self._notes.spent) + waiting > self._share(OPEN)

    def floods(self, member: int, waiting: int) -> bool:
        return self.listed and len(self._calls_of(member)) + waiting > self._share(FLOOD)

    def open_at(self) -> float:
        """When a call will leave the reserve whole."""
        return self._fewer_than(self._share(OPEN), self._notes.spent)

    def answer_at(self, member: int) -> float:
        return min(self.open_at(), self._fewer_than(self._share(MODEST), self._calls_of(member)))

    def edit_at(self) -> float:
        edits = self._calls_of(CARD)
        spaced = edits[-1].at + len(edits) * GAPS_PER_EDIT * self._gap if edits else 0
        return max(self.open_at(), spaced, self._notes.edit_not_before)

    def _share(self, share: float) -> int:
        return max(1, round(self.rate * share))

    def _calls_of(self, account: Account) -> list[Spent]:
        return [call for call in self._notes.spent if call.account == account]

    @staticmethod
    def _fewer_than(count: int, calls: list[Spent]) -> float:
        """When the last minute will hold fewer than `count` of these calls."""
        return calls[-count].at + MINUTE if len(calls) >= count else 0

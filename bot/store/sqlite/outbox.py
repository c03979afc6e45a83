"""The outbox on SQLite. lua/mail.lua and lua/exchange.lua do the same on Redis."""

import time
from sqlite3 import Connection

from bot.store.outbox import (
    ASIDE_KEPT,
    MESSAGES_SHOWN,
    RATE_SECONDS,
    Exchange,
    LeaseGrant,
    Mailbox,
    QueuedMessage,
    Settlement,
)
from bot.store.sqlite.jobs import drop_files


def enqueue(db: Connection, chat: int, live: bool, body: str) -> None:
    db.execute("INSERT INTO letters VALUES (?, ?, ?, ?)", (_take_ids(db, 1), chat, live, body))
    _announce(db, chat, live, time.time())


def _take_ids(db: Connection, count: int) -> int:
    """The highest of `count` unused ids."""
    db.execute(
        "INSERT INTO counters VALUES ('letter', :count)"
        " ON CONFLICT (name) DO UPDATE SET value = value + :count",
        {"count": count},
    )
    return int(db.execute("SELECT value FROM counters WHERE name = 'letter'").fetchone()[0])


def _announce(db: Connection, chat: int, live: bool, now: float) -> None:
    """Gives the chat a turn or, if it is leased out, a mark that `_settle` turns into one."""
    values = {"chat": chat, "live": live, "now": now}
    db.execute("INSERT OR IGNORE INTO mailboxes (chat) VALUES (:chat)", values)
    db.execute(
        "UPDATE mailboxes SET arrived = max(coalesce(arrived, 0), :live)"
        " WHERE chat = :chat AND lease NOT NULL",
        values,
    )
    db.execute(
        "UPDATE mailboxes SET live = max(live, :live),"
        " ready_at = max(not_before, min(coalesce(ready_at, :now), :now))"
        " WHERE chat = :chat AND lease IS NULL",
        values,
    )


def exchange(db: Connection, request: Exchange) -> LeaseGrant:
    for settlement in request.settle:
        _settle(db, settlement, request.now)
    for lease in request.renew:
        _hold(db, *lease, request.lease_until)
    db.execute("DELETE FROM calls WHERE until <= ?", (request.now,))
    (counting,) = db.execute("SELECT count(*) FROM calls").fetchone()

    leased: list[Mailbox] = []
    lanes = ((True, request.rate), (False, request.backlog_rate))
    for live, rate in lanes:
        room = max(0, min(request.wanted, rate - counting) - len(leased))
        for chat, notes, lease in db.execute(
            "SELECT chat, notes, lease FROM mailboxes WHERE live = ? AND ready_at <= ?"
            " ORDER BY ready_at LIMIT ?",
            (live, request.now, room),
        ).fetchall():
            db.execute(
                "UPDATE mailboxes SET lease = ?, arrived = NULL WHERE chat = ?", (request.lease_name, chat)
            )
            _hold(db, chat, request.lease_name, request.lease_until)
            leased.append(Mailbox(chat, notes, _queued(db, chat, MESSAGES_SHOWN), lapsed=lease is not None))

    (frees_at,) = db.execute("SELECT coalesce(min(until), 0) FROM calls").fetchone()
    turns = []
    for live, rate in lanes:
        query = "SELECT min(ready_at) FROM mailboxes WHERE live = ? AND ready_at NOT NULL"
        if (ready_at := db.execute(query, (live,)).fetchone()[0]) is not None:
            turns.append(max(ready_at, frees_at) if counting + len(leased) >= rate else ready_at)
    return LeaseGrant(leased, min(turns, default=None))


def _hold(db: Connection, chat: int, lease: str, until: float) -> None:
    """The chat's next turn is the lease's end, so a lease that lapses needs no sweeping up."""
    db.execute("UPDATE mailboxes SET ready_at = ? WHERE chat = ? AND lease = ?", (until, chat, lease))
    db.execute("REPLACE INTO calls VALUES (?, ?, ?)", (chat, lease, until + RATE_SECONDS))


def _settle(db: Connection, settlement: Settlement, now: float) -> None:
    chat = settlement.lease.chat
    db.executemany(
        "DELETE FROM letters WHERE chat = ? AND id = ?",
        [(chat, message_id) for message_id in settlement.remove],
    )
    drop_files(db, settlement.drop_files)
    until = now + RATE_SECONDS if settlement.called else now
    db.execute("REPLACE INTO calls VALUES (?, ?, ?)", (*settlement.lease, until))
    held = db.execute(
        "SELECT arrived FROM mailboxes WHERE chat = ? AND lease = ?", settlement.lease
    ).fetchone()
    if held is None:
        return

    if settlement.put_back:
        # Negated, new ids sort before every other.
        bodies = enumerate(settlement.put_back, -_take_ids(db, len(settlement.put_back)))
        db.executemany("INSERT INTO letters VALUES (?, ?, 0, ?)", [(id_, chat, body) for id_, body in bodies])
    put_aside(db, settlement.aside)
    ready_at = None if settlement.ready_at is None else max(settlement.ready_at, settlement.not_before)
    db.execute(
        "REPLACE INTO mailboxes (chat, notes, not_before, ready_at, live) VALUES (?, ?, ?, ?, ?)",
        (chat, settlement.notes, settlement.not_before, ready_at, settlement.live and ready_at is not None),
    )
    if settlement.move_to is not None:
        db.execute("UPDATE letters SET chat = ? WHERE chat = ?", (settlement.move_to, chat))
        _announce(db, settlement.move_to, True, now)
    elif held[0] is not None:
        _announce(db, chat, bool(held[0]), now)


def put_aside(db: Connection, records: list[str]) -> None:
    for record in records:
        db.execute("INSERT INTO aside (record) VALUES (?)", (record,))
        db.execute("DELETE FROM aside WHERE number <= last_insert_rowid() - ?", (ASIDE_KEPT,))


def rewind(db: Connection, now: float, lease_until: float) -> None:
    times = {"now": now, "lease": lease_until, "counted": lease_until + RATE_SECONDS}
    db.execute("UPDATE mailboxes SET not_before = :now WHERE not_before > :now", times)
    db.execute("UPDATE mailboxes SET ready_at = :now WHERE ready_at > :now AND lease IS NULL", times)
    db.execute("UPDATE mailboxes SET ready_at = :lease WHERE ready_at > :lease", times)
    db.execute("UPDATE calls SET until = :now + 1 WHERE until > :counted", times)
    db.execute("UPDATE jobs SET leased_until = :lease WHERE leased_until > :lease", times)
    db.execute("UPDATE counters SET value = :now WHERE name = 'alive' AND value > :lease", times)


def end_leases(db: Connection, now: float) -> None:
    """For the only process on a store, as it starts: whoever held these is gone."""
    db.execute("UPDATE mailboxes SET ready_at = ? WHERE lease NOT NULL", (now,))
    db.execute("UPDATE calls SET until = min(until, ?)", (now + RATE_SECONDS,))
    db.execute("UPDATE jobs SET leased_until = 0")


def _queued(db: Connection, chat: int, limit: int = -1) -> list[QueuedMessage]:
    rows = db.execute("SELECT id, live, body FROM letters WHERE chat = ? ORDER BY id LIMIT ?", (chat, limit))
    return [QueuedMessage(id_, bool(live), body) for id_, live, body in rows]


def mailboxes(db: Connection) -> list[Mailbox]:
    rows = db.execute("SELECT chat, notes FROM mailboxes ORDER BY chat").fetchall()
    return [Mailbox(chat, notes, _queued(db, chat)) for chat, notes in rows]


def put_mailbox(db: Connection, mailbox: Mailbox) -> None:
    for queued in mailbox.letters:
        enqueue(db, mailbox.chat, queued.live, queued.body)
    _announce(db, mailbox.chat, False, time.time())
    db.execute("UPDATE mailboxes SET notes = ? WHERE chat = ? AND notes = ''", (mailbox.notes, mailbox.chat))

"""Compares what the players did, what the journal holds and what the chat shows."""

import re
from collections import defaultdict
from itertools import pairwise

from tests.support.botapi.methods import CHARGED

SHORTEST_GAP = 0.9
DICE = re.compile(r"(\w+): 🎲 (\d(?: \d)+)")


async def faults_of(players):
    """Every broken promise at this table, in words."""
    found = [
        *await _lost_declarations(players),
        *await _rounds_out_of_step(players),
        *await _changed_rolls(players),
        *_messages_out_of_order(players),
    ]
    return [f"chat {players.chat.id}, topic {players.topic}: {fault}" for fault in found]


async def _lost_declarations(players):
    recorded = defaultdict(list)
    for entry in await players.journal():
        if entry.command["kind"] == "declare":
            recorded[int(entry.round.split(".")[1]), entry.actor].append(entry.command["orders"][0]["target"])
    return [
        f"declaration lost or repeated: {move} named {players.declared.get(move)}, kept {recorded.get(move)}"
        for move in sorted({*players.declared, *recorded})
        if players.declared.get(move) != recorded.get(move)
    ]


async def _rounds_out_of_step(players):
    played = list(range(1, players.rounds_played + 1))
    closed = [event["round"] for _, event in await players.events("round-closed")]
    texts = defaultdict(set)
    for number, message in players.summaries:
        texts[number].add(message.text)
    faults = [f"round {number} has differing summaries" for number in texts if len(texts[number]) > 1]
    if closed != played:
        faults.append(f"rounds resolved: {closed}, played: {played}")
    if list(texts) != closed:
        faults.append(f"summaries delivered: {list(texts)}, rounds resolved: {closed}")
    return faults


async def _changed_rolls(players):
    faces, pools = defaultdict(set), {}
    for entry in await players.journal():
        for roll in entry.rolls:
            pools.setdefault((int(entry.round.split(".")[1]), roll.who), roll.faces)
            for die, face in roll.dice():
                faces[die].add(face)
    faults = [f"die {die} fell as {seen}" for die, seen in faces.items() if len(seen) > 1]
    shown = list(_dice_shown(players))
    if not shown:
        faults.append("no message showed any dice")
    for move, dice in shown:
        if sorted(map(int, dice.split())) != sorted(pools.get(move, [])):
            faults.append(f"roll changed: {move} was shown {dice}, the game has {pools.get(move)}")
    return faults


def _dice_shown(players):
    """((round, name), faces) from answers and summaries. Joined answers reply to no post, so order tells."""
    summaries, last_told = {message: number for number, message in players.summaries}, 0
    for message in players.said:
        last_told = summaries.get(message, last_told)
        number = summaries.get(message, last_told + 1)
        yield from (((number, name), dice) for name, dice in DICE.findall(message.text))


def _messages_out_of_order(players):
    """An answer never comes before the answer to an earlier post, or on the wrong side of a summary."""
    places, summaries = [], {message: number for number, message in players.summaries}
    for message in players.said:
        if message in summaries:
            places.append((summaries[message] + 1, 0))
        elif message.reply_to and message.reply_to.id in players.asked_in:
            places.append((players.asked_in[message.reply_to.id][0], message.reply_to.id))
    return [] if places == sorted(places) else [f"messages out of order (round, post): {places}"]


def faults_of_sending(api):
    malformed = [call for call in api.calls if call.status == 400 and call.method == "sendMessage"]
    return [
        *(f"a send over the limits: {call.method} to {call.chat}" for call in api.floods),
        *(f"a message refused: {call.error}" for call in malformed),
    ]


def faults_of_pace(api):
    """Telegram's one a second in a chat has no sharp edge, so the local server refuses nothing by it."""
    moments = defaultdict(list)
    for call in api.calls:
        if call.method.lower() in CHARGED and call.result:
            moments[call.chat].append(call.at)
    return [
        f"two sends to {chat} only {later - earlier:.2f} s apart"
        for chat, sent in moments.items()
        for earlier, later in pairwise(sent)
        if later - earlier < SHORTEST_GAP
    ]


def count_messages(api):
    """How many were sent, how many of those were repeats, and how many times a send's answer was withheld."""
    sends = [call for call in api.called("sendMessage") if call.result]
    names = ("chat_id", "message_thread_id", "reply_parameters")
    # By the first line, because a repeat may have taken in a later edit or answer.
    distinct = {repr([*map(call.params.get, names), call.params["text"].split("\n")[0]]) for call in sends}
    return len(sends), len(sends) - len(distinct), sum(call.injected for call in sends)

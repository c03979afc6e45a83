"""Recomputes an archive's dice from the secrets that it reveals."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.chronicle.archive import Archive, ArchivedRoll, digest
from engine.dice import LOADED, derive, seal
from engine.events import SecretRevealed, SecretSealed
from engine.model import Record


@dataclass
class Audit:
    """Counts are of dice, each once. A fault is a record that the message of its `kind` words."""

    fingerprint: str
    complete: bool
    faults: list[Record] = field(default_factory=list)
    seals: dict[int, str] = field(default_factory=dict)
    secrets: dict[int, str] = field(default_factory=dict)
    proved: set[tuple[str, int]] = field(default_factory=set)
    unrevealed: set[tuple[str, int]] = field(default_factory=set)
    rehearsed: set[tuple[str, int]] = field(default_factory=set)
    undated: set[tuple[str, int]] = field(default_factory=set)  # right, but first thrown out of sight


def audit(data: Record) -> Audit:
    """Raises ValueError if this is no archive."""
    archive = Archive.model_validate(data)
    result = Audit(digest({key: data[key] for key in data if key != "fingerprint"}), archive.complete)
    sealed_in: dict[int, int] = {}
    revealed_in: dict[int, int] = {}
    for number, entry in enumerate(archive.journal):
        for event in entry.events:
            if event.get("kind") == SecretSealed.kind:
                sealed = SecretSealed.model_validate(_fields(event))
                if sealed.epoch in result.seals or sealed.seal in result.seals.values():
                    result.faults.append({"kind": "verify-sealed-twice", "entry": number})
                result.seals.setdefault(sealed.epoch, sealed.seal)
                sealed_in.setdefault(sealed.epoch, number)
            elif event.get("kind") == SecretRevealed.kind:
                revealed = SecretRevealed.model_validate(_fields(event))
                if result.seals.get(revealed.epoch) != seal(revealed.secret):
                    result.faults.append({"kind": "verify-wrong-secret", "entry": number})
                result.secrets.setdefault(revealed.epoch, revealed.secret)
                revealed_in.setdefault(revealed.epoch, number)
    for number, entry in enumerate(archive.journal):
        for roll in entry.rolls:
            early = number < sealed_in.get(roll.epoch, number + 1)
            late = number > revealed_in.get(roll.epoch, number)
            faults = _check(roll, result, early=early, late=late)
            result.faults += [fault | {"entry": number, "who": roll.who} for fault in faults]
    result.faults += _alterations(data, result.fingerprint)
    return result


def _check(roll: ArchivedRoll, result: Audit, *, early: bool, late: bool) -> Iterator[Record]:
    dice = {(die, roll.epoch) for die, _ in roll.dice()}
    if roll.epoch == LOADED:
        result.rehearsed |= dice
    elif early:
        yield {"kind": "verify-unsealed"}
    elif roll.epoch not in result.secrets:
        result.unrevealed |= dice
    elif roll.faces != (
        right := [derive(result.secrets[roll.epoch], die, roll.sides) for die, _ in roll.dice()]
    ):
        yield {"kind": "verify-wrong-faces", "faces": roll.faces, "right": right}
    elif not late:
        result.proved |= dice
    # After its secret is out, a die may only be one that an undo has brought back.
    elif roll.first_thrown_in_secret and not result.complete:
        result.undated |= dice - result.proved
    elif not dice <= result.proved:
        yield {"kind": "verify-stale-secret"}


def _alterations(data: Record, fingerprint: str) -> list[Record]:
    """Summaries repeat the faces in each system's own way, so they are held by checksums instead."""
    faults = [
        {"kind": "verify-altered-entry", "entry": number}
        for number, entry in enumerate(data["journal"])
        if entry.get("hash") != digest({key: entry[key] for key in entry if key != "hash"})[:16]
    ]
    return faults or ([] if data.get("fingerprint") == fingerprint else [{"kind": "verify-altered-file"}])


def _fields(event: Record) -> Record:
    return {key: value for key, value in event.items() if key != "kind"}

"""Recomputes an archive's dice from the secrets that it reveals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.chronicle.archive import Archive, ArchivedRoll, Split, digest, entry_hash
from engine.dice import LOADED, derive, seal
from engine.events import SecretRevealed, SecretSealed
from engine.model import Record


@dataclass
class Audit:
    """Counts are of dice, each once. A fault is a record that the message of its `kind` words."""

    fingerprints: list[str] = field(default_factory=list)  # one for each file
    complete: bool = False
    language: str = "en"
    faults: list[Record] = field(default_factory=list)
    seals: dict[int, str] = field(default_factory=dict)
    secrets: dict[int, str] = field(default_factory=dict)
    proved: set[tuple[str, int]] = field(default_factory=set)
    unrevealed: set[tuple[str, int]] = field(default_factory=set)
    rehearsed: set[tuple[str, int]] = field(default_factory=set)
    undated: set[tuple[str, int]] = field(default_factory=set)  # right, but first thrown out of sight


class PartMissing(Exception):
    def __init__(self, number: int) -> None:
        self.number = number


def audit(*parts: Record) -> Audit:
    return audit_parts(parts)


def audit_parts(parts: Iterable[Record]) -> Audit:
    """Of an export's files, in their order. Raises ValueError if one is no archive, or PartMissing."""
    result = Audit()
    sealed_in: dict[int, int] = {}
    revealed_in: dict[int, int] = {}
    rolls: list[tuple[int, ArchivedRoll]] = []
    altered: list[Record] = []
    entries, ended = 0, False
    for data in parts:
        archive = Archive.model_validate(data)
        split = archive.split or Split(part=1, previous=None, last=True)
        if split.part > len(result.fingerprints) + 1:
            raise PartMissing(len(result.fingerprints) + 1)
        if ended or split.previous != next(reversed(result.fingerprints), None):
            altered.append({"kind": "verify-foreign-part", "part": split.part})
        for number, entry in enumerate(archive.journal, entries):
            rolls += [(number, roll) for roll in entry.rolls]
            for event in entry.events:
                if event.get("kind") == SecretSealed.kind:
                    sealed_in.setdefault(_note_seal(event, number, result), number)
                elif event.get("kind") == SecretRevealed.kind:
                    revealed_in.setdefault(_note_secret(event, number, result), number)
        altered += _alterations(data, entries)
        result.fingerprints.append(str(data.get("fingerprint")))
        result.complete, result.language = archive.complete, archive.language
        entries, ended = entries + len(archive.journal), split.last
    if not ended:
        raise PartMissing(len(result.fingerprints) + 1)
    for number, roll in rolls:
        early = number < sealed_in.get(roll.epoch, number + 1)
        late = number > revealed_in.get(roll.epoch, number)
        faults = _check(roll, result, early=early, late=late)
        result.faults += [fault | {"entry": number, "who": roll.who} for fault in faults]
    result.faults += altered
    return result


def _note_seal(event: Record, number: int, result: Audit) -> int:
    """Returns its epoch."""
    sealed = SecretSealed.model_validate(_fields(event))
    if sealed.epoch in result.seals or sealed.seal in result.seals.values():
        result.faults.append({"kind": "verify-sealed-twice", "entry": number})
    result.seals.setdefault(sealed.epoch, sealed.seal)
    return sealed.epoch


def _note_secret(event: Record, number: int, result: Audit) -> int:
    """Returns its epoch."""
    revealed = SecretRevealed.model_validate(_fields(event))
    if result.seals.get(revealed.epoch) != seal(revealed.secret):
        result.faults.append({"kind": "verify-wrong-secret", "entry": number})
    result.secrets.setdefault(revealed.epoch, revealed.secret)
    return revealed.epoch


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


def _alterations(data: Record, first_entry: int) -> list[Record]:
    """Summaries repeat the faces in each system's own way, so they are held by checksums instead."""
    faults = [
        {"kind": "verify-altered-entry", "entry": number}
        for number, entry in enumerate(data["journal"], first_entry)
        if entry.get("hash") != entry_hash(entry)
    ]
    fingerprint = digest({key: data[key] for key in data if key != "fingerprint"})
    return faults or ([] if data.get("fingerprint") == fingerprint else [{"kind": "verify-altered-file"}])


def _fields(event: Record) -> Record:
    return {key: value for key, value in event.items() if key != "kind"}

"""A pack as it is being read: canonical sections, keys and values, and where each of them was written."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.packs.encounters import read_list
from bot.packs.faults import Fault, Faults
from bot.words import Words
from engine.commands.pack_faults import PackFault, Spot
from engine.commands.packs import Pack
from engine.encounters.entry import ENCOUNTER, LISTS
from engine.keys import NO, YES
from engine.model import Refusal, fold


class Written(NamedTuple):
    line: int
    heading: str
    key: str = ""


@dataclass
class Draft:
    words: Words
    pack: Pack = field(default_factory=Pack)
    faults: Faults = field(default_factory=Faults)
    skipped_columns: list[str] = field(default_factory=list)
    skipped_rows: list[int] = field(default_factory=list)  # a title over the keys, a total
    skipped_text: bool = False  # around a Markdown fence
    _places: dict[Spot, Written] = field(default_factory=dict)
    _names: set[tuple[str, str]] = field(default_factory=set)

    def blame(self, written: Written, cause: Refusal) -> None:
        self.faults.add(Fault(*written, cause))

    def blame_spot(self, fault: PackFault) -> None:
        """For a fault that the engine has found."""
        whole = fault.spot._replace(key="")
        self.blame(self._places.get(fault.spot) or self._places.get(whole) or Written(0, ""), fault.cause)

    def note(self, spot: Spot, written: Written) -> None:
        self._places.setdefault(spot, written)

    def add_entry(self, kind: str, name: str, written: Written) -> Spot | None:
        """None if the name is taken."""
        if (kind, fold(name)) in self._names:
            self.blame(written, Refusal("pack-twice"))
            return None
        self._names.add((kind, fold(name)))
        spot = Spot(kind, " ".join(name.split()))
        self.pack.library.setdefault(kind, {})[spot.name] = {}
        self.note(spot, written)
        return spot

    def set(self, settings: dict[str, str], spot: Spot, written: Written, value: object) -> None:
        """Adds the key of `written` to the settings of the entry or the section at `spot`."""
        try:
            ((key, text),) = self.words.settings({written.key: as_typed(value)}, spot.section).items()
            if spot.section == ENCOUNTER and key in LISTS:
                text = read_list(key, [*map(str, value if isinstance(value, list) else [value])], self.words)
            if key in settings:
                raise Refusal("key-twice", key=key)
        except Refusal as cause:
            self.blame(written, cause)
        else:
            settings[key] = text
            self.note(spot._replace(key=key), written)


def as_typed(value: object, *, in_list: bool = False) -> str:
    """The value as it would be typed in the chat."""
    if isinstance(value, bool):
        return YES if value else NO
    if isinstance(value, dict) or (isinstance(value, list) and in_list):
        raise Refusal("pack-nested")
    if isinstance(value, list):
        return ",".join(as_typed(item, in_list=True) for item in value) or NO
    return str(value)

"""What a benchmark reports."""

from dataclasses import dataclass

MEGABYTE = 2**20


@dataclass(frozen=True)
class Figure:
    measure: str
    value: str
    target: str = ""
    met: bool | None = None  # None where there is no target

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"| {self.measure} | {self.value} | {self.target} | {verdict} |"

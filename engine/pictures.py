"""What a picture shows, as public data. Drawing it is the bot's job."""

from typing import Annotated, Literal

from pydantic import Field

from engine.model import Model
from engine.secrecy import HP, Concealed


class Token(Model):
    name: str
    cell: str
    side: Literal["party", "enemy"]
    hp: Annotated[int | None, Concealed("name", HP)] = None
    max_hp: Annotated[int | None, Concealed("name", HP)] = None
    down: bool = False
    facing: str | None = None  # the adjoining direction: n, ne, e, se, s, sw, w or nw


class Trail(Model):
    name: str
    cells: list[str]  # from where the move began to where it ended


class MapPicture(Model):
    """Letters are columns, numbers rows, A1 is top left. Hexes are flat-topped; B, D, F… sit half lower."""

    type: Literal["map"] = "map"
    shape: Literal["hex", "square"]
    width: int
    height: int
    terrain: dict[str, Literal["wall", "pit", "water", "cover"]] = {}
    names: dict[str, str] = {}  # of the scenery, by cell
    tokens: list[Token] = []
    trails: list[Trail] = []
    in_view: list[str] = []  # cells that a cropped picture must show, besides the tokens and their trails


class Silhouette(Model):
    name: str
    side: Literal["party", "enemy"]
    aspect: Literal["bow", "diamond", "broadside", "reverse_diamond", "stern"]
    hp: Annotated[int | None, Concealed("name", HP)] = None
    max_hp: Annotated[int | None, Concealed("name", HP)] = None


class SeaPicture(Model):
    type: Literal["sea"] = "sea"
    range: Literal["long", "medium", "short"]
    ships: list[Silhouette]


Picture = Annotated[MapPicture | SeaPicture, Field(discriminator="type")]

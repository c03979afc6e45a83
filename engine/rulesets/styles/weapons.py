"""A weapon is a library entry. Whoever has a thing of its name in the bag has its range and manoeuvres."""

from typing import Annotated

from pydantic import Field

from engine.keys import Key, Settings, apply_settings
from engine.model import Model

WEAPON = "weapon"


class Weapon(Model):
    name: str
    range: Annotated[int, Key(0, 100)] = 0  # 0: it does not shoot
    manoeuvres: Annotated[list[str], Key()] = Field(default_factory=list)


def make_weapon(name: str, settings: Settings) -> Weapon:
    weapon = Weapon(name=name)
    apply_settings(weapon, settings)
    return weapon

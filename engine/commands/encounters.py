"""Setting out a prepared fight, and saving the present one."""

from typing import Any

from engine import limits, sheets
from engine.command import Command
from engine.commands.packs import mark_secret, shown_entries
from engine.encounters import saving, setting_out
from engine.encounters.entry import ENCOUNTER, encounter_of
from engine.events import Event
from engine.model import Refusal
from engine.secrecy import is_in_sight
from engine.turn import Turn


class EncounterOpened(Event):
    name: str


class EncounterTold(Event):
    text: str


class EnemiesRemain(Event):
    names: list[str]


class EncounterSaved(Event):
    name: str
    enemies: int | None
    replaced: bool
    secret: bool


class SetOutEncounter(Command):
    gm_only = True
    can_be_secret = True
    name: str

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if (found := game.look_up(ENCOUNTER, self.name)) is None:
            raise Refusal("no-such-entry", word=self.name[: limits.NAME_LENGTH])
        encounter = encounter_of(*found)
        secret = encounter.name not in shown_entries(game, ENCOUNTER, gm=turn.context.private)
        earlier = [enemy for enemy in saving.present_enemies(turn) if not (enemy.reserve or game.fight)]
        turn.tell(EncounterOpened(name=encounter.name))
        if encounter.description:
            turn.tell(EncounterTold(text=encounter.description, audience=[] if secret else None))
        try:
            setting_out.set_out(turn, encounter)
        except Refusal as refusal:
            if secret and refusal.code != "encounter-in-fight":
                raise Refusal("encounter-secret-reason") from refusal
            if refusal.code == "name-taken":
                raise Refusal("encounter-name-taken", name=refusal.details["name"]) from refusal
            raise
        if names := [enemy.name for enemy in earlier if turn.context.private or is_in_sight(enemy)]:
            turn.tell(EnemiesRemain(names=names))


class SaveEncounter(Command):
    """It is secret if it was saved in private, or if it names anyone whom the table has not met."""

    gm_only = True
    can_be_secret = True
    always_a_step = True
    name: str

    def apply(self, turn: Turn[Any]) -> None:
        game, settings = turn.game, saving.present_setup(turn)
        known = game.look_up(ENCOUNTER, self.name)
        name = known[0] if known else sheets.clean_name(self.name)
        if known and "description" in known[1]:
            settings["description"] = known[1]["description"]
        enemies = saving.present_enemies(turn)
        secret = (
            turn.context.private
            or any(not turn.secrets.shows(enemy) for enemy in enemies)
            or (known is not None and name not in shown_entries(game, ENCOUNTER, gm=False))
        )
        try:
            setting_out.check(turn, name, settings)
        except Refusal as refusal:
            if secret and not turn.context.private:
                raise Refusal("encounter-secret-reason") from refusal
            raise
        game.remember(ENCOUNTER, name, settings)
        mark_secret(game, ENCOUNTER, [name], secret=secret)
        number = len(enemies) if turn.context.private or not secret else None
        turn.tell(EncounterSaved(name=name, enemies=number, replaced=known is not None, secret=secret))

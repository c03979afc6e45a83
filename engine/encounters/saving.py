"""The table as it stands, as an encounter's settings."""

import re
from typing import Any

from engine import stats
from engine.encounters.entry import Line, as_setting
from engine.encounters.setting_out import empty_table, kind_of, summon
from engine.game import Character
from engine.keys import NO, YES, values_of
from engine.kit.effects import shifts
from engine.maps.state import MapGame
from engine.maps.terrain import CLEAR, ranges
from engine.model import Refusal
from engine.orders import EVERYONE
from engine.turn import Turn

_NUMBERED = re.compile(r" [0-9]+$")


def present_enemies(turn: Turn[Any]) -> list[Character]:
    return [sheet for sheet in turn.game.characters.values() if sheet.is_enemy and sheet.active]


def present_setup(turn: Turn[Any]) -> dict[str, str]:
    game, enemies = turn.game, present_enemies(turn)
    if not enemies:
        raise Refusal("encounter-nothing-to-save")
    groups: list[tuple[Line, list[Character]]] = []
    for enemy in enemies:
        line = _line_of(turn, enemy)
        if twins := next((group for other, group in groups if other == line), None):
            twins.append(enemy)
        else:
            groups.append((line, [enemy]))
    lines = [_for_group(line, group) for line, group in groups]
    settings = {"enemies": as_setting(lines)}
    if isinstance(game, MapGame):
        settings["field"] = f"{game.field.width}x{game.field.height}"
        places = [
            Line(name=line.settings.get("name", line.name), words=cells)
            for line, (_, group) in zip(lines, groups, strict=True)
            if (cells := _cells(game, group))
        ]
        lists = {"terrain": _terrain(game), "places": [*places, *_party_places(game)]}
        settings |= {key: as_setting(lines) for key, lines in lists.items() if lines}
    return settings


def _line_of(turn: Turn[Any], enemy: Character) -> Line:
    """The entry that it was made from, and how it differs from that now."""
    names = [name for own in (enemy.name, *enemy.former_names) for name in (own, _NUMBERED.sub("", own))]
    entry = next((name for name in names if kind_of(turn, name)), None)
    line = Line(name=entry or names[1], settings={} if entry else {"hp": "1"})
    trial = empty_table(turn)
    usual, own = _figures(trial, summon(trial, line)[0]), _figures(turn, enemy)
    settings = {key: text for key, text in own.items() if usual.get(key) != text}
    kind = kind_of(turn, line.name)
    known = turn.game.look_up(kind[0], line.name) if kind else None
    rolled = known and not all(known[1].get(key, "1").isdecimal() for key in ("hp", "max_hp"))
    changed = [settings.pop(key, None) for key in ("hp", "max_hp")]
    if not entry or (any(changed) and not rolled):
        settings |= {"hp": own["hp"]} | ({"max_hp": own["max_hp"]} if own["max_hp"] != own["hp"] else {})
    if entry and entry not in names[:2]:
        settings["name"] = enemy.name
    return Line(name=line.name, settings=settings)


def _for_group(line: Line, group: list[Character]) -> Line:
    """One who has been parted from its twins keeps its number."""
    alone = len(group) == 1 and group[0].name != line.name
    return Line(
        name=line.name, number=len(group), settings=line.settings | ({"name": group[0].name} if alone else {})
    )


def _figures(turn: Turn[Any], character: Character) -> dict[str, str]:
    """As `/enemy` would take them, without the wounds and effects of the present fight."""
    sheet = character.model_copy(deep=True)
    with shifts.lifted(sheet, [*sheet.shifted]):
        if sheet.in_fight:
            sheet.hp = sheet.max_hp
        values = {value.key: value.value for value in values_of(sheet) if value.key != "cell"}
        return {key: _as_typed(value) for key, value in (values | stats.values(turn.game, sheet)).items()}


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value) or NO
    return YES if value is True else NO if value is None or value is False else " ".join(str(value).split())


def _terrain(game: MapGame[Any]) -> list[Line]:
    field, strokes = game.field, dict[tuple[str, str], list[str]]()
    for cell in {**field.terrain, **field.names}:
        strokes.setdefault((field.terrain.get(cell, CLEAR), field.names.get(cell, "")), []).append(cell)
    return [
        Line(words=[kind, *ranges(cells)], settings={"name": name} if name else {})
        for (kind, name), cells in strokes.items()
    ]


def _cells(game: MapGame[Any], group: list[Any]) -> list[str]:
    placed = (sheet for sheet in group if sheet.cell and (sheet.placed or sheet.in_fight))
    return [sheet.cell for sheet in placed if game.passable(sheet.cell)]


def _party_places(game: MapGame[Any]) -> list[Line]:
    """With everyone placed they are the party's, and will do for any party."""
    party = [player for player in game.players if player.side == "party"]
    if party and len(cells := _cells(game, party)) == len(party):
        return [Line(name=EVERYONE, words=cells)]
    return [Line(name=player.name, words=cells) for player in party if (cells := _cells(game, [player]))]

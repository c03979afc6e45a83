"""A sea fight from above: the party's ships on the left, the enemy's on the right, the range between."""

from bot.pictures.canvas import INK, SIDE_COLOURS, WHITE, WIDTH, Canvas, Point, around, towards
from bot.render.texts import Texts
from engine.pictures import SeaPicture, Silhouette

_SEA, _RULER = "#dcecf7", "#4a6c86"
_HEAD, _ROW = 96, 420
_KEEL = 140  # from the top of a row to the middle of its ship
# How far each side lies from the middle of the picture.
_OFFSETS = {"short": 240, "medium": 330, "long": 430}
# Degrees between the ship's course and the line to the enemy.
_ANGLES = {"bow": 0, "diamond": 45, "broadside": 90, "reverse_diamond": 135, "stern": 180}
# Half of a hull, from bow to stern: (along, across).
_HULL = ((105, 0), (80, 15), (45, 26), (0, 30), (-60, 28), (-92, 20), (-98, 0))
_CAPTION_ROOM = 390
# A longer picture is too small to read on a phone. The card lists them all.
MOST_ROWS = 5


def draw_sea(picture: SeaPicture, texts: Texts) -> Canvas:
    sides = [[ship for ship in picture.ships if ship.side == side] for side in ("party", "enemy")]
    rows = min(MOST_ROWS, max(1, *map(len, sides)))
    foot = _HEAD if max(map(len, sides)) > rows else 0
    canvas = Canvas(_HEAD + rows * _ROW + foot, _SEA)
    offset = _OFFSETS[picture.range]
    canvas.text((WIDTH / 2, _HEAD / 2), texts.label(f"picture-range-{picture.range}"), 52)
    _draw_ruler(
        canvas, _HEAD + (rows - 1) * _ROW / 2 + _KEEL, offset - 160, list(_OFFSETS).index(picture.range) + 1
    )
    for fleet, way in zip(sides, (-1, 1), strict=True):
        ships = fleet[:rows]
        if len(fleet) > rows:
            more = texts.label("picture-more-ships", number=len(fleet) - rows)
            canvas.text(
                (WIDTH / 2 + way * offset, _HEAD + rows * _ROW + foot / 3),
                more,
                46,
                SIDE_COLOURS[fleet[0].side],
            )
        for row, ship in enumerate(ships):
            x, y = WIDTH / 2 + way * offset, _HEAD + (row + (rows - len(ships)) / 2) * _ROW + _KEEL
            _draw_hull(canvas, (x, y), -way * (90 - _ANGLES[ship.aspect]), ship)
            _draw_caption(canvas, (x, y + 135), ship, texts)
    return canvas


def _draw_ruler(canvas: Canvas, y: float, reach: float, stretches: int) -> None:
    left, right = WIDTH / 2 - reach, WIDTH / 2 + reach
    canvas.line([(left + 20, y), (right - 20, y)], _RULER, 6)
    canvas.arrowhead((left, y), 270, 32, _RULER)
    canvas.arrowhead((right, y), 90, 32, _RULER)
    for mark in range(1, stretches):
        x = left + 2 * reach * mark / stretches
        canvas.line([(x, y - 16), (x, y + 16)], _RULER, 6)


def _draw_hull(canvas: Canvas, centre: Point, course: float, ship: Silhouette) -> None:
    def at(along: float, across: float) -> Point:
        return towards(towards(centre, course, along), course + 90, across)

    outline = [*(at(*point) for point in _HULL), *(at(along, -across) for along, across in _HULL[-2:0:-1])]
    canvas.polygon(outline, SIDE_COLOURS[ship.side], INK, 3)
    canvas.polygon([at(14, 11), at(14, -11), at(-34, -11), at(-34, 11)], WHITE)
    canvas.arrowhead(at(142, 0), course, 32, INK)
    for turret, muzzle in ((44, 74), (-58, -84)):
        canvas.disc(at(turret, 0), 11, WHITE)
        canvas.line([at(turret, 0), at(muzzle, 0)], WHITE, 5)


def _draw_caption(canvas: Canvas, top: Point, ship: Silhouette, texts: Texts) -> None:
    x, y = top
    canvas.text(top, canvas.shortened(ship.name, 46, _CAPTION_ROOM), 46, SIDE_COLOURS[ship.side])
    canvas.text((x, y + 50), texts.label(f"picture-aspect-{ship.aspect}"), 40)
    if ship.hp is not None and ship.max_hp:
        canvas.gauge(around((x - 85, y + 98), 80, 11), ship.hp, ship.max_hp)
        hp = f"{ship.hp}/{ship.max_hp}"
        canvas.text((x + 10, y + 98), hp, canvas.size_to_fit(hp, 40, 185), anchor="lm")

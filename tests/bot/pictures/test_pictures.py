import io
import math
import random
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.pictures.canvas import SIDE_COLOURS, WIDTH, Canvas, printable
from bot.pictures.draw import draw
from bot.pictures.layout import Layout
from bot.pictures.tokens import tags_for
from engine.maps.cells import block, cell_at
from engine.maps.grid import grid_of
from engine.pictures import MapPicture, SeaPicture, Silhouette, Token, Trail

ASPECTS = get_args(Silhouette.model_fields["aspect"].annotation)


def image(picture, language="ru"):
    return Image.open(io.BytesIO(draw(picture, language)))


def field(shape="hex", **parts):
    return MapPicture(shape=shape, width=5, height=4, **parts)


def token(**changes):
    plain = {"name": "Маша", "cell": "C2", "side": "party", "hp": 5, "max_hp": 10, "facing": "n"}
    return Token(**plain | changes)


def cell_of(picture, cell):
    layout = Layout(picture)
    (x, y), half = layout.centre(cell), layout.size * 0.55
    return image(picture).crop((x - half, y - half, x + half, y + half))


def shape_of(crop):
    """What is left with no colour at all."""
    return crop.convert("L").point(lambda level: 255 * (level > 140)).tobytes()


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_cells_that_adjoin_in_the_rules_adjoin_on_the_picture_in_the_direction_of_the_arrow(shape):
    layout, grid = Layout(field(shape)), grid_of(shape, 5, 4)
    for cell in ("B2", "C2"):
        for direction in grid.steps:
            (x, y), (to_x, to_y) = layout.centre(cell), layout.centre(grid.step(cell, direction))
            assert math.degrees(math.atan2(to_x - x, y - to_y)) % 360 == pytest.approx(
                layout.bearings[direction]
            )
            assert math.hypot(to_x - x, to_y - y) < 1.5 * layout.size


def test_a_token_stands_in_its_cell():
    picture = field(tokens=[token()])
    colours = {
        cell: {colour for _, colour in cell_of(picture, cell).getcolors(99999)} for cell in ("C2", "E4")
    }
    assert ImageColor.getrgb(SIDE_COLOURS["party"]) in colours["C2"] - colours["E4"]


def test_side_facing_wounds_and_a_fall_all_show_without_colour():
    changes = [
        {},
        {"side": "enemy"},
        {"facing": "se"},
        {"hp": 10},
        {"down": True},
        {"hp": None, "max_hp": None},
    ]
    shapes = {shape_of(cell_of(field(tokens=[token(**each)]), "C2")) for each in changes}
    assert len(shapes) == len(changes)


def test_terrains_differ_without_colour():
    grounds = [{}, *({"C2": terrain} for terrain in ("wall", "pit", "water", "cover"))]
    assert len({shape_of(cell_of(field(terrain=ground), "C2")) for ground in grounds}) == len(grounds)


def test_a_trail_is_drawn_over_its_cells_and_nowhere_else():
    trail = Trail(name="Маша", cells=["A4", "B4", "C4"])
    changed = ImageChops.difference(image(field("square")), image(field("square", trails=[trail]))).getbbox()
    layout = Layout(field("square"))
    (left, y), (right, _) = layout.centre("A4"), layout.centre("C4")
    assert changed == pytest.approx((left, y, right, y), abs=layout.size / 2)


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (["Маша", "Артём"], ["М", "А"]),
        (["Маша", "Миша"], ["Ма", "Ми"]),
        (["Гоблин", "Гоблин 2", "Гоблин 12"], ["Г", "Г2", "Г12"]),
        (["Гоблин 1", "Голем 1"], ["Гб1", "Гл1"]),
        (["Скелет 1", "Скелет 2", "Orc 3", "К 4"], ["Ск1", "Ск2", "Or3", "К·4"]),
        (["Страж Врат", "Страж Башни"], ["СВ", "СБ"]),
        (["🔥 феникс"], ["Ф"]),
    ],
)
def test_tags_are_the_shortest_that_tell_tokens_apart(names, tags):
    assert list(tags_for(names).values()) == tags


def test_tags_never_repeat():
    names = ["А", "Аа", "Ааа", "Аааа", "А а", "А 1", "А 101", "А-1", "а!"]
    assert len(set(tags_for(names).values())) == len(names)


def test_a_long_name_is_cut_to_fit_and_keeps_its_number():
    canvas = Canvas(10)
    name = canvas.shortened("Гоблин-лучник из Чёрного леса 12", 30, 200)
    assert name.startswith("Гоблин") and name.endswith("… 12")
    assert canvas.width_of(name, 30) <= 200
    assert canvas.shortened("Маша", 30, 200) == "Маша"


def test_emoji_are_left_out_and_letters_kept():
    assert printable("🔥 Андре\u0438\u0306 ❤️ Ёж") == "Андрей Ёж"


@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize(("width", "height"), [(1, 1), (26, 1), (1, 26), (26, 26)])
def test_any_field_with_a_full_table_fits_telegram(shape, width, height):
    chance, cells = random.Random(1), block("A1", cell_at(width - 1, height - 1))
    tokens = [
        token(name=f"{'Ж' * 36} {n}", cell=chance.choice(cells), hp=-9999, max_hp=9999, down=n % 3 == 0)
        for n in range(60)
    ]
    drawn = image(MapPicture(shape=shape, width=width, height=height, tokens=tokens))
    assert drawn.format == "PNG"
    assert drawn.width == WIDTH
    assert drawn.height < 2 * WIDTH


def sea(range_="long", aspect="bow", **figures):
    ships = [
        Silhouette(name="Кент", side="party", aspect=aspect, hp=90, max_hp=120),
        Silhouette(name="Токива", side="enemy", aspect="broadside", **figures),
    ]
    return SeaPicture(range=range_, ships=ships)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_each_range_and_aspect_has_its_own_picture(language):
    seas = [sea("short"), sea("medium"), sea(hp=1, max_hp=9), *(sea(aspect=aspect) for aspect in ASPECTS)]
    assert len({draw(each, language) for each in seas}) == len(seas)


def test_the_words_are_in_the_table_s_language():
    for picture in (
        sea(),
        field(terrain=dict(zip(block("A1", "A4"), ("wall", "pit", "water", "cover"), strict=True))),
    ):
        assert draw(picture, "ru") != draw(picture, "en")


def test_threads_draw_the_same_bytes():
    pictures = [field(tokens=[token()]), sea()] * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, pictures, ["ru"] * 6)) == [draw(each, "ru") for each in pictures[:2]] * 3

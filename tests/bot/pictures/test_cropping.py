import pytest

from bot.pictures.canvas import WIDTH
from bot.pictures.draw import draw
from bot.pictures.layout import Layout
from bot.pictures.legend import Legend
from bot.render.texts import texts_for
from engine.pictures import MapPicture, Token, Trail
from tests.support.chat import Chat

PHONE = 390 / WIDTH


def large(shape, *cells, **parts):
    tokens = [Token(name=f"Волк {at}", cell=cell, side="enemy") for at, cell in enumerate(cells)]
    return MapPicture(shape=shape, width=26, height=26, tokens=tokens, **parts)


def last_picture(chat):
    return [message.picture for message in chat.sent if message.picture][-1]


@pytest.mark.parametrize("shape", ["hex", "square"])
@pytest.mark.parametrize("cells", [("A1", "C2"), ("Z26", "T20"), ("L10", "R15", "N18")])
def test_a_large_field_is_cropped_to_cells_that_a_phone_can_read(shape, cells):
    layout = Layout(large(shape, *cells))
    assert all(map(layout.shows, cells))
    assert layout.size * PHONE > 27


def test_the_crop_keeps_trails_and_whatever_is_asked_for():
    layout = Layout(large("hex", "M13", trails=[Trail(name="Волк 0", cells=["B13", "M13"])], in_view=["M26"]))
    assert [layout.shows(cell) for cell in ("B13", "M26", "Z13", "M1")] == [True, True, False, False]


def test_a_small_field_is_shown_whole():
    layout = Layout(large("square", "A1").model_copy(update={"width": 14, "height": 12}))
    assert layout.shows("N12")


@pytest.mark.parametrize("number", [2, 30])
def test_the_legend_has_every_name_in_full(number):
    names = [f"Вожак серой стаи с Чёрного перевала {at}" for at in range(number)] + ["Ш" * 40]
    picture = large("hex")
    picture.tokens = [Token(name=name, cell="B2", side="enemy", hp=100, max_hp=100) for name in names]
    legend = Legend(picture, Layout(picture), texts_for("ru", None))
    written = ["".join(entry.lines).replace(" ", "") for column in legend.columns for entry in column]
    assert written == [name.replace(" ", "") for name in names]


def test_a_name_on_the_scenery_is_drawn():
    pictures = [
        large("hex", "B2", terrain={"C3": "wall"}, names={"C3": name}) for name in ("столб", "алтарь")
    ]
    assert draw(pictures[0], "ru") != draw(pictures[1], "ru")


def test_map_shows_the_whole_field_when_asked_and_never_the_reserve():
    chat = Chat("""
        Мастер: /newgame стили
        Мастер: /field 26
        Дима: /join Ян клетка=B2
        Мастер: /enemy Волк клетка=D2
        Мастер: /enemy Медведь клетка=E2 резерв=да
        Мастер: /map
    """)
    assert [token.name for token in last_picture(chat).tokens] == ["Ян", "Волк"]
    chat("Мастер: /fight")
    assert not Layout(last_picture(chat)).shows("Z26")
    chat("Дима: /map всё")
    assert Layout(last_picture(chat)).shows("Z26")

from bot.pictures.sea import MOST_ROWS, draw_sea
from bot.render.texts import texts_for
from engine.pictures import SeaPicture, Silhouette


def png_of(ships):
    fleet = [Silhouette(name=f"Эсминец {number}", side="enemy", aspect="bow") for number in range(ships)]
    return draw_sea(SeaPicture(range="long", ships=fleet), texts_for("ru", "doomsday")).png()


def test_a_sea_picture_stops_growing_and_counts_the_ships_left_out():
    full, crowded, huge = (png_of(ships) for ships in (MOST_ROWS, MOST_ROWS + 1, 58))
    height = slice(20, 24)
    assert full[height] < crowded[height] == huge[height]
    assert crowded != huge

"""A ruleset's picture as a PNG. It shares no state between calls, so any thread may draw."""

from bot.pictures.battle_map import draw_map
from bot.pictures.sea import draw_sea
from bot.render.texts import texts_for
from engine.pictures import MapPicture, Picture


def draw(picture: Picture, language: str) -> bytes:
    texts = texts_for(language, None)
    canvas = draw_map(picture, texts) if isinstance(picture, MapPicture) else draw_sea(picture, texts)
    return canvas.png()

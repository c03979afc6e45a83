"""A battle map: the field, and under it a legend that a phone shows legibly however large the field is."""

from bot.pictures.canvas import Canvas
from bot.pictures.ground import draw_ground, draw_scenery_names
from bot.pictures.layout import MARGIN, Layout
from bot.pictures.legend import Legend
from bot.pictures.tokens import draw_tokens, draw_trails, tags_for
from bot.render.texts import Texts
from engine.pictures import MapPicture


def draw_map(picture: MapPicture, texts: Texts) -> Canvas:
    layout = Layout(picture)
    legend, tags = Legend(picture, layout, texts), tags_for([token.name for token in picture.tokens])
    canvas = Canvas(layout.bottom + MARGIN + legend.height)
    draw_ground(canvas, layout, picture)
    draw_trails(canvas, layout, picture)
    draw_tokens(canvas, layout, picture, tags, draw_scenery_names(canvas, layout, picture))
    legend.draw(canvas, layout.bottom + MARGIN, tags)
    return canvas

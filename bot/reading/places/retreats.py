"""From whom a retreat leads, where a map makes that matter."""

from dataclasses import replace

from bot.reading.lexicon.names import roster_of
from bot.reading.places.phrases import Names, Stretch
from bot.reading.places.verbs import verbs_in
from bot.reading.result import Reading
from bot.reading.text.tokens import tokenize
from engine.orders import Order
from engine.scene import Scene

_RETREATS = ("escape", "flee", "fall_back")


def with_feared(reading: Reading, text: str, scene: Scene, language: str) -> Reading:
    """«Отхожу от шамана», with other foes about."""
    if scene.scenery is None or not any(map(_is_unaimed, reading.orders)):
        return reading
    foes = [figure.name for figure in scene.figures if figure.standing and figure.foe]
    if len(foes) < 2:
        return reading
    stretch = Stretch(tokenize(text), Names(roster_of(scene.figures, language), roster_of((), language)))
    spans = (span for verb, span in verbs_in(stretch) if verb is not None and stretch.keys(verb, "verbs"))
    led = filter(None, (stretch.led_figure(at) for span in spans for at in span))
    feared = {name for relation, names, _ in led if relation == "away" for name in names if name in foes}
    if len(feared) != 1:
        return reading
    aim = {"target": feared.pop()}
    orders = [order.model_copy(update=aim) if _is_unaimed(order) else order for order in reading.orders]
    return replace(reading, orders=orders)


def _is_unaimed(order: Order) -> bool:
    return order.action in _RETREATS and not (order.target or order.cell)

"""Buttons for the library's ready-made heroes."""

from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from bot.render.markup import escape
from engine.commands.heroes import free_heroes
from engine.model import Refusal

_MOST_OFFERED = 20


def offer_heroes(visit: Visit, text: str) -> None:
    """Answers with the text, and with the heroes if there are any."""
    heroes = free_heroes(visit.game)
    offer = [visit.texts.say("heroes-offered", name=heroes[0])] if heroes else []
    visit.answer("\n".join([text, *offer]), hero_buttons(visit))


def hero_buttons(visit: Visit) -> Keyboard:
    keyboards, heroes = Keyboards(visit.table, visit.texts), free_heroes(visit.game)[:_MOST_OFFERED]
    return rows(keyboards.button(escape(name), "hero", argument=digest(name)) for name in heroes)


def hero_on_button(visit: Visit, argument: str) -> str:
    name = next((name for name in free_heroes(visit.game) if digest(name) == argument), None)
    if name is None:
        raise Refusal("hero-taken")
    return name

"""/status and /map."""

from bot.chat.cards import send_picture
from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.render.card import card_text
from engine import views
from engine.model import Refusal


async def status(visit: Visit, _: str) -> None:
    if visit.game.fight and not visit.private:
        visit.resend_card = True
        return
    text = card_text(visit.texts, views.card(visit.game, visit.viewer))
    visit.answer(text, Keyboards(visit.table, visit.texts).card() if visit.game.players else None)


async def map_(visit: Visit, args: str) -> None:
    whole = visit.words.meaning("values.map", args) == "whole"
    if not send_picture(visit, visit.place, visit.author.id, whole=whole):
        raise Refusal("no-map")

"""Commands for a long campaign: packs, free dice, and the chronicle."""

from bot.chat.campaign import dice, export, packs
from bot.chat.campaign.export import send_chronicle
from bot.chat.campaign.packs import receive_document
from bot.chat.visit import Handler

__all__ = ["COMMANDS", "receive_document", "send_chronicle"]

COMMANDS: dict[str, Handler] = {
    "r": dice.roll,
    "odds": dice.odds,
    "luck": dice.luck,
    "pack": packs.pack,
    "library": packs.library,
    "export": export.export,
}

from aiogram.methods import SendMessage

from bot.telegram.client import make_bot
from tests.support.botapi import BotApi


async def test_a_text_arrives_as_it_was_written():
    text = "a+b & c=d; 100% %41 %zz #?/\\ «ё» 🎲\nвторая строка"
    async with BotApi() as api, make_bot(api.token, api.url) as bot:
        sent = await bot(SendMessage(chat_id=api.group().id, text=text))
    assert sent.text == text

from bot.render import markup
from tests.support.chat import Chat


def test_a_crowded_card_keeps_who_is_awaited_and_the_deadline():
    heroes = [f"И{number}: /join {'Очень длинное имя героя из северных'} {number} а" for number in range(58)]
    chat = Chat("\n".join(["М: /newgame", *heroes, "М: /enemy Крыса", "М: /fight"]))
    card = chat.sent[-1].text
    assert markup.fits(card)
    assert [line[0] for line in card.splitlines()[-4:] if line] == ["…", "⏳", "⏰"]

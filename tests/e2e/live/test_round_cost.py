"""What a round costs of Telegram's allowance."""


async def test_a_clear_round_of_five_players_takes_thirteen_calls(live):
    party = await live.fight(names=("Маша", "Артём", "Оля", "Антон", "Вера"))
    before = len(live.api.called(chat=party.chat.id))
    for player in party.players:
        await party.say(player, "Перехватываю топор и рублю гоблина.")
    await party.say(party.gm, "Гоблин визжит. Тролль бьёт Машу. ⭐")
    assert (party.rounds_told, len(live.api.called(chat=party.chat.id)) - before) == ([1], 13)

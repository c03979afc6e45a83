"""A pack's ready-made heroes, and its enemies' loot."""

import pytest

from engine.rulesets import SYSTEMS
from tests.support.chat import Chat

PACK = """\
[герои.Следопыт]
хп = 8
прозвища = бродяга
описание = Знает каждую тропу. Молчалив.
сумка = верёвка x2, фляга

[враги.Волк]
добыча = ["шкура", "клык x2"]
"""


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_player_takes_a_hero_by_a_button(send, system):
    chat = Chat(f"Мастер: /newgame {system}")
    send(chat, PACK)
    chat("Оля: /join\n~ press Оля: Следопыт\nМастер: /enemy Волк")
    hero = chat.game.character("Следопыт")
    assert (chat.game.members[hero.owner].name, hero.max_hp, hero.nicknames) == ("Оля", 8, ["бродяга"])
    assert (hero.bag, hero.loot) == ({"верёвка": 2, "фляга": 1}, [])
    assert hero.description == "Знает каждую тропу. Молчалив."
    assert chat.game.character("Волк").loot == ["шкура", "клык x2"]
    assert "уже взяли" in chat("~ press Ян: Следопыт")


def test_a_hero_is_taken_by_name_or_under_another_with_changes(chat, send):
    send(chat, PACK)
    chat("Оля: /join следопыт\nЯн: /join Ян герой=Следопыт кубы=2")
    assert [(hero.name, hero.hp, hero.nicknames) for hero in chat.game.players] == [
        ("Следопыт", 8, ["бродяга"]),
        ("Ян", 8, []),
    ]
    assert chat.state["characters"]["Ян"]["dice"] == 2
    assert "героя «Маг» нет" in chat("Ева: /join Ева герой=Маг")


def test_a_secret_pack_s_hero_is_not_to_be_had(chat, send):
    assert "взять не смогут" in send(chat, PACK, private=True)
    assert "Следопыт" not in chat("Оля: /join\nОля: /join Оля герой=Маг")
    chat("Оля: /join Следопыт\n~ expect characters.Следопыт.hp = 5")

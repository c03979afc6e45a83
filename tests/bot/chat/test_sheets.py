"""What a sheet shows, and the keys that every system's sheets have."""

import pytest

from engine.rulesets import SYSTEMS
from tests.support.chat import Chat


@pytest.fixture
def table():
    return Chat("Мастер: /newgame\nМаша: /join Мария Волкова\nАртём: /join Артём")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sheet_tells_who_it_is(system):
    chat = Chat(f"""
        Мастер: /newgame {system}
        Мастер: /rules характеристики=Чутьё, сила воли
        Маша: /join Ярина чутье=2
        Маша: /set кратко=Яра описание=Рыжая <и> злая, хп 5 ей мало; 2+2=4.
          Второй абзац.
        Мастер: /set Яра сила воли=+3
        Мастер: /xp 37
    """)
    sheet = chat("Артём: /sheet Яра")
    for shown in ("Яра", "Маша", "Рыжая <и> злая, хп 5 ей мало; 2+2=4.", "Второй абзац.", "Чутьё 2", "37"):
        assert shown in sheet
    assert chat.state["characters"]["Ярина"]["stats"] == {"чутьё": 2, "сила воли": 3}


@pytest.mark.parametrize(("length", "kept"), [(2000, True), (2001, False)])
def test_a_description_has_a_limit(table, length, kept):
    table(f"Мастер: /set Артём описание={'я' * length}")
    assert (table.state["characters"]["Артём"]["description"] is not None) == kept


@pytest.mark.parametrize(
    "command", ["/set Артём кратко=Тёма", "/set имя=Маня", "/set игрок=Артём", "/set ум=3"]
)
def test_a_player_sets_no_more_than_how_their_own_is_called(table, command):
    table("Мастер: /rules характеристики=ум")
    before = table.state
    assert "мастер" in table(f"Маша: {command}")
    assert table.state == before


@pytest.mark.parametrize("names", ["хп", "кубы", "dice", "ум, Ум", "ум 3"])
def test_a_stat_needs_a_name_of_its_own(table, names):
    table(f"Мастер: /rules характеристики={names}")
    assert table.state["rules"]["stats"] == []


def test_a_dropped_stat_keeps_its_value(table):
    table("Мастер: /rules характеристики=ум\nМастер: /set Артём ум=3\nМастер: /rules характеристики=нет")
    assert table.state["characters"]["Артём"]["stats"] == {}
    table("Мастер: /rules характеристики=ум, нюх")
    assert table.state["characters"]["Артём"]["stats"] == {"ум": 3, "нюх": 0}


def test_a_hidden_sheet_keeps_its_description_and_stats(table):
    table(
        "Мастер: /rules характеристики=ум\n"
        "~ private Мастер: /enemy Дед ум=77 описание=Оборотень\nМастер: /fight"
    )
    assert not {"77", "Оборотень"} & {*table("Маша: /sheet Дед").split()}
    assert {"77", "Оборотень"} <= {*table("~ private Мастер: /sheet Дед").split()}


def test_a_short_name_is_on_the_card_and_buttons_and_in_posts(table):
    table("Маша: /set кратко=Рыжая\nМастер: /enemy Древний страж ворот кратко=Истукан\nМастер: /fight")
    card = table("~ dice Артём: 5 5 2\nАртём: Рублю истукана.\nАртём: /status").rpartition("Раунд 1")[2]
    assert table.state["characters"]["Артём"]["orders"][0]["target"] == "Древний страж ворот"
    assert "Ждём Рыжую" in card and "на Истукана" in card and "Волков" not in card
    assert "[Атака на Истукана]" in table("~ dice Мария Волкова: 5 5 2\nМаша: /roll")


def test_join_shows_its_guess_and_only_the_player_corrects_it(table):
    assert "ждём Рея" in table("Оля: /join Рей")
    table("~ press Артём: Женский род")
    assert table.state["characters"]["Рей"]["gender"] == "auto"
    assert "ждём Рей»" in table("~ press Оля: Женский род")
    assert table.state["characters"]["Рей"]["gender"] == "female"


def test_a_new_level_prompts_the_gm(table):
    assert "Мастер, у Артёма новый уровень" in table("Мастер: /xp Артём 100")
    table("~ press Артём: кубы +1\n~ press Мастер: хп +1")
    sheet = table.state["characters"]["Артём"]
    assert (sheet["hp"], sheet["max_hp"], sheet["dice"]) == (6, 6, 3)
    assert "новый уровень" not in table("Мастер: /undo\nМастер: /xp Артём 10")


def test_saved_experience_prompts_once_and_is_spent_by_a_button():
    chat = Chat("Мастер: /newgame текносы\nРей: /join Рей")
    assert "[сила +1]" in chat("Мастер: /xp 200").lower()
    assert "[сила +1]" not in chat("Мастер: /xp 10").lower()
    chat("~ press Мастер: сила +1\n~ press Мастер: сила +1")
    assert (chat.game.characters["Рей"].strength, chat.game.characters["Рей"].xp) == (6, 10)

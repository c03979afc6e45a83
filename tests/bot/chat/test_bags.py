"""/bag and /give, as players type them."""

import pytest

from engine.kit.bags.state import MOST_KINDS
from engine.rulesets import SYSTEMS
from tests.support.chat import Chat


def bags(chat):
    state = chat.state
    found = {name: sheet["bag"] for name, sheet in state["characters"].items()} | {"отряд": state["bag"]}
    return {name: things for name, things in found.items() if things}


@pytest.fixture
def packed(table):
    table("Мастер: /bag Маша +аптечка x3, +15 крон, +зелье лечения")
    return table


@pytest.mark.parametrize("system", SYSTEMS)
def test_things_are_counted_given_and_stored_in_every_system(system):
    chat = Chat(f"""
        Мастер: /newgame {system}
        Маша: /join Маша
        Артём: /join Артём
        Мастер: /bag Маша +фляга x4
        Маша: /bag -фляга
        Маша: /give Артём фляга x2
        Артём: /give отряд фляга
    """)
    assert bags(chat) == {"Маша": {"фляга": 1}, "Артём": {"фляга": 1}, "отряд": {"фляга": 1}}
    assert "фляга" in chat("Маша: /sheet")


@pytest.mark.parametrize(
    ("typed", "things"),
    [
        ("+10 крон, +15 кроны, +1 крона, +Крону", {"крон": 27}),
        ("+верёвка, +ВЕРЕВКА, +веревку х2", {"верёвка": 4}),
        ("+2 зелья лечения +зелье лечения ×3", {"зелье лечения": 5}),
        ("+3 серебряные монеты, +серебряную монету", {"серебряная монета": 4}),
        ("+две аптечки, +аптечка 3 шт., +аптечки (2)", {"аптечка": 7}),
        ("+хлеб, сыр и вино", {"хлеб": 1, "сыр": 1, "вино": 1}),
        ("+отмычки, +латы, +Карта Севера", {"отмычки": 1, "латы": 1, "Карта Севера": 1}),
        ("+меч +1, +АК-47, +патрон 9мм x30", {"меч +1": 1, "АК-47": 1, "патрон 9мм": 30}),
        ("+«хлеб и соль», +«Отсек 7»", {"хлеб и соль": 1, "отсек 7": 1}),
        ("+1 000 крон за квест, +награда за голову", {"крон": 1000, "награда за голову": 1}),
        ("+факел x3, − факел", {"факел": 2}),
        ("+medkit, +2 Medkits", {"medkit": 3}),
        ("\n  +соль\n  +перец x2\n  -перец", {"соль": 1, "перец": 1}),
    ],
)
def test_a_thing_is_one_thing_however_it_is_written(table, typed, things):
    table(f"Маша: /bag {typed}".replace("\n", "\n" if typed[0] == "\n" else " "))
    assert bags(table) == {"Маша": things}


@pytest.mark.parametrize(
    ("typed", "gets"),
    [
        ("Артёму 2 аптечки", {"аптечка": 2}),
        ("артему АПТЕЧКУ", {"аптечка": 1}),
        ("аптечку Артёму", {"аптечка": 1}),
        ("все кроны Артёму", {"крон": 15}),
        ("Артём: зелье, 5 крон", {"зелье лечения": 1, "крон": 5}),
        ("всем аптечка", {"аптечка": 1}),
        ("Артёму всё", {"аптечка": 3, "крон": 15, "зелье лечения": 1}),
    ],
)
def test_giving_takes_any_case_and_order(packed, typed, gets):
    had = bags(packed)["Маша"]
    packed(f"Маша: /give {typed}")
    kept = {thing: left for thing, count in had.items() if (left := count - gets.get(thing, 0))}
    assert (bags(packed)["Артём"], bags(packed).get("Маша", {})) == (gets, kept)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Маша: /give Артём меч", "нет такого: меч"),
        ("Маша: /give Артём аптечка x4", "а есть 3"),
        ("Маша: /give Артём аптечка, меч", "нет такого: меч"),
        ("Маша: /give Артём аптечка x-2", "от 1 до"),
        ("Маша: /give Артём -2 аптечки", "без минуса"),
        ("Маша: /give Вася аптечка", "«Вася»"),
        ("Маша: /give аптечка", "Кому отдать"),
        ("Маша: /give Маша аптечка", "и так там"),
        ("Артём: /give Артём аптечка от Маши", "не ваша"),
        ("Артём: /bag Маша -аптечка", "не ваша"),
        ("Маша: /bag +нож, -аптечка x9", "а есть 3"),
        ("Маша: /bag +аптечка x0", "от 1 до"),
        ("Маша: /bag +1,5 кроны", "целым"),
        ("Маша: /bag +1000000000 крон", "не больше"),
        ("Маша: /bag +" + "я" * 41, "длиннее 40"),
        ("Маша: /bag " + "+нож, " * 31, "30"),
        ("Маша: /bag +2к6 крон", "вместо количества кубы"),
        ("Маша: /bag +", "нужна вещь"),
        ("Маша: /bag нож", "плюс или минус"),
        ("Мастер: /bag +нож", "Чья это сумка"),
        ("Мастер: /bag Маша и Вася +нож", "«Вася»"),
        ("Мастер: /bag все -аптечка", "У Артёма нет"),
        ("Мастер: /give Артём нож", "/bag Артём +"),
        ("Гость: /bag +нож", "/join"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(packed, typed, cause):
    before = packed.game
    assert cause in packed(typed).split("Бот")[1]
    assert packed.game == before


def test_a_bag_holds_a_stated_number_of_kinds(table):
    for start in range(0, MOST_KINDS, 25):
        table("Маша: /bag " + ", ".join(f"+«ключ {number}»" for number in range(start, start + 25)))
    assert "100 разных вещей" in table("Маша: /bag +нож")
    assert len(bags(table)["Маша"]) == MOST_KINDS


def test_one_command_changes_several_bags_and_is_undone_as_one(table):
    table("Мастер: /bag все +10 крон; Артём +топор\n  Маша и отряд +фляга")
    assert bags(table) == {
        "Маша": {"крон": 10, "фляга": 1},
        "Артём": {"крон": 10, "топор": 1},
        "отряд": {"фляга": 1},
    }
    table("Мастер: /undo")
    assert bags(table) == {}


def test_an_undo_keeps_what_players_have_done_since(packed):
    packed("Мастер: /bag Маша +10 крон\nМаша: /bag +2 кроны\nМаша: /give Артём 5 крон")
    assert "сменила хозяина" not in packed("Мастер: /undo")
    assert (bags(packed)["Маша"]["крон"], bags(packed)["Артём"]) == (12, {"крон": 5})


def test_an_undo_says_so_when_the_gift_has_been_passed_on(packed):
    assert "сменила хозяина" in packed("Маша: /give Артём аптечка x2\nМастер: /undo")
    assert bags(packed) == {"Артём": {"аптечка": 2}}


def test_reopening_a_round_says_that_the_bags_went_back_too(packed):
    packed("Мастер: /fight\nМастер: /next\nМаша: /give Артём аптечка")
    assert "Сумки и добыча тоже вернулись" in packed("Мастер: /undo")
    assert "Артём" not in bags(packed)


def test_a_house_rule_leaves_bags_to_the_gm(packed):
    packed("Мастер: /rules сумки=мастер")
    before = bags(packed)
    for typed in ("/bag +нож", "/bag -аптечка", "/give Артём аптечка"):
        assert "только мастер" in packed(f"Маша: {typed}")
    assert bags(packed) == before
    packed("Мастер: /give Артёму аптечку от Маши")
    assert bags(packed)["Артём"] == {"аптечка": 1}


def test_a_player_changes_a_bag_in_public_even_from_the_private_chat(packed):
    packed("~ private Маша: /bag +нож")
    assert any(message.chat < 0 and "+нож" in message.text for message in packed.sent)


def test_an_enemy_s_pockets_are_the_gm_s_secret(table):
    table("~ private Мастер: /bag Гоблин +записка")
    assert all(message.chat > 0 for message in table.sent)
    assert "записка" not in table("Маша: /bag Гоблин\nМаша: /sheet Гоблин\nМаша: /recap\nМастер: /bag")
    assert "записка" in table("~ private Мастер: /bag Гоблин")


def test_things_change_hands_by_buttons_alone(packed):
    packed("""
        ~ press Маша: Сумка
        ~ press Маша: Отдать
        ~ press Маша: 15 крон
        ~ press Маша: 10
        ~ press Маша: В запас отряда
        Артём: /status
        ~ press Артём: Сумка
        ~ press Артём: Взять у отряда
        ~ press Артём: 10 крон
        ~ press Артём: 3
    """)
    assert (bags(packed)["Артём"], bags(packed)["отряд"]) == ({"крон": 3}, {"крон": 7})


def test_an_edit_gives_nothing_twice(packed):
    packed("Маша: /give Артём аптечка\n~ edit Маша: /give Артём аптечка x2")
    assert bags(packed)["Артём"] == {"аптечка": 1}


def test_an_english_table():
    chat = Chat("""
        GM: /newgame
        GM: /rules language=en
        Mary: /join Mary
        Tom: /join Tom
        GM: /bag Mary +medkit x3, +15 crowns
        Mary: /give Tom two medkits
        Mary: /give party 1 crown
    """)
    assert bags(chat) == {"Mary": {"medkit": 1, "crowns": 14}, "Tom": {"medkit": 2}, "отряд": {"crowns": 1}}

"""A GM's own system through the chat: the bare table, uploads, prose, and the manual's examples."""

import re
import textwrap
from pathlib import Path

import pytest

from tests.engine.rulesets.custom.dungeon import DUNGEONS
from tests.support.chat import Chat

MANUAL = Path(__file__).parents[3] / "docs" / "ru" / "custom.md"
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
SEATS = "Маша: /join Маша\nАртём: /join Артём\nМастер: /enemy Гоблин хп=50\nМастер: /fight"


def upload(chat, pack):
    return chat("Мастер: /pack\n" + textwrap.indent(re.sub(r"\n+", "\n", pack.strip()), "  "))


def table(*packs):
    chat = Chat("Мастер: /newgame своя")
    for pack in packs:
        assert "📦" in upload(chat, pack)
    chat(SEATS)
    return chat


def orders(chat, name="Маша"):
    return [(order["action"], order["target"]) for order in chat.state["characters"][name]["orders"]]


@pytest.mark.parametrize(
    ("post", "deeds"),
    [
        ("Бью гоблина", 1),
        ("Маша выхватывает из кармана дудочку и принимается играть колыбельную.", 1),
        ("/do опрокидываю стол", 1),
        ("((ребят, я завтра не смогу))", 0),
    ],
)
def test_with_no_pack_any_declaration_is_a_deed(post, deeds):
    chat = table()
    chat(f"Маша: {post}")
    assert orders(chat) == [("deed", None)] * deeds


def test_with_no_pack_the_star_closes_the_round_and_hurts_nobody():
    chat = table()
    chat("Маша: Бью гоблина\nАртём: Пропускаю ход\nМастер: Гоблин бьёт Машу. ⭐")
    assert (chat.state["round"], [sheet["hp"] for sheet in chat.state["characters"].values()]) == (
        2,
        [10, 10, 50],
    )


def test_every_fault_is_told_by_its_line_and_nothing_changes():
    chat = table(DUNGEONS)
    before = chat.game.library
    told = upload(
        chat,
        '[система]\nхп = "мощь"\n[производные]\nаб = "бв"\nбв = "аб"\n[действия.пинок]\nкак = "удар"\n'
        'урон = "к6 +"\n[характеристики]\nитог = 1\n[враги.Орк]\nмощь = 1',
    )
    assert re.findall(r"строку (\d+)", told) == ["2", "4", "8", "10", "12"]
    assert chat.game.library == before


@pytest.mark.parametrize(
    ("post", "order"),
    [
        ("Перехватываю меч и рублю гоблина.", ("удар", "Гоблин")),
        ("Маша падает на колени и молится за Артёма.", ("молитва", "Артём")),
        ("Раскручиваю топор над головой.", ("вихрь", "*")),
        ("Маша взывает к богине, прося помочь Артёму.", ("молитва", "Артём")),
        ("Читаю молитву над Артёмом.", ("молитва", "Артём")),
        ("Помолюсь за Артёма.", ("молитва", "Артём")),
        ("Бью гоблина вихрем.", ("вихрь", "*")),
        ("Закрываюсь щитом.", ("блок", "Маша")),
        ("Уворачиваюсь.", ("уклонение", None)),
        ("Убегаю!", ("побег", None)),
        ("Выпиваю зелье.", ("зелье", "Маша")),
    ],
)
def test_the_manual_s_examples_load_and_are_understood(post, order):
    chat = table(*EXAMPLES)
    chat(f"Мастер: /set Маша действия=вихрь\nМастер: /bag Маша +зелье\nМаша: {post}")
    assert orders(chat) == [order]


def test_a_star_post_gives_an_enemy_its_move():
    chat = table(DUNGEONS)
    chat("Маша: /do пас\nАртём: /do пас\n~ dice Гоблин: 20 3\nМастер: Гоблин ревёт и бьёт Артёма. ⭐")
    assert chat.state["characters"]["Артём"]["hp"] == 7


@pytest.mark.parametrize(
    ("post", "order"),
    [("Гоблин молится своему идолу.", ("молитва", "Гоблин")), ("Гоблин кусает Артёма.", ("укус", "Артём"))],
)
def test_a_star_post_is_read_by_the_pack_s_own_words(post, order):
    chat = table(*EXAMPLES)
    chat(f"Мастер: /set Гоблин действия=укус\nМастер: /rules сверка=всегда\nМаша: /do пас\nМастер: {post} ⭐")
    assert orders(chat, "Гоблин") == [order]


@pytest.mark.parametrize(
    "teaching", ["/words молитва: благословлять", "/pack [слова]\n  Молитва = благословлять"]
)
def test_a_table_teaches_words_for_a_pack_s_action(teaching):
    chat = table(DUNGEONS)
    chat(f"Мастер: {teaching}\nМаша: Благословляю Артёма.")
    assert orders(chat) == [("молитва", "Артём")]


def test_the_table_s_own_stats_leave_the_pack_s_in_place():
    chat = table(DUNGEONS)
    assert "→ сила, кд, мана, смекалка" in chat("Мастер: /rules характеристики=смекалка")
    assert chat.state["characters"]["Маша"]["stats"] == {"сила": 2, "кд": 12, "мана": 3, "смекалка": 0}


@pytest.mark.parametrize(("order", "hp"), [("", 7), ('порядок = "сила"', 12)])
def test_a_thing_is_used_at_its_owner_s_moment(order, hp):
    chat = table(DUNGEONS, f"[система]\n{order}\n[вещи.бомба]\nнаносит = 50")
    chat("Мастер: /bag Маша +бомба\nМаша: Бросаю бомбу в гоблина.\nАртём: /do пас")
    chat("~ dice Гоблин: 20 3\nМастер: /order Гоблин: удар по Маше\nМастер: /next")
    assert (chat.state["fight"], chat.state["characters"]["Маша"]["hp"]) == (False, hp)


def test_with_no_pack_things_work_beside_deeds():
    chat = table("[вещи.бомба]\nнаносит = 5")
    chat("Мастер: /bag Маша +бомба\nМастер: /bag Артём +бомба\nМаша: Бросаю бомбу в гоблина.")
    chat("Артём: Бью гоблина\nМастер: Гоблин бьёт Машу. ⭐")
    assert (chat.state["round"], chat.state["characters"]["Гоблин"]["hp"]) == (2, 45)


@pytest.mark.parametrize(
    ("pack", "advice"),
    [
        ("[враги.Орк]\nсилла = 3", "подходят: сила, кд, мана, хп"),
        ('[действия.тык]\nцена = "мана -1"', "«мана -1»"),
    ],
)
def test_a_slip_in_a_pack_is_told_in_its_own_terms(pack, advice):
    assert advice in upload(table(DUNGEONS), pack)

"""Chapters, and notes for the whole table."""

import re

import pytest

from tests.bot.chronicle.page_reader import Page
from tests.support.chat import Chat
from tests.support.saga import exported


@pytest.fixture
def chat():
    return Chat("Мастер: /newgame\nМаша: /join Маша")


@pytest.mark.parametrize(
    "typed", ["/note +долг 5 крон", "/заметка Стол: долг  5 крон", "/notes + долг 5 крон"]
)
def test_a_note_with_no_name_is_the_table_s(chat, typed):
    chat(f"Мастер: {typed}")
    assert (chat.state["notes"], chat.state["characters"]["Маша"]["notes"]) == (["долг 5 крон"], [])
    assert "долг 5 крон" in chat("Маша: /notes")
    assert "только мастер" in chat("Маша: /notes -долг")
    assert "Не пойму" in chat("Мастер: /note -ключ")
    chat("Мастер: /note −ДОЛГ\n~ expect notes = []\nМастер: /undo")
    assert chat.state["notes"] == ["долг 5 крон"]


def test_a_character_called_table_keeps_its_notes(chat):
    chat("Мастер: /enemy Стол\nМастер: /note Стол +мимик")
    assert (chat.state["notes"], chat.state["characters"]["Стол"]["notes"]) == ([], ["мимик"])


def test_a_note_from_the_private_chat_is_the_gms(chat):
    assert "смотритель" in chat("~ private Мастер: /note +смотритель жив\n~ private Мастер: /notes")
    assert "смотритель" not in chat("Мастер: /notes\nМастер: /note -жив\n~ private Маша: /notes")


def test_chapters_head_the_chronicle_and_an_undone_one_does_not(chat):
    chat("Мастер: Лодка причалила.\nМастер: /chapter Маяг\nМастер: /undo")
    chat("Мастер: /глава «<Маяк>»\n  Дверь не заперта.\nМастер: /enemy Краб хп=50\nМастер: /fight")
    chat("Мастер: /next\nМастер: /chapter Подвал\nМаша: Здесь сыро.\nМастер: /next")
    html = exported(chat)[0]
    assert re.findall(r"<h2>([^<]*)", html) == ["Начало", "&lt;Маяк&gt;", "Бой 1", "Подвал"]
    told = Page(html).text.partition("наверх")[2]
    assert told.index("Лодка") < told.index("<Маяк>") < told.index("Дверь") < told.index("Подвал")
    assert "уже идёт" in chat("Мастер: /chapter подвал")
    assert "80 знаков" in chat(f"Мастер: /chapter {'я' * 81}")
    assert "[b][u]Подвал[/u][/b]" in (chat("Маша: /export форум") and chat.sent[0].document.content)

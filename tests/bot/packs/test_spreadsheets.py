"""Bestiaries as spreadsheets save them."""

import csv
import io
import re

import pytest

ROWS = [
    ["Имя", "Среда", "ХП", "Кубы", "Описание", "Скрыт"],
    ["Волк", "лес", "4", "2", "Серый, поджарый; охотится стаей.", "ЛОЖЬ"],
    ["Ёж", "поле", "12", "", 'Колючий.\nЗовут его "Шипун".', "—"],
]
ENTRIES = {
    "Волк": {"hp": "4", "dice": "2", "description": "Серый, поджарый; охотится стаей.", "hidden": "no"},
    "Ёж": {"hp": "12", "description": 'Колючий.\nЗовут его "Шипун".'},
}


def saved(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        saved(ROWS),
        "\ufeff" + saved(ROWS, delimiter=";"),
        saved(ROWS, delimiter="\t", lineterminator="\n").rstrip(),
        saved(ROWS, quoting=csv.QUOTE_ALL),
        saved([[f" {cell} " for cell in row] for row in ROWS]),
        saved([[""] * 8, *([*row[::-1], "", ""] for row in ROWS), [""] * 8], delimiter=";"),
        "sep=;\n" + saved(ROWS, delimiter=";"),
        saved([["Бестиарий, том 1"], ["Описание", "твари севера"], *ROWS], delimiter=";"),
        saved(ROWS, delimiter=";").replace(";4;", ";4,00;").replace(";12;", ";12.0;"),
    ],
)
def test_a_bestiary_reads_the_same_however_it_was_saved(chat, send, content):
    assert "нет места: Среда." in send(chat, content, "Бестиарий.CSV")
    assert {name: chat.game.library["enemy"][name] for name in ENTRIES} == ENTRIES


def test_a_title_and_a_total_are_no_entries_and_the_answer_names_their_rows(chat, send):
    assert "строк: 1 и 4." in send(chat, "Твари\nимя,хп\nСыч,4\nИтого:,4", "b.csv")
    assert chat.game.library["enemy"] == {"Сыч": {"hp": "4"}}


def test_a_table_s_own_stat_is_a_column_and_rows_may_be_pasted(chat):
    chat("Мастер: /rules характеристики=сила воли\nМастер: /pack\n  имя; хп; Сила воли\n  Волк; 4; 3")
    chat("Мастер: /enemy Волк")
    assert chat.state["characters"]["Волк"]["stats"] == {"сила воли": 3}


def test_a_caption_names_another_section(chat, send):
    send(chat, "название,описание\nМор,Все кашляют", "events.csv", "/pack события")
    assert chat.game.library["event"]["Мор"] == {"text": "Все кашляют"}
    assert "нет раздела «драконы»" in send(chat, "имя,хп\nСмауг,9", "events.csv", "/pack драконы")


def test_every_faulty_row_is_told_by_its_number_in_the_spreadsheet(chat, send):
    content = (
        'имя,Здоровье,описание\nВолк,4,"раз\nдва"\nОгр,много,\n,3,\nволк,2,\nЛис,1,рыжий, хитрый\nСыч,1,"ух\n'
    )
    before, answer = chat.game, send(chat, content, "b.csv")
    assert re.findall(r"строку (\d+)", answer) == ["3", "4", "5", "6", "7"]
    assert "ключа «Здоровье»" in answer
    assert chat.game == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved(ROWS).encode("cp1251"), "CSV UTF-8"),
        (saved(ROWS[1:]), "нет знакомых столбцов"),
        (saved(ROWS[:1]), "ни одной записи"),
        ("имя,хп,здоровье\nВолк,1,2", "указан дважды"),
    ],
)
def test_what_is_no_bestiary_is_refused_with_its_cause(chat, send, content, cause):
    assert cause in send(chat, content, "b.csv")

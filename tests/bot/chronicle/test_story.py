"""The chronicle as a story, as BBCode, and in parts."""

import json
import random

import pytest

from bot.chat.command_text import find_call
from bot.chronicle.files import Options, write_export
from bot.store.records import StoredPost
from tests.bot.chronicle.page_reader import Page
from tests.support.saga import exported, saga, seeded_chat, stored, written

FIGHT = "Мастер: /newgame\nМаша: /join Маша хп=50\nМастер: /enemy Огр хп=50\nМастер: /fight\n"


def story(chat):
    return [post.strip() for post in Page(exported(chat)[0]).posts]


@pytest.mark.parametrize(
    ("post", "told"),
    [
        ("Дверь скрипит. ((я на работе, отвечу вечером)) Тихо.", ["Дверь скрипит. Тихо."]),
        ("Дверь скрипит.\n  Офф: завтра меня не будет\n  Тихо.", ["Дверь скрипит.\nТихо."]),
        ("Дверь скрипит.\n  /do 1 в защиту,\n  остальное в атаку", ["Дверь скрипит."]),
        ("/r к6 слух\n  За дверью кто-то дышит.", ["За дверью кто-то дышит."]),
        ("Дверь скрипит. // 1 в защиту", ["Дверь скрипит."]),
        ("Дверь скрипит. [1 в защиту]", ["Дверь скрипит."]),
        ("Карта: https://example.org/карта и/или компас", ["Карта: https://example.org/карта и/или компас"]),
        ("Карта: https://example.org/a//b", ["Карта: https://example.org/a//b"]),
        ("ахаха))) ну ты даёшь", []),
        ("@artem ты тут?", []),
        ("Я на работе, отпишусь вечером", []),
        ("— Я на работе, — буркнул стражник.", ["— Я на работе, — буркнул стражник."]),
        ("Стражник покинул пост: 1) устал, 2) замёрз.", ["Стражник покинул пост: 1) устал, 2) замёрз."]),
        ("((кто идёт следующим?))", []),
        ("/do защита", []),
    ],
)
def test_a_post_keeps_its_story_and_the_json_keeps_it_all(post, told):
    chat = seeded_chat(f"{FIGHT}Маша: {post}")
    assert story(chat) == told
    assert post.replace("\n  ", "\n") in [kept["text"] for kept in exported(chat)[1]["posts"]]


def test_mechanics_in_a_post_come_back_with_the_switch_and_asides_do_not():
    page = Page(exported(seeded_chat(f"{FIGHT}Маша: Дверь скрипит. ((я на работе)) // 1 в защиту"))[0])
    assert "// 1 в защиту" in page.text
    assert "на работе" not in page.text
    assert not page.values("checked")


def test_a_game_with_no_prose_opens_with_its_mechanics():
    assert Page(exported(seeded_chat(f"{FIGHT}Мастер: /next"))[0]).values("checked")


def test_a_star_post_that_was_undone_and_written_anew_is_told_once():
    chat = seeded_chat(f"{FIGHT}Мастер: Огр падает замертво. ⭐\n~ expect round = 1\n~ press Мастер: закрыть")
    chat("Мастер: /undo\nМаша: /do защита\nМастер: Великан лишь смеётся. ⭐\n~ expect round = 2")
    assert story(chat) == ["Великан лишь смеётся."]


@pytest.mark.parametrize(
    "posts",
    [
        "Мастер: /rules сверка=всегда\nМастер: Огр замер. ⭐\nМастер: /undo\n"
        "Мастер: Тролль встаёт из ямы. ⭐",
        "Мастер: /enemy Тролль\n  Тролль встаёт из ям.\nМастер: /undo\n"
        "Мастер: /enemy Тролль хп=9\n  Тролль встаёт из ямы.",
    ],
)
def test_a_post_is_told_once_after_an_undo_within_the_round(posts):
    chat = seeded_chat(FIGHT + posts)
    assert story(chat) == ["Тролль встаёт из ямы."]
    assert chat("Маша: /recap").count("💬") <= 1


def test_after_an_undo_only_what_was_repeated_goes():
    chat = seeded_chat(f"{FIGHT}Маша: /do защита\nМастер: Огр ревёт. ⭐\nМастер: С потолка сыплется пыль.")
    chat("Маша: В ушах звенит от этого рёва.\nМастер: /undo\nМастер: /next\nМаша: В ушах звенит от рёва.")
    assert story(chat) == ["Огр ревёт.", "С потолка сыплется пыль.", "В ушах звенит от рёва."]


def test_overlapping_styles_make_sound_html_and_bbcode(tmp_path):
    table, journal, _ = stored(seeded_chat(FIGHT))
    spans = [("bold", 0, 8), ("italic", 3, 11)]
    post = StoredPost(author=1, name="Ева", text="раз<два>три", spans=spans, at=0, round="0.0", entry=0)
    for forum, marked in (
        (False, "<b>раз</b><b><i>&lt;два&gt;</i></b><i>три</i>"),
        (True, "[b]раз[/b][b][i]<два>[/i][/b][i]три[/i]"),
    ):
        options = Options(0, False, find_call, forum)
        files = write_export(table, journal, [("1:1", post.encode())], tmp_path, options)
        assert marked in files[0].path.read_text("utf-8")


def test_bbcode_has_the_story_and_folds_the_results_and_opens_no_tag_for_a_player():
    chat = seeded_chat(f"{FIGHT}Ева: /join [u]Ева\nЕва: Тьма & тишина. ((привет))\nМаша: /do атака")
    chat("~ private Мастер: Тайный замысел.\nМастер: Огр ревёт. ⭐\nМаша: /export BBCode")
    (text,) = (message.document.content for message in chat.sent if message.document)
    assert "[b][\u200bu]Ева[/b]\nТьма & тишина.\n" in text
    assert (
        text.index("Огр ревёт.") < text.index("[spoiler=") < text.index("Раунд 1") < text.index("[/spoiler]")
    )
    assert not any(left_out in text for left_out in ("привет", "/do", "Тайный", "<b>", "⭐ \n"))
    assert "вида «пдф» нет" in chat("Маша: /export пдф")


def test_parts_keep_to_their_size_and_lose_nothing_whatever_the_order_of_the_posts(tmp_path):
    chat = saga(8)
    page, data = (file.path.read_text("utf-8") for file in written(chat, tmp_path))
    table, journal, posts = stored(chat)
    posts = random.Random(1).sample(posts * 2, 2 * len(posts))
    (folder := tmp_path / "parts").mkdir()
    files = write_export(table, journal, posts, folder, Options(0, False, find_call, part_bytes=25_000))
    assert sorted(folder.iterdir()) == sorted(file.path for file in files)
    assert all(file.path.stat().st_size <= 25_000 for file in files)
    pages = [Page(file.path.read_text("utf-8")) for file in files if file.path.suffix == ".html"]
    parts = [json.loads(file.path.read_bytes()) for file in files if file.path.suffix == ".json"]
    assert min(len(pages), len(parts)) > 1
    assert [post for part in pages for post in part.posts] == Page(page).posts
    for listing in ("journal", "posts"):
        assert [record for part in parts for record in part[listing]] == json.loads(data)[listing]

"""A large library is stored apart from the game, and behaves as a small one does."""

import json

import pytest

from bot.cli.rehearsal.chat import GROUP
from bot.packs import shelves
from tests.support.chat import Chat
from tests.support.saga import exported, seeded_chat, stored

BESTIARY = "имя;хп;описание\n" + "".join(
    f"Тварь №{number};{number};{'Очень страшная. ' * 20}\n" for number in range(1, 1001)
)
EVENING = """\
Маша: /join Маша хп=50
~ private Мастер: /pack [враги.Лич]
  хп = 7
  [враги.Мимик]
  [события.Мор]
  текст = Все кашляют.
Мастер: /enemy Лич хп=9
~ private Мастер: /enemy Тень
Мастер: /fight
~ private Маша: /do защита
Мастер: /next
Мастер: /enemy Огр хп=5
Мастер: /next
~ private Мастер: /library -Мимик
Мастер: /pack [враги.Лич]
  кубы = 1
Мастер: /set счётчик=100
Мастер: /rules язык=en
""".replace("\n  ", "|").splitlines()


def game_text(chat):
    return chat.run(chat.rehearsal.chat.store.find(GROUP)).data


def opened(chat):
    table, _, _ = stored(chat)
    chat.run(shelves.open_volumes(chat.rehearsal.chat.store, table.id, table.game))
    return table.game


@pytest.mark.parametrize("private", [False, True])
def test_a_post_reads_and_writes_no_more_for_a_thousand_entries(send, private, monkeypatch):
    chat = Chat("Мастер: /newgame\nМаша: /join Маша\nМастер: /enemy Огр хп=99\nМастер: /fight")
    size, store = len(game_text(chat)), chat.rehearsal.chat.store
    assert "Новых записей: 1000" in send(chat, BESTIARY, "b.csv", private=private)
    assert len(game_text(chat)) < size + 300

    with monkeypatch.context() as patch:
        patch.delattr(shelves, "open_volumes")
        chat("Маша: Бью огра\nМастер: /next\n~ private Маша: /do защита\nМастер: /next\nМастер: /undo")
    assert len(chat.run(store.last_undo(stored(chat)[0].id))) < 2 * size

    chat("Мастер: /enemy тварь №777 кубы=1\n~ expect characters.Тварь №777.hp = 777")
    assert sum(key.startswith(shelves.VOLUME_KEY) for key, _ in stored(chat)[2]) == 1
    assert ("Тварь №500" in chat("Мастер: /library №500")) != private
    assert "и ещё" in chat("~ private Мастер: /library")
    assert "Тварь №500" not in json.dumps(exported(chat, "~ private Мастер: /export"), ensure_ascii=False)


@pytest.mark.parametrize("most_in_game", [2, 150])
def test_shelving_changes_no_answer_and_no_undo(monkeypatch, most_in_game):
    def evening():
        chat = seeded_chat("Мастер: /newgame")
        lines = [line.replace("|", "\n  ") for line in EVENING] + ["Мастер: /undo"] * 12
        told = [
            (chat(line), opened(chat).model_dump(include={"library", "secret_entries"})) for line in lines
        ]
        return told, stored(chat)[2]

    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    expected, _ = evening()
    monkeypatch.setattr(shelves, "MOST_IN_GAME", most_in_game)
    told, posts = evening()
    assert told == expected
    assert any(key.startswith(shelves.VOLUME_KEY) for key, _ in posts)

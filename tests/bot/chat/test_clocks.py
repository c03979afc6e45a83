"""/clock, as GMs type it."""

import pytest

from bot.cli.rehearsal.chat import GROUP
from tests.support.chat import Chat


@pytest.fixture
def chat():
    return Chat("Мастер: /newgame\nМаша: /join Маша\nМастер: /clock Тревога 2/6")


def faces(chat):
    return {name: (clock.value, clock.limit) for name, clock in chat.game.memory.clocks.items()}


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("Тревога +1", {"Тревога": (3, 6)}),
        ("  ТРЕВОГА   + 2", {"Тревога": (4, 6)}),
        ("тревогу+1", {"Тревога": (3, 6)}),
        ("«Тревога»: −2", {"Тревога": (0, 6)}),
        ("Тревога +9", {"Тревога": (6, 6)}),
        ("Тревога=5", {"Тревога": (5, 6)}),
        ("тревога 8", {"Тревога": (2, 8)}),
        ("Тревога 1 из 4", {"Тревога": (1, 4)}),
        ("Тревога в порту 4", {"Тревога": (2, 6), "Тревога в порту": (0, 4)}),
        ("Волна 2 8", {"Тревога": (2, 6), "Волна 2": (0, 8)}),
        ("Волна 2 идёт 8", {"Тревога": (2, 6), "Волна 2 идёт": (0, 8)}),
        ("— тревога", {}),
    ],
)
def test_a_clock_moves_as_typed_and_an_undo_takes_it_back(chat, typed, result):
    chat(f"Мастер: /clock {typed}")
    assert faces(chat) == result
    chat("Мастер: /undo")
    assert faces(chat) == {"Тревога": (2, 6)}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Мастер: /clock Тревога -3", "от 0 до 6"),
        ("Мастер: /clock Тревога 1", "от 0 до 1"),
        ("Мастер: /clock Прилив +1", "Часов «Прилив» нет"),
        ("Мастер: /clock Прилив 0", "от 1 до 999"),
        ("Мастер: /clock Прилив 1000", "от 1 до 999"),
        ("Мастер: /clock Прилив 7/6", "от 0 до 6"),
        ("Мастер: /clock Прилив", "Завести часы"),
        ("Мастер: /clock -Прилив", "Часов «Прилив» нет"),
        ("Маша: /clock Тревога +1", "только мастер"),
    ],
)
def test_bad_input_is_answered_and_changes_nothing(chat, line, cause):
    assert cause in chat(line)
    assert faces(chat) == {"Тревога": (2, 6)}


def test_there_is_a_limit_to_clocks(chat):
    assert "12 часов" in chat("\n".join(f"Мастер: /clock Волна {number} 4" for number in range(12)))
    assert len(faces(chat)) == 12


def test_the_card_follows_a_clock(chat):
    chat("Мастер: /enemy Огр\nМастер: /fight\nМастер: /clock Тревога +1")
    assert ["3/6" in message.text for message in chat.sent if message.slot == "card"] == [True]


def test_a_secret_clock_shows_in_the_group_only_once_it_is_opened(chat):
    chat("Мастер: /enemy Огр\nМастер: /fight")
    for line in (
        "~ private Мастер: /clock Прилив 41/77",
        "Мастер: /clock прилив +1",
        "Мастер: /clock прилив -50",
        "Мастер: /status",
        "Мастер: /clock",
        "Мастер: /notes",
        "Мастер: /recap",
        "~ private Маша: /clock",
        "~ private Маша: /status",
    ):
        chat(line)
        to_others = [message for message in chat.sent if message.chat != chat.game.gms[0]]
        assert "Прилив" not in repr(to_others)
        assert "/77" not in repr(to_others)
    chat("~ private Мастер: /clock Прилив скрыт=нет")
    assert ["0/77" in message.text for message in chat.sent if message.chat == GROUP.chat] == [True, True]


def test_a_number_in_a_clock_s_name_makes_no_second_clock(chat):
    chat("Мастер: /clock Этаж 2 6\nМастер: /clock этаж 2")
    assert faces(chat) == {"Тревога": (2, 6), "Этаж 2": (0, 6)}

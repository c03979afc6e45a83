"""A member with several characters: a companion, or a substitute's."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def fight():
    return Chat("""
        Мастер: /newgame
        Мастер: /enemy Пёс сторона=свои кубы=20 хп=50
        Маша: /join Маша кубы=20 хп=50
        Артём: /join Артём хп=50
        Мастер: /set Пёс игрок=Маша
        Мастер: /enemy Орк хп=90
        Мастер: /fight
    """)


def orders(chat):
    sheets = chat.state["characters"].items()
    return {
        name: [(order["action"], order["target"]) for order in sheet["orders"]]
        for name, sheet in sheets
        if sheet["orders"]
    }


BITE = {"Пёс": [("attack", "Орк")]}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("Маша: /order Пёс: атакует орка", BITE),
        ("Маша: Пёс кусает орка.", BITE),
        ("Маша: Рублю орка.", {"Маша": [("attack", "Орк")]}),
        (
            "Маша: Рублю орка, а Пёс прикрывает меня.",
            {"Маша": [("attack", "Орк")], "Пёс": [("defend", "Маша")]},
        ),
        ("Маша: /do\n~ press Маша: Пёс\n~ press Маша: Бросок\n~ press Маша: Атака на Орка", BITE),
        ("Маша: Пёс кусает орка.\n~ edit Маша: Пёс виляет хвостом.", {}),
        ("Маша: Пёс грызёт кость.", {}),
        ("Маша: (( пёс атакует орка завтра ))", {}),
        ("Артём: Пёс кусает орка.\nАртём: /order Пёс: атакует орка", {}),
        ("Маша: /order Артём: атакует орка\nМаша: /order Орк: пас", {}),
    ],
)
def test_who_gets_the_order(fight, script, expected):
    fight(script)
    assert orders(fight) == expected
    assert not fight.state["characters"]["Пёс"]["asked"]


def test_the_round_waits_for_both_and_one_post_can_close_it(fight):
    fight("Мастер: /rules автозакрытие=да\nАртём: /do пас")
    assert "Ход Пса" in fight("Маша: /do пас")
    assert fight.state["awaited"] == ["Пёс"]
    summary = fight("Маша: Рублю орка. Пёс кусает орка.")
    assert fight.state["round"] == 2 and orders(fight) == {}
    assert "Маша и Пёс атакуют" in summary or "Пёс и Маша атакуют" in summary


def test_a_player_is_reminded_once_and_is_away_as_a_whole(fight):
    assert fight("~ wait 23h").count("Маша") == 1
    fight("Маша: /away")
    assert fight.state["awaited"] == ["Артём"]
    fight("Маша: /do пас")
    assert fight.state["awaited"] == ["Пёс", "Артём"]
    fight("Маша: /away Пёс\nМаша: /do защита")
    assert fight.state["awaited"] == ["Артём"]


def test_a_companions_secret_move_is_its_players(fight):
    fight("~ private Маша: /order Пёс: атакует орка")
    assert "атака" in fight("~ private Маша: /status")
    assert "атака" not in fight("~ private Артём: /status") + fight("Маша: /status")


def test_undoing_something_else_leaves_the_companion_with_its_player(fight):
    fight("Мастер: /next\nМастер: /undo\nМастер: /xp 5\nМастер: /undo")
    assert fight.game.characters["Пёс"].owner == fight.game.characters["Маша"].owner


def test_a_companion_leaves_and_returns_with_its_player(fight):
    fight("Мастер: /endfight\nМаша: /leave")
    assert list(fight.state["characters"]) == ["Артём"]
    fight("Маша: /join")
    assert {*fight.state["characters"]} == {"Маша", "Пёс", "Артём"}


def test_a_substitute_plays_until_the_step_is_undone():
    chat = Chat(
        "Мастер: /newgame\nМаша: /join Рыжая кубы=20\nМастер: /enemy Орк\n"
        "Мастер: /fight\nОля: Могу подменить."
    )
    chat("Мастер: /set Рыжая игрок=оля\nМаша: Защищаюсь.\nОля: Рублю орка.")
    assert orders(chat) == {"Рыжая": [("attack", "Орк")]}
    chat("Мастер: /undo\nОля: /do пас")
    assert orders(chat) == {"Рыжая": [("attack", "Орк")]}
    assert chat.game.members[chat.game.characters["Рыжая"].owner].name == "Маша"


def test_the_character_of_one_who_left_can_be_handed_on(fight):
    fight("Мастер: /endfight\nАртём: /leave\nМастер: /set Артём игрок=Маше")
    assert fight.game.characters["Артём"].owner == fight.game.characters["Маша"].owner
    fight("Мастер: /set Артём, Пёс игрок=мастер")
    assert [player.name for player in fight.game.players] == ["Маша"]


def test_a_stranger_gets_nothing(fight):
    before = fight.game
    assert "Вася" in fight("Мастер: /set Пёс игрок=Вася").partition("┌")[2]
    assert fight.game == before

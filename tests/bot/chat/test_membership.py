"""Whoever has left the group loses the game, whether or not Telegram said so."""

import pytest

from bot.cli.rehearsal.chat import GROUP


@pytest.fixture
def absent(table):
    """The names of those whom Telegram, if asked, reports as gone. It never says so unasked."""
    names, chat = set(), table.rehearsal.chat

    async def is_member(group, user):
        assert group == GROUP.chat
        return user not in {chat.person(name).id for name in names}

    chat.room.is_member = is_member
    return names


@pytest.mark.parametrize("line", ["/export", "/join", "/sheet", "/r к6", "бью гоблина"])
@pytest.mark.parametrize("told", [True, False])
def test_one_who_left_gets_nothing_in_private(request, table, told, line):
    if told:
        table("~ leave Маша")
    else:
        request.getfixturevalue("absent").add("Маша")
    table(f"~ private Маша: {line}")
    (answer,) = [message for message in table.sent if message.chat > 0]
    assert "больше нет в группе" in answer.text
    assert "Маша" in table.game.bench


def test_a_post_in_the_group_lets_them_back_in(table):
    table("~ leave Маша\nМаша: я вернулась\n~ private Маша: /join")
    assert "Маша" in table.game.characters


def test_so_does_telegrams_word(table, absent):
    table("~ leave Маша\n~ private Маша: /join")
    assert "Маша" in table.game.characters


@pytest.mark.parametrize("asked", ["Мастер: /forget", "~ private Мастер: /forget"])
def test_a_removed_gm_cannot_erase_the_game(table, absent, asked):
    table(asked)
    absent.add("Мастер")
    table("~ press Мастер: 🗑\n~ saw больше нет в группе")
    assert table.game is not None


def test_leaving_closes_an_ended_game_too(table):
    table("Мастер: /endgame\n~ leave Мастер\n~ private Мастер: /export")
    assert [message.document for message in table.sent] == [None]


def test_a_removed_gm_is_told_no_more_secrets(table, absent):
    gm = table.rehearsal.chat.person("Мастер").id
    table("~ private Мастер: /status\n~ private Маша: /r к6 кража")
    assert gm in [message.chat for message in table.sent]
    absent.add("Мастер")
    table("~ private Маша: /r к6 кража")
    assert gm not in [message.chat for message in table.sent]

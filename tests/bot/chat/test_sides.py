"""Players against each other."""

import pytest

from engine.rulesets import SYSTEMS
from tests.support.chat import Chat


def party(system=""):
    return Chat(f"Мастер: /newgame {system}\nРей: /join Рей\nКира: /join Кира\nЯн: /join Ян\nМастер: /xp 40")


def sides(chat):
    return {name: sheet["side"] for name, sheet in chat.state["characters"].items() if sheet["in_fight"]}


@pytest.mark.parametrize("ending", ["/set Кира хп=0", "/set Рей хп=0", "/endfight", "/undo"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bout_leaves_the_party_as_it_was(system, ending):
    chat = party(system)
    chat("Мастер: /fight Рей Кира")
    assert list(sides(chat)) == ["Рей", "Кира"]
    chat(f"Мастер: {ending}")
    assert not chat.state["fight"] and not chat.game.spoils
    assert [(sheet["side"], sheet["xp"]) for sheet in chat.state["characters"].values()] == [
        ("party", 40)
    ] * 3


def test_both_strike_and_the_winner_may_save_the_loser():
    chat = party()
    chat("""
        Мастер: /set Кира хп=2
        Мастер: /fight Рей Кира
        ~ dice Рей: 5 5 2
        ~ dice Кира: 5 2 2
        Рей: Бью Киру.
        Кира: Рублю его в ответ.
    """)
    assert "Побеждает Рей" in chat("Мастер: /next")
    assert [sheet.hp for sheet in chat.game.players] == [4, 0, 5]
    chat("~ dice Рей: 6\nРей: /do лечу Киру")
    assert chat.game.characters["Кира"].active


def test_named_sides_leave_the_enemies_out_and_keep_an_ally():
    chat = party()
    chat(
        "Мастер: /enemy Орк\nМастер: /enemy Наставник сторона=свои опыт=500\n"
        "Мастер: /fight Рей и Ян против Наставника"
    )
    assert sides(chat) == {"Рей": "party", "Ян": "party", "Наставник": "enemy"}
    chat("Мастер: /set Наставник хп=0")
    assert (chat.game.characters["Наставник"].side, chat.game.characters["Рей"].xp) == ("party", 40)


def test_with_an_enemy_at_the_table_two_names_fight_it():
    chat = party()
    chat("Мастер: /enemy Орк\nМастер: /fight Рей Кира")
    assert sides(chat) == {"Рей": "party", "Кира": "party", "Орк": "enemy"}


@pytest.mark.parametrize("names", ["", "все", "все кроме Яна", "Рей Кира Ян", "Рей против Рея", "Рей против"])
def test_no_fight_without_two_clear_sides(names):
    chat = party()
    chat(f"Мастер: /fight {names}")
    assert not chat.state["fight"]

"""A post that gives no order, or no sure one, never costs its author the turn in silence."""

import pytest

from bot.chat.prose import link_to
from bot.incoming import Place
from engine.commands.declaring import Answer, Ask
from engine.events import Asked, Guessed
from engine.orders import Order, Question
from engine.renaming import renamed
from tests.support.chat import Chat
from tests.support.table import Table

MUSING = "Маша долго смотрела на закат, вспоминая отца, и ветер трепал её волосы."


@pytest.fixture
def cellar():
    return Chat("""
        Мастер: /newgame
        Маша: /join Маша хп=5 кубы=3
        Артём: /join Артём хп=5 кубы=3
        Мастер: /enemy Смотритель хп=20 урон=1
        Мастер: /enemy Утопленник хп=20 урон=1 x5
        Мастер: /fight
    """)


def sheet(chat, name="Маша"):
    return chat.state["characters"][name]


def targets(chat, name="Маша"):
    return [order["target"] for order in sheet(chat, name)["orders"]]


def answers(chat):
    return [message for message in chat.sent if message.action == "send"]


def test_an_unread_post_is_marked_and_answered_once_a_round(cellar):
    cellar(f"Маша: {MUSING}")
    assert sheet(cellar)["unread"]
    assert [(bool(line.keyboard), line.silent) for line in answers(cellar)] == [(True, True)]
    cellar(f"Маша: {MUSING} Она вздохнула.")
    assert answers(cellar) == []
    cellar("Маша: бью смотрителя")
    assert not sheet(cellar)["unread"]
    cellar(f"Мастер: /next\nМаша: {MUSING}")
    assert len(answers(cellar)) == 1


def test_table_talk_and_a_declared_player_s_story_get_nothing(cellar):
    cellar("Маша: ребят, я сегодня буду поздно, на работе завал")
    assert (cellar.sent, sheet(cellar)["unread"]) == ([], False)
    cellar(f"Маша: бью смотрителя\nМаша: {MUSING}")
    assert (cellar.sent, sheet(cellar)["unread"], targets(cellar)) == ([], False, ["Смотритель"])


def test_a_move_that_the_rules_refuse_counts_as_unread():
    chat = Chat("""
        Мастер: /newgame
        Маша: /join Маша
        Мастер: /enemy Гоблин
        Мастер: /fight отступление=нет
        Маша: Отступаю.
    """)
    assert (sheet(chat)["unread"], len(answers(chat))) == (True, 1)


def test_the_player_can_say_that_the_post_was_no_move(cellar):
    cellar(f"Маша: {MUSING}\n~ press Маша: Это не заявка")
    assert not sheet(cellar)["unread"]


def test_a_question_has_four_readings_on_short_buttons_that_differ():
    chat = Chat("""
        Мастер: /newgame
        Катя: /join Элизабет «Лиззи» О'Коннор
        Маша: /join Маша
        Мастер: /enemy Утопленник из проклятой бухты x6
        Мастер: /fight
        Маша: 1 в защиту Лиззи, 1 в атаку
    """)
    labels = [button.label for row in answers(chat)[0].keyboard[:-1] for button in row]
    assert len(sheet(chat)["options"]) == len({*labels}) == 4
    assert max(map(len, labels)) <= 34


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("смотрителя", "Смотритель"),
        ("В СМОТРИТЕЛЯ!", "Смотритель"),
        ("второго", "Утопленник 2"),
        ("ну давай утопленника 5", "Утопленник 5"),
        ("пятого утопленника", "Утопленник 5"),
    ],
)
def test_a_question_is_answered_by_typing_and_edited_away(cellar, typed, target):
    cellar("Маша: бью Фому")
    slot = answers(cellar)[0].slot
    cellar(f"Маша: {typed}")
    assert (targets(cellar), sheet(cellar)["asked"]) == ([target], False)
    assert [(edit.action, edit.keyboard) for edit in cellar.sent if edit.slot == slot] == [("edit", [])]


def test_a_friend_s_name_or_a_bare_yes_chooses_no_target(cellar):
    cellar("Маша: бью Фому\nМаша: Артём\nМаша: да")
    assert (targets(cellar), sheet(cellar)["asked"]) == ([], True)
    cellar("Маша: это не заявка")
    assert (targets(cellar), sheet(cellar)["asked"]) == ([], False)


def test_an_answer_teaches_the_table_a_nickname(cellar):
    cellar("Маша: бью Фому\nМаша: смотрителя")
    assert cellar.game.characters["Смотритель"].learnt_names == ["фому"]


def test_the_close_plays_the_likeliest_reading_and_marks_it(cellar):
    cellar("Маша: бью Фому")
    target = sheet(cellar)["options"][0][0]["target"]
    assert "догадка" in cellar("~ dice Маша: 5 5 5\n~ wait 24h")
    assert sheet(cellar, target)["hp"] == 17
    cellar("Мастер: /undo")
    assert (sheet(cellar)["asked"], targets(cellar)) == (True, [])


def test_a_guess_never_replaces_a_recorded_order(cellar):
    cellar(
        "~ dice Маша: 5 5 5\nМаша: бью утопленника 5\nМаша: бью Фому\n~ expect characters.Маша.asked = true"
    )
    cellar("Мастер: /next")
    assert sheet(cellar, "Утопленник 5")["hp"] == 17


def test_a_guess_never_displaces_a_rescue(cellar):
    cellar("Мастер: /set Артём хп=0\nМаша: бью Фому\n~ dice Маша: 6\nМастер: /order все: пас\nМастер: /next")
    assert sheet(cellar, "Артём")["status"] == "active"


def test_a_secret_question_is_guessed_in_secret(cellar):
    cellar("~ private Маша: бью Фому\nМастер: ⭐")
    assert "догадка" not in answers(cellar)[0].text
    cellar("Мастер: /next")
    assert [message.chat > 0 for message in cellar.sent if "догадка" in message.text] == [True]


def test_one_press_repeats_last_round_s_move(cellar):
    cellar("Маша: бью утопленника 3\nМастер: /order все: пас\nМастер: /next\n~ press Маша: Повторить")
    assert targets(cellar) == ["Утопленник 3"]


def test_a_duellist_repeats_the_move_of_the_same_role():
    chat = Chat("""
        Мастер: /newgame дуэль
        Том: /join Том тело=10
        Кор: /join Кор тело=10
        Мастер: /fight Том Кор
        ~ dice Том: 100
        Том: стреляю
        Кор: уклоняюсь
        ~ dice Кор: 100
        Кор: стреляю
        Том: уклоняюсь
        ~ press Том: Повторить
    """)
    assert [order["action"] for order in sheet(chat, "Том")["orders"]] == ["shot"]


@pytest.mark.parametrize(
    ("place", "link"),
    [
        (Place(-1001234567), ""),
        (Place(-1001234567890), "https://t.me/c/1234567890/9"),
        (Place(-1001234567890, 7), "https://t.me/c/1234567890/7/9"),
    ],
)
def test_only_a_supergroup_s_posts_have_links(place, link):
    assert link_to(place, 9) == link


def asked_twice():
    """A sure move with no target, and then a post that may be no move."""
    table = Table("doomsday")
    table.join("Маша")
    for name in ("Орк", "Гоблин"):
        table.enemy(name)
    table.fight()
    blows = [[Order(action="attack", target=name)] for name in ("Орк", "Гоблин")]
    table.play(Ask(actor="Маша", question=Question(reason="target", options=blows), post=1))
    doubt = Question(reason="guess", options=[[Order(action="pass")]], doubts_move=True)
    table.play(Ask(actor="Маша", question=doubt, post=2))
    return table


def test_a_later_post_that_may_be_no_move_does_not_cost_the_guess():
    table = asked_twice()
    table.close()
    assert [order.target for order in table.told(Guessed)[0].orders] == ["Орк"]


def test_dismissing_the_later_question_brings_back_the_earlier():
    table = asked_twice()
    table.play(Answer(actor="Маша", question=table["Маша"].question.serial, option=None))
    table.play(Answer(actor="Маша", question=table.told(Asked)[0].question.serial, option=1))
    assert [order.target for order in table["Маша"].orders] == ["Гоблин"]


def test_dismissing_a_question_leaves_an_earlier_post_unread(cellar):
    cellar(f"Маша: {MUSING}\nМаша: бью утопленника")
    assert (sheet(cellar)["asked"], sheet(cellar)["unread"]) == (True, False)
    cellar("~ press Маша: Это не заявка")
    assert (sheet(cellar)["asked"], sheet(cellar)["unread"]) == (False, True)


def question_edits(chat):
    return [edit for edit in chat.sent if edit.action == "edit" and (edit.slot or "").startswith("question")]


def test_an_open_question_follows_a_rename(cellar):
    cellar("Маша: прикрываю Артёма или бью смотрителя\nМастер: /set Артём имя=Борис")
    assert "Бориса" in str(question_edits(cellar)[0].keyboard)
    cellar("Мастер: /set Маша имя=Рыжая")
    assert [bool(edit.keyboard) for edit in question_edits(cellar)] == [True]
    cellar("Мастер: /set Смотритель имя=Дед\n~ press Маша: Атака на Деда")
    assert targets(cellar, "Рыжая") == ["Дед"]


def test_undoing_the_close_brings_back_a_question_s_buttons(cellar):
    cellar("Маша: бью утопленника\nМастер: /next\nМастер: /undo\n~ press Маша: Утопленника 2")
    assert targets(cellar) == ["Утопленник 2"]


def test_a_post_counts_as_unread_while_only_a_companion_is_awaited(cellar):
    cellar("Мастер: /enemy Пёс сторона=отряд\nМастер: /set Пёс игрок=Маша\nМаша: бью смотрителя")
    cellar(f"Маша: {MUSING}")
    assert (sheet(cellar)["unread"], sheet(cellar, "Пёс")["unread"]) == (False, True)


@pytest.mark.parametrize(
    ("system", "foes", "post"),
    [
        ("styles", "/enemy Орк\n/enemy Гоблин", "Вскидываю пистолет и всаживаю пулю в лежащего орка."),
        ("doomsday", "/enemy Орк\n/enemy Гоблин", "Вскидываю пистолет и всаживаю пулю в лежащего орка."),
        ("doomsday", "/ship Кент\n/ship Орк сторона=враг\n/ship Гоблин сторона=враг", "Даю залп по Орку."),
    ],
)
def test_a_shot_at_a_fallen_foe_is_not_given_to_another_without_a_word(system, foes, post):
    setting = "\n".join(f"Мастер: {line}" for line in (*foes.splitlines(), "/fight", "/set Орк хп=0"))
    chat = Chat(f"Мастер: /newgame {system}\nМаша: /join Маша\n{setting}\nМаша: {post}")
    assert targets(chat) == []
    assert sheet(chat)["asked"] or sheet(chat)["unread"]


def test_a_fallen_foe_may_be_named_in_passing(cellar):
    cellar("Мастер: /set Смотритель хп=0\nМаша: Перешагиваю через смотрителя и бью второго утопленника.")
    assert targets(cellar) == ["Утопленник 2"]


def test_a_rename_reaches_the_name_in_a_question():
    table = asked_twice()
    question = Question(reason="wrong-side", options=[[Order(action="pass")]], word="Орк")
    table.play(Ask(actor="Маша", question=question, post=3))
    game = renamed(table.game.model_dump(mode="json"), {"Орк": "Хромой"})
    assert game["characters"]["Маша"]["question"]["word"] == "Хромой"

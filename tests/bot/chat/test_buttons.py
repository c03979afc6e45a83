from bot.chat.keyboards import Tap


def test_a_whole_round_by_buttons(fight):
    fight("""
        ~ dice Маша: 5 6 5
        ~ press Маша: Бросок
        ~ press Маша: Атака на Гоблина
        ~ press Маша: Атака на Гоблина
        ~ press Маша: Защита Артёма
        ~ press Артём: Мой ход
        ~ press Артём: Пас
        ~ press Мастер: Приказы
        ~ press Мастер: Атака на Артёма
        ~ press Мастер: Закрыть раунд
        ~ expect round = 2
        ~ expect characters.Гоблин.hp = 18
        ~ expect characters.Артём.hp = 5
    """)


def test_change_loses_nothing_until_something_else_is_chosen(fight):
    fight("""
        ~ dice Маша: 5 2 2
        Маша: бью гоблина
        ~ press Маша: Изменить
        ~ expect characters.Маша.orders.0.action = "attack"
        ~ press Маша: Защита Маши
        ~ expect characters.Маша.orders = [{"action": "defend", "target": "Маша", "count": 1}]
    """)


def test_someone_elses_and_stale_buttons_change_nothing(fight):
    fight("~ dice Маша: 5 5 5\nМаша: /roll")
    before = fight.game
    fight("~ press Артём: Атака\n~ saw кнопка Маши")
    assert fight.game == before
    fight("Мастер: /next")
    before = fight.game
    fight("~ press Маша: Атака\n~ saw прошлого раунда")
    assert fight.game == before


def test_a_double_tap_out_of_combat_acts_once(table):
    table("Мастер: /set Артём хп=1\n~ dice Маша: 5\nМаша: /do")
    chat = table.rehearsal.chat
    button = chat.find_button("Маша", "Артёма")
    button = chat.find_button("Маша", "Лечение Артёма") or button
    table.run(chat.press("Маша", *button))
    assert "устарела" in table.run(chat.press("Маша", *button))
    table("~ expect doomsday = 1")


def test_a_question_is_answered_by_button(fight):
    fight("""
        Мастер: /enemy Шаман
        ~ dice Маша: 5 5 2
        Маша: Атакую!
        ~ expect characters.Маша.asked = true
        ~ expect characters.Маша.orders = []
        ~ press Маша: Шамана
        ~ expect characters.Маша.asked = false
        ~ expect characters.Маша.orders.0.target = "Шаман"
        Артём: Атакую!
        ~ press Артём: Это не заявка
        ~ expect characters.Артём.asked = false
    """)


def test_a_crowd_gets_a_short_menu_and_data_that_fits(fight):
    fight(f"Мастер: /enemy {'Щ' * 36} x20\n~ dice Маша: 5 5 5\nМаша: /roll")
    assert sum(map(len, fight.sent[0].keyboard)) < 10
    fight("~ press Маша: Атака")
    buttons = [button for row in fight.sent[0].keyboard for button in row]
    assert len(buttons) == 22
    assert all(len(button.data.encode()) <= 64 and Tap.of(button.data).verb for button in buttons)


def test_successes_that_would_lapse_are_pointed_out(fight):
    fight("""
        ~ dice Маша: 5 5 6
        ~ press Маша: Бросок
        ~ unseen не потрачено
        ~ press Маша: Атака
        ~ saw не потрачено: 2
        Маша: бью гоблина
        ~ unseen не потрачено
    """)

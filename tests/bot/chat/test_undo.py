def test_undo_reopens_the_round_with_its_orders_and_dice(fight):
    fight("~ dice Маша: 5 5 1\nМаша: бью гоблина\n~ wait 5h")
    before = fight.state
    fight("Мастер: /next")
    summary, after = fight.sent[0].text, fight.state
    fight("Артём: /do пас\nМастер: /undo\n~ saw Раунд 1 снова открыт\n~ saw заявка Артёма")
    assert fight.state == before | {"deadline": before["deadline"] + 5 * 3600}
    fight("Мастер: /next")
    assert (fight.sent[0].text, fight.state) == (summary, after)


def test_undoing_a_small_step_keeps_what_players_did_since(fight):
    fight("""
        Мастер: /set Маша хп=1
        Маша: /do пас
        Оля: /join Оля
        Мастер: /undo
        ~ expect characters.Маша.hp = 5
        ~ expect characters.Маша.orders.0.action = "pass"
        ~ expect characters.Оля.hp = 5
    """)


def test_undoing_a_close_keeps_newcomers_and_leavers(fight):
    fight("""
        Мастер: /next
        Оля: /join Оля
        Артём: /leave
        Мастер: /undo
        ~ expect round = 1
        ~ expect characters.Оля.in_fight = false
        ~ expect awaited = ["Маша"]
        Артём: /join
        ~ expect characters.Артём.in_fight = true
    """)


def test_undoing_an_enemy_names_the_orders_that_go_with_it(fight):
    fight("""
        Мастер: /enemy Шаман
        Маша: бью шамана
        Мастер: /undo
        ~ saw заявка Маши
        ~ expect characters.Маша.orders = []
    """)
    assert "Шаман" not in fight.state["characters"]


def test_undo_brings_back_a_won_fight_and_a_kicked_player(fight):
    fight("""
        Мастер: /kick Артём
        Мастер: /set Гоблин хп=0
        ~ expect fight = false
        Мастер: /undo
        ~ expect characters.Гоблин.hp = 20
        Мастер: /undo
        ~ expect awaited = ["Маша", "Артём"]
    """)


def test_twenty_steps_are_kept(table):
    table("Мастер: /xp Маша 1\n" * 22 + "Мастер: /undo\n" * 21 + "~ saw Отменять нечего")
    table("~ expect characters.Маша.xp = 2")


def test_a_deadline_close_can_be_undone_and_gets_fresh_time(fight):
    fight("""
        Маша: /do пас
        ~ wait 25h
        Мастер: /undo
        ~ wait 23h
        ~ expect round = 1
        ~ wait 1h
        ~ expect round = 2
    """)


def test_undoing_a_change_of_language_brings_the_starter_pack_back(table):
    before = table.game.library
    table("Мастер: /rules язык=en")
    assert table.game.library != before
    table("Мастер: /undo")
    assert table.game.library == before


def test_undoing_an_order_keeps_the_declaration_made_over_it(fight):
    fight("""
        ~ dice Маша: 5 5 1
        Мастер: /order Маша: атакует гоблина
        ~ private Маша: /do краду амулет
        Мастер: /undo
        ~ saw У Маши уже новая заявка
        Артём: /status
        ~ unseen амулет
        ~ expect characters.Маша.orders.0.text = "краду амулет"
        Маша: /do бью гоблина
        ~ saw 5 5 1
    """)


def test_undoing_an_order_brings_back_the_one_before_it(fight):
    fight("""
        ~ dice Маша: 5 5 1
        Маша: /do пас
        Мастер: /order Маша: атакует гоблина
        Маша: /roll
        Мастер: /undo
        ~ expect characters.Маша.orders.0.action = "pass"
    """)


def test_a_roll_outside_a_fight_comes_out_the_same_after_an_undo(table):
    table("Мастер: /set Маша кубы=30\nМастер: /rules предел=999\nМастер: /order Маша: взлом двери")
    first = table.sent[0].text
    table("Мастер: /undo\nМастер: /reveal\nМастер: /order Маша: взлом двери")
    assert table.sent[0].text == first
    table("Мастер: /order Маша: взлом двери")
    assert table.sent[0].text != first


def test_a_roll_after_the_fight_survives_the_undoing_of_its_end(fight):
    fight("Мастер: /set Маша кубы=30\nМастер: /rules предел=999\nМастер: /endfight\nМаша: /roll")
    first = fight.sent[0].text
    fight("Маша: /r 30к6")
    free = fight.sent[0].text
    fight("Мастер: /undo\nМастер: /endfight\nМаша: /roll")
    assert fight.sent[0].text == first
    fight("Маша: /r 30к6")
    assert fight.sent[0].text != free


def test_what_was_answered_as_a_step_is_undone_as_one(fight):
    fight("""
        Мастер: /xp Маша 5
        Мастер: /set Маша хп=5
        Мастер: /away Артём
        Мастер: /undo
        ~ expect awaited = ["Маша", "Артём"]
        Мастер: /undo
        ~ expect characters.Маша.xp = 5
    """)


def test_whoever_went_away_stays_away_when_a_close_is_undone(fight):
    fight('Мастер: /next\nАртём: /away\nМастер: /undo\n~ expect awaited = ["Маша"]')


def test_undo_never_takes_a_name_from_another_player(table):
    table("Мастер: /kick Маша\nОля: /join маша хп=9")
    before = table.game
    table("Мастер: /undo\n~ saw взял другой игрок")
    assert table.game == before


def test_undo_says_who_runs_a_spare_character(table):
    table("Мастер: /kick Маша\nМаша: /join Даша\nМастер: /undo\n~ saw Дашу теперь ведёт мастер")


def test_undone_rolls_come_back_in_their_order(table):
    orders = "Мастер: /order Маша: взлом двери\n~ saw 5 5 5\nМастер: /order Маша: поиск ключа\n~ saw 6 2 2\n"
    table(f"~ dice Маша: 5 5 5 6 2 2\n{orders}Мастер: /undo\nМастер: /undo\n{orders}")


def test_an_undone_roll_made_again_with_fewer_dice_is_over(table):
    table("~ dice Маша: 5 5 5\nМастер: /order Маша: взлом двери\nМастер: /undo\nМастер: /set Маша кубы=1")
    table("Мастер: /order Маша: взлом двери\n~ saw 🎲 5")
    assert table.game.vault.undone == {}

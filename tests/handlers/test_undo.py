def test_undo_reopens_the_round_with_its_orders_and_dice(fight):
    fight("~ dice Маша: 5 5 1\nМаша: бью гоблина\n~ wait 5h")
    before = fight.state
    fight("Мастер: /next")
    summary, after = fight.sent[0].text, fight.state
    fight("Артём: /do пас\nМастер: /undo\n~ saw Раунд 1 снова открыт\n~ saw заявки: Артём")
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
        ~ saw Маша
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

def orders(chat, name="Маша"):
    return [(each["action"], each["count"]) for each in chat.state["characters"][name]["orders"]]


def test_a_new_post_or_an_edit_replaces_and_the_dice_stay(fight):
    fight("~ dice Маша: 5 5 1\nМаша: бью гоблина\n~ edit Маша: прикрываю Артёма\n~ saw 5 5 1")
    assert orders(fight) == [("defend", 2)]
    fight("Маша: 1 в атаку\n~ saw 5 5 1")
    assert orders(fight) == [("attack", 1)]


def test_editing_an_addition_changes_only_the_addition(fight):
    fight("~ dice Маша: 5 5 5\nМаша: 1 в атаку\nМаша: и ещё 1 в защиту\n~ edit Маша: и ещё 2 в защиту")
    assert orders(fight) == [("attack", 1), ("defend", 2)]
    fight("~ edit Маша: передумала")
    assert orders(fight) == [("attack", 1)]


def test_mending_a_typo_says_nothing(fight):
    fight("Маша: Вздыхаю и бью гоблина\n~ edit Маша: Тяжело вздыхаю и бью гоблина")
    assert fight.sent == []
    fight("~ edit Маша: Тяжело вздыхаю и бью гоблина")
    assert fight.sent == []


def test_an_edit_from_an_earlier_round_changes_nothing(fight):
    fight("Маша: бью гоблина\nМастер: /next\n~ edit Маша: прикрываю Артёма")
    assert (fight.sent, orders(fight)) == ([], [])


def test_an_edit_out_of_combat_never_rolls_again(table):
    table("Маша: /do взлом двери\n~ edit Маша: /do взлом сейфа\nМаша: бросаю кубы\n~ edit Маша: Бросаю кубы!")
    table("~ expect doomsday = 2")


def test_a_refused_command_can_be_mended_but_one_that_worked_is_not_repeated(table):
    table("""
        Мастер: /set Миша хп=-1
        ~ edit Мастер: /set Маша хп=-1
        ~ edit Мастер: /set Маша хп=-2
        ~ expect characters.Маша.hp = 4
    """)


def test_a_command_may_end_a_long_post(fight):
    fight("~ dice Маша: 5 5 5\nМаша: Маша долго смотрит на гоблина.\n  /do 2 в защиту")
    assert orders(fight) == [("defend", 2)]


def test_a_post_cut_by_the_client_is_read_whole(fight):
    filler = "Ветер гонит пыль по пустой улице. " * 70
    fight(f"~ dice Маша: 5 5 5\nМаша: {filler} Трачу 1 в атаку на гоблина,\nМаша: 2 в защиту Артёма.")
    assert orders(fight) == [("attack", 1), ("defend", 2)]

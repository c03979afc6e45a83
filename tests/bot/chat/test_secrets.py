from bot.cli.rehearsal.chat import GROUP


def in_group(chat, script):
    """All that the group is shown, the card's edits included."""
    shown = []
    for line in script.strip().splitlines():
        chat(line.strip())
        shown += [message.model_dump_json() for message in chat.sent if message.chat == GROUP.chat]
    return "\n".join(shown)


def test_a_secret_move_reaches_the_gm_and_not_the_group(fight):
    fight("Мастер: /secret\n~ press Мастер: личный чат\n~ dice Маша: 6 5 6\nАртём: /do пас")
    shown = in_group(fight, "~ private Маша: /do краду амулет")
    assert "тайный ход" in shown
    assert [message.chat for message in fight.sent if "амулет" in message.text] == [2, 1]
    shown += in_group(
        fight,
        """
        Артём: /status
        Артём: /sheet Маша
        Маша: /roll
        Маша: /do
        Маша: и ещё 1 в защиту
        Мастер: /next
        Мастер: /undo
        Мастер: /next
        Артём: /export
        """,
    )
    assert "Раунд 1 — итоги" in shown
    assert "амулет" not in shown
    assert "6 5 6" not in shown


def test_a_secret_attack_shows_its_result_but_not_its_dice(fight):
    fight("~ dice Маша: 6 5 1\nАртём: /do пас")
    shown = in_group(fight, "~ private Маша: бью гоблина\nМастер: /next")
    assert "18/20" in shown
    assert "6 5 1" not in shown


def test_an_enemy_made_in_private_keeps_its_figures(table):
    shown = in_group(
        table,
        """
        ~ private Мастер: /enemy Призрак хп=777 кубы=13
        ~ private Мастер: /note Призрак +боится серебра
        Маша: /status
        Маша: /sheet Призрак
        Мастер: /sheet Призрак
        Мастер: /pack
        """,
    )
    assert "Призрак" not in shown.replace("«Призрак»", "")
    shown += in_group(
        table,
        """
        Мастер: /fight
        ~ private Мастер: /order Призрак: атакует Машу
        Маша: /sheet Призрак
        Мастер: /set Призрак хп=-1
        Мастер: /undo
        Мастер: /undo
        Мастер: /next
        """,
    )
    assert "Призрак" in shown
    assert "знает только мастер" in shown
    assert not any(secret in shown for secret in ("/777", "=777", "776/", "776<", "=13", "серебра"))
    table("~ private Мастер: /sheet Призрак\n~ saw /777\n~ saw серебра")


def test_the_deep_link_works_only_for_those_at_the_table(fight):
    before = fight.game
    fight("Маша: /secret\n~ press Оля: личный чат")
    assert fight.game.members == before.members
    assert "Гоблин" not in fight("~ private Оля: /status")
    fight("~ press Артём: личный чат")
    assert [member.name for member in fight.game.members.values() if member.private] == ["Артём"]


def test_a_public_command_in_private_is_answered_in_the_group(fight):
    fight("~ private Мастер: /next\n~ expect round = 2")
    assert {message.chat for message in fight.sent if "итоги" in message.text} == {GROUP.chat}


def test_an_open_move_that_fails_tells_nothing_of_the_secret_dice(fight):
    fight("~ dice Маша: 5 1 1\n~ private Маша: /roll")
    before = fight.game
    for line in ("/do 3 в атаку, 2 в защиту", "/do лечу Артёма"):
        fight(f"Маша: {line}\n~ saw выдало бы тайный ход")
        assert fight.game == before


def test_the_loss_of_a_secret_orders_target_is_whispered(fight):
    fight("Мастер: /enemy Шаман\n~ dice Маша: 5 5 1\n~ private Маша: бью шамана")
    fight("Мастер: /kick Шаман")
    assert [message.chat for message in fight.sent if "заявки снята" in message.text] == [2]


def test_a_hidden_ships_salvo_does_not_count_its_guns_aloud(table):
    table("""
        Мастер: /kick Гоблин
        Мастер: /ship Кент
        ~ private Мастер: /ship Токива борт=13/1/2/0/2 кубы=3
        Мастер: /fight
        ~ dice Токива: 6 6 6 1 2 3 4 1 2 3 4 1 2 3 4 5
        ~ private Мастер: /order Токива: залп
    """)
    assert "1 2 3 4 5" not in in_group(table, "Мастер: /next")
    assert any("1 2 3 4 5" in message.text for message in table.sent)

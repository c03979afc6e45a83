import pytest

from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Мастер: /set Орк хп=3", "нет персонажа «Орк»"),
        ("Мастер: /set Маша сила=3", "Не знаю ключа «сила»"),
        ("Мастер: /set Маша хп=много", "нужно целое число"),
        ("Мастер: /set Маша хп=3 кубы=999", "нужно число от"),
        ("Мастер: /set Маша хп=9", "больше максимума"),
        ("Мастер: /set Маша хп=1 hp=2", "дважды"),
        ("Мастер: /set Маша хп=", "не хватает значения"),
        ("Мастер: /set хп=3", "Чей лист"),
        ("Мастер: /enemy  маша", "уже занято"),
        ("Мастер: /enemy Крыса x99", "от 1 до 20"),
        ("Мастер: /enemy Крыса хп=0", "от 1 до"),
        ("Мастер: /enemy Крыса\n  /fight", "по одной"),
        ("Мастер: /deadline 12", "Укажите единицу"),
        ("Мастер: /deadline 5с", "не меньше чем 10 с"),
        ("Мастер: /rules пояс=Атлантида", "Не знаю пояса"),
        ("Мастер: /rules язык=эльфийский", "Варианты: ru, en"),
        ("Мастер: /set отступление=нет", "относится к бою"),
        ("Мастер: /endfight", "боя нет"),
        ("Мастер: /resume", "и так идёт"),
        ("Мастер: /fihgt", "/fight?"),
        ("Оля: /join АРТЕМ", "уже занято"),
        ("Оля: /join " + "я" * 41, "40 знаков"),
        ("Оля: /join Оля 5 3", "после своего ключа"),
        ("Оля: /join Оля 5хп", "после своего ключа"),
        ("Оля: /join Оля 5 хп 3 куба", "после своего ключа"),
        ("Оля: /join все", "весь отряд"),
        ("Оля: /join 123", "хотя бы одна буква"),
        ("Оля: /join Оля сторона=враг", "только мастер"),
        ("Оля: /roll", "нет персонажа"),
        ("Оля: /newgame", "другую тему"),
        ("Маша: /join Даша", "уже играете за Машу"),
        ("Маша: /set Маша хп=5", "только мастер"),
        ("Маша: /rules язык=en", "только мастер"),
        ("Маша: /fight", "только мастер"),
        ("Маша: /gm", "только администратор"),
        ("Маша: /roll 5s6", "Не понимаю формулу"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(table, line, cause):
    before = table.game
    table(f"{line}\n~ saw {cause}")
    assert table.game == before


@pytest.mark.parametrize(
    "line",
    [
        "/join Оля Петрова хп=7 кубы=4",
        "  /ВОЙТИ   Оля  Петрова  ХП = 7,  Кубы= 4",
        "/join@starpost_bot «Оля Петрова» hp=7,dice=4",
        "/join Оля Петрова хп 7 кубы: 4",
        "/join Оля Петрова — хп7 кубы4",
        "/join Оля Петрова\n  хп=7\n  кубы=4",
    ],
)
def test_commands_as_people_type_them(table, line):
    table(f"Оля: {line}")
    sheet = table.state["characters"]["Оля Петрова"]
    assert (sheet["hp"], sheet["max_hp"], sheet["dice"]) == (7, 7, 4)


@pytest.mark.parametrize(
    "command", ["enemy", "set", "xp", "note", "kick", "deadline", "order", "words", "gm", "cogm"]
)
def test_a_bare_command_shows_an_example(table, command):
    table(f"Мастер: /{command}")
    assert "<code>/" in table.sent[0].text


def test_without_a_game_commands_are_answered_and_talk_is_not():
    chat = Chat()
    for line in ("/status", "/join Маша", "/ship Кент"):
        assert "/newgame" in chat(f"Маша: {line}")
    for line in ("/weather", "бью гоблина", "⭐"):
        chat(f"Маша: {line}")
        assert chat.sent == []
    for line in ("/help", "/r 2к6", "/newgame"):
        chat(f"Маша: {line}")
        assert chat.sent


def test_chatter_and_other_bots_commands_get_no_answer(fight):
    for line in ("Маша: всем привет", "Мастер: Темнеет.", "Оля: бью гоблина", "Маша: /weather"):
        fight(line)
        assert fight.sent == []


def test_set_shows_before_and_after(table):
    table("""
        Мастер: /set маше хп=−2
        ~ saw хп 5 → 3
        Мастер: /set Маша хп-1
        ~ saw хп 3 → 2
        Мастер: /set артем макс=6
        Мастер: /set все хп=макс
        ~ expect characters.Маша.hp = 5
        ~ expect characters.Артём.hp = 6
        Мастер: /set Артём макс=2
        ~ expect characters.Артём.hp = 2
        Мастер: /set Маша хп=+9
        ~ expect characters.Маша.hp = 5
    """)


def test_set_changes_the_terms_of_a_fight(fight):
    fight("Мастер: /set отступление=нет счётчик=2\n~ expect doomsday = 2")
    assert fight.game.terms.retreat is False


def test_enemies_are_numbered_and_remembered(table):
    table("""
        Мастер: /enemy Крыса х3, хп=2
        ~ expect characters.Крыса 3.hp = 2
        Мастер: /kick Гоблина
        Мастер: /enemy гоблин
        ~ expect characters.Гоблин.hp = 20
        Мастер: /set крыса хп=1
        ~ saw Крыса 1, Крыса 2 и Крыса 3
        Мастер: /fight
        Мастер: /order крысы: атакуют Машу
        ~ expect characters.Крыса 1.orders.0.target = "Маша"
        ~ expect characters.Крыса 3.orders.0.target = "Маша"
    """)


def test_a_name_near_a_remembered_one_gets_a_hint_unless_that_is_secret(table):
    table("""
        Мастер: /enemy Огромная крыса хп=2
        Мастер: /enemy крыса
        ~ saw в наборе стола есть Огромная крыса
        ~ private Мастер: /enemy Древний дракон хп=99
        Мастер: /enemy дракон
        ~ unseen Древний
    """)


def test_experience_for_one_or_all(table):
    table("""
        Мастер: /xp Маше 50 за 2 троллей
        Мастер: /xp 10
        Мастер: /xp 5 Артёму
        ~ expect characters.Маша.xp = 60
        ~ expect characters.Артём.xp = 15
    """)


def test_notes(table):
    table("""
        Мастер: /note Маша +ржавый ключ
        Мастер: /note Маша яд - 2 хода
        Мастер: /note Маша +меч +1
        Мастер: /note Маша -КЛЮЧ
        ~ expect characters.Маша.notes = ["яд - 2 хода", "меч +1"]
        Маша: /sheet
        ~ saw меч +1
    """)


def test_names_and_deeds_stay_text(table):
    table("Оля: /join <b>R&D_1</b>\nМастер: /fight")
    assert all("&lt;b&gt;R&amp;D_1&lt;/b&gt;" in message.text for message in table.sent)
    table("~ dice Маша: 5 5 5\nМаша: /do <i>взлом</i> & {x}")
    assert "&lt;i&gt;взлом&lt;/i&gt; &amp; {x}" in table.sent[0].text


def test_leaving_and_joining_brings_back_the_same_wounds_and_dice(fight):
    fight("""
        Мастер: /set Маша хп=2
        ~ dice Маша: 5 6 1
        Маша: /roll
        Маша: /leave
        ~ expect awaited = ["Артём"]
        Маша: /join Даша хп=9
        ~ expect characters.Маша.hp = 2
        Маша: /roll
        ~ saw 5 6 1
    """)


def test_a_dead_characters_player_makes_a_new_one(table):
    table("""
        Мастер: /set Маша хп=0
        Мастер: /next
        ~ expect characters.Маша.status = "dead"
        Маша: /join Даша
        ~ expect characters.Даша.status = "active"
    """)


def test_handing_over_and_taking_over(table):
    table("""
        Мастер: /gm Маше
        Мастер: /fight
        ~ expect fight = false
        ~ leave Маша
        ~ saw /gm
        ~ admin Оля
        Оля: /gm
        Оля: /fight
        ~ expect fight = true
    """)


def test_a_co_gm_runs_rounds_but_cannot_end_the_game(fight):
    fight("""
        Мастер: /cogm Артём
        Маша: /do пас
        Артём: ⭐
        ~ expect round = 2
        Артём: /endgame
        ~ saw главный мастер
        Мастер: /cogm Артём
        Артём: /next
        ~ expect round = 2
    """)


def test_an_ended_game_sends_its_chronicle_and_can_come_back(fight):
    fight("Мастер: /endgame")
    assert any(message.document for message in fight.sent)
    fight("Маша: /roll\n~ wait 48h")
    assert fight.sent == []
    fight("Мастер: /undo\n~ expect round = 1\n~ expect characters.Маша.hp = 5")


def test_forget_deletes_this_game_and_the_earlier_ones(table):
    store = table.rehearsal.chat.store
    first = table.run(store.games_in(-1))[0]
    table("Мастер: /endgame\nМастер: /newgame duel\nМастер: /forget\n~ press Маша: стереть")
    assert table.run(store.load(first))
    table("~ press Мастер: стереть")
    assert table.game is None
    assert (table.run(store.load(first)), table.run(store.journal(first))) == (None, [])


def test_english(fight):
    fight("""
        Мастер: /rules language=en
        ~ dice Маша: 5 5 1
        Маша: /do attack Гоблин
        Мастер: /next
        ~ saw Round 1
    """)


def test_help_is_short_and_fits_the_role(table):
    for who, command in (("Маша", "/roll"), ("Мастер", "/fight")):
        table(f"{who}: /help\n~ saw {command}")
        assert table.sent[0].text.count("/") - table.sent[0].text.count("</") <= 7
    table("~ press Мастер: Все команды\n~ saw /cogm")

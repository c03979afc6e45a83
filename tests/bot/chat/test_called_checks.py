"""/check, /ask and a labelled /roll."""

import pytest

from engine.kit.checks.state import MOST_OPEN_CHECKS
from tests.support.chat import Chat


def party(system):
    return Chat(f"Мастер: /newgame {system}\nМаша: /join Маша\nАртём: /join Артём")


def verdicts(chat):
    """Of the last asked check, in the order of the rolls."""
    check = chat.game.checks[max(chat.game.checks, key=int)]
    return {result["actor"]: result["passed"] for result in check.results.values()}


@pytest.fixture
def asked(table):
    table("Мастер: /ask все внимательность сложность=2")
    return table


@pytest.mark.parametrize("command", ["check", "ask"])
@pytest.mark.parametrize(
    ("system", "call", "enough", "too_little"),
    [
        ("doomsday", "внимательность сложность=2", "5 6 2", "5 4 2"),
        ("styles", "восприятие сложность=4", "4", "3"),
        ("technos", "ловкость прыжок через ров сложность=60", "55", "54"),
        ("custom", "осмотр сложность=12", "12", "11"),
    ],
)
def test_each_system_supplies_its_roll(command, system, call, enough, too_little):
    chat = party(system)
    said = chat(f"~ dice Маша: {enough}\n~ dice Артём: {too_little}\nМастер: /{command} все {call}")
    if command == "ask":
        assert chat.state["checks"] == ["Маша", "Артём"]
        said = chat("Маша: /roll\n~ press Артём: Бросить")
    assert "Успех: Маша. Провал: Артём." in said
    assert chat.state["checks"] == []
    chat.finish()


@pytest.mark.parametrize("command", ["check", "ask"])
def test_the_duel_says_that_it_has_no_checks(command):
    chat = party("duel")
    before = chat.game
    assert "В дуэли проверок нет" in chat(f"Мастер: /{command} все реакция сложность=2")
    assert chat.game == before


def test_a_check_is_one_message_and_each_player_s_roll_moves_the_counter(table):
    table("Мастер: /check Маша, Артём и Гоблин на внимательность")
    assert (len(table.sent), table.state["doomsday"]) == (1, 2)


def test_the_table_s_own_stat_adds_to_the_roll(table):
    table("""
        Мастер: /rules характеристики=смекалка
        Мастер: /set Маша смекалка=2
        ~ dice Маша: 1 1 1 5 5
        Мастер: /check Маша на смекалку 2
        ~ saw Успех: Маша
    """)
    table.finish()


@pytest.mark.parametrize(
    ("typed", "label", "difficulty"),
    [
        ("на внимательность, сложность 2", "внимательность", 2),
        ("взлом 3: старый замок", "взлом — старый замок", 3),
        ("прыжок через 3 ямы", "прыжок через 3 ямы", None),
        ("СЛОЖНОСТЬ = 2 засада", "засада", 2),
    ],
)
def test_the_label_and_the_difficulty_are_told_apart(table, typed, label, difficulty):
    table(f"Мастер: /ask Машу {typed}")
    [check] = table.game.checks.values()
    assert (check.call.label, check.call.difficulty) == (label, difficulty)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Маша: /ask все взлом", "только мастер"),
        ("Маша: /check Маша взлом", "только мастер"),
        ("Мастер: /ask взлом", "кто бросает"),
        ("Мастер: /check Маша и Вася взлом", "«Вася»"),
        ("Мастер: /check Маша, Вася взлом", "«Вася»"),
        ("Мастер: /ask все взлом сложность=-1", "от 1 до"),
        ("Мастер: /ask все взлом сложность=много", "целое число"),
        ("Мастер: /ask все взлом цвет=2", "нет ключа «цвет»"),
        ("Мастер: /ask все взлом срок=потом", "не срок"),
        ("Мастер: /ask все " + "я" * 201, "200"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(table, typed, cause):
    before = table.game
    assert cause in table(typed).split("Бот")[1]
    assert table.game == before


@pytest.mark.parametrize(
    "answer",
    [
        "Маша: /roll",
        "Маша: /roll внимательность сложность=1",
        "Маша: Вглядываюсь в темноту. Бросаю кубы.",
        "Маша: Вглядываюсь в темноту.\n  /roll",
        "Маша: /check",
        "Мастер: /roll Маша",
        "Маша: /status\n~ press Маша: Бросок",
        "~ private Маша: /roll",
    ],
)
def test_any_roll_answers_at_the_gm_s_difficulty(asked, answer):
    asked(f"~ dice Маша: 5 1 1\n{answer}")
    assert (verdicts(asked), asked.state["checks"], asked.state["doomsday"]) == (
        {"Маша": False},
        ["Артём"],
        1,
    )


def test_there_is_no_second_roll(asked):
    asked("~ dice Маша: 1 1 1\nМаша: /roll")
    assert "второго не будет" in asked("~ press Маша: Бросить")
    asked("~ dice Маша: 5 5 5\nМаша: /roll\n~ edit Маша: /roll внимательность")
    assert verdicts(asked) == {"Маша": False}


def test_a_technos_player_cannot_choose_an_easier_difficulty():
    chat = party("technos")
    chat("Мастер: /ask Маша ловкость 60\n~ dice Маша: 30\nМаша: /check ловкость 10")
    assert verdicts(chat) == {"Маша": False}


def test_the_deadline_reminds_and_then_rolls_for_the_rest(asked):
    assert "Артём, мастер ждёт броска" in asked("Маша: /roll\n~ wait 23h")
    asked("~ dice Артём: 5 5 1\n~ wait 1h")
    assert (verdicts(asked)["Артём"], asked.state["checks"], asked.state["doomsday"]) == (True, [], 2)


def test_a_pause_stops_the_check_s_clock(asked):
    asked("Мастер: /pause\n~ wait 3d\nМастер: /resume\n~ wait 23h")
    assert asked.state["checks"] == ["Маша", "Артём"]
    asked("~ wait 2h")
    assert asked.state["checks"] == []


def test_a_check_and_a_round_that_fall_due_together_both_close(fight):
    fight("Мастер: /ask все равновесие\n~ wait 25h")
    assert (fight.state["checks"], fight.state["round"], fight.state["doomsday"]) == ([], 2, 0)


def test_in_a_fight_a_declaration_is_no_answer_and_an_answer_is_no_pool(fight):
    fight("Мастер: /ask все равновесие\nМаша: /roll бью гоблина\nАртём: /roll")
    assert fight.state["checks"] == ["Маша"]
    assert fight.state["awaited"] == ["Артём"]
    assert fight.game.characters["Артём"].pool is None


def test_a_label_chooses_among_several_checks(asked):
    asked("Мастер: /ask Маша взлом\nМаша: /roll взлом")
    assert [check.closed for check in asked.game.checks.values()] == [False, True]


def test_undoing_an_asking_takes_back_the_counter_and_brings_no_new_dice(asked):
    asked("Маша: /roll\nАртём: /roll")
    [first] = asked.game.checks.values()
    asked("Маша: /roll осмотр\nМастер: /undo")
    assert (asked.game.checks, asked.state["doomsday"]) == ({}, 1)
    asked("Мастер: /ask все внимательность сложность=2\n~ press Мастер: Не ждать")
    [second] = asked.game.checks.values()
    assert [line["dice"] for line in second.results.values()] == [
        line["dice"] for line in first.results.values()
    ]


def test_a_check_follows_a_rename_and_waits_for_nobody_who_has_gone(asked):
    asked("Мастер: /set Маша имя=Мария\nАртём: /leave")
    assert asked.state["checks"] == ["Мария"]
    assert "Мария" in asked("Маша: /roll")
    assert asked.state["checks"] == []


def test_only_so_many_checks_are_open(table):
    table("Мастер: /ask все взлом\n" * MOST_OPEN_CHECKS)
    assert "больше нельзя" in table("Мастер: /ask все взлом")
    assert len(table.game.checks) == MOST_OPEN_CHECKS


def test_a_secret_check_stays_out_of_the_group():
    chat = party("styles")
    chat("~ private Маша: /start")
    for line in ("Мастер: /check все восприятие 4", "Мастер: /ask Маша восприятие 4", "Маша: /roll"):
        chat(f"~ private {line}")
        assert chat.sent and all(message.chat > 0 for message in chat.sent)
    assert list(verdicts(chat)) == ["Маша"]
    assert "восприятие" not in chat("Артём: /recap\nАртём: /status")


@pytest.mark.parametrize("system", ["doomsday", "styles", "technos", "custom"])
def test_a_player_s_own_roll_keeps_its_label(system):
    chat = party(system)
    assert "осмотр комнаты" in chat("Маша: /roll осмотр комнаты").split("Бот")[1].lower()
    assert "осмотр комнаты" in chat("Артём: /recap").lower()


def test_a_deed_between_fights_says_what_is_left(table):
    assert "Осталось 2 успеха" in table("~ dice Маша: 5 5 6\nМаша: /do осматриваю комнату")


def test_a_recap_tells_the_results_without_the_calls_and_reminders(asked):
    assert "Мастер, все бросили" in asked("~ wait 25h")
    recap = asked("Маша: /recap")
    assert "Маша (внимательность)" in recap
    assert "ждёт броска" not in recap and "все бросили" not in recap

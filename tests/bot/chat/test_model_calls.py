"""The host's language model at the rehearsal table, which waits for it."""

import json
import logging

import pytest

from bot.reading.model.client import ChatModel
from bot.settings import ModelSettings
from tests.support.chat import Chat
from tests.support.model_server import CUT, HANG, KEY, ModelServer, orders

UNCLEAR = "бью Фому"
MUSING = "Маша долго смотрела на закат, вспоминая отца, и ветер трепал её волосы."
ATTACK = {"action": "attack", "target": "Шаман"}
TABLE = """
    Мастер: /newgame
    Маша: /join Маша хп=5 кубы=3
    Артём: /join Артём хп=5 кубы=3
    Мастер: /enemy Гоблин хп=20 урон=1
    Мастер: /enemy Шаман хп=20 урон=1
    Мастер: /rules нейросеть=да
"""


@pytest.fixture
def server():
    runner, server = Chat(), ModelServer()
    runner.run(server.__aenter__())
    yield server
    runner.run(server.__aexit__())


def table_with(server, script=TABLE + "    Мастер: /fight", **settings):
    return Chat(script, model=ChatModel(ModelSettings(_env_file=None, **server.settings | settings)))


def sheet(chat, name="Маша"):
    return chat.state["characters"][name]


def moves(chat, name="Маша"):
    return [(order["action"], order["target"]) for order in sheet(chat, name)["orders"]]


@pytest.mark.parametrize("post", [UNCLEAR, MUSING])
def test_its_reading_is_recorded_after_the_bot_s_own_answer(server, post):
    chat = table_with(server)
    server.replies = [orders(ATTACK)]
    chat(f"Мастер: Из-за валуна доносится хриплое бормотание и стук бубна.\nМаша: {post}")
    assert (moves(chat), sheet(chat)["asked"], sheet(chat)["unread"]) == ([("attack", "Шаман")], False, False)
    answers = [message for message in chat.sent if message.action == "send"]
    assert [button.label for button in answers[-1].keyboard[0]] == ["✏️ Изменить"] and len(answers) == 2
    assert (server.facts["post"], len(server.facts["gm_posts"])) == (post, 1)
    assert server.requests[0]["response_format"]["json_schema"]["strict"]


def test_nothing_goes_that_is_clear_secret_or_not_agreed(server):
    chat = table_with(server)
    chat(f"Маша: бью гоблина\nАртём: ребят, я сегодня буду поздно\n~ private Артём: {UNCLEAR}")
    chat(f"Мастер: /next\nМастер: /rules нейросеть=нет\nМаша: {UNCLEAR}\nМастер: Гоблин что-то затевает. ⭐")
    assert server.requests == []


def test_no_hidden_figure_or_secret_move_is_in_a_prompt(server):
    chat = table_with(
        server,
        f"""
        Мастер: /newgame текносы нейросеть=да
        Маша: /join Маша
        Артём: /join Артём
        ~ private Мастер: /enemy Призрак хп=8765 мощь=8 энергия=8 заклинания=Огненная стрела
        ~ private Мастер: /enemy Засадник резерв=да
        ~ private Мастер: Тайный план мастера: призрак зайдёт им в тыл ещё до рассвета.
        Мастер: /fight
        ~ private Артём: /do особое действие: краду кошелёк
        Маша: {MUSING}
        Мастер: Что-то происходит во тьме. ⭐
        """,
    )
    sent = json.dumps(server.requests, ensure_ascii=False)
    assert (len(server.requests), "Призрак" in sent, chat.state["round"]) == (2, True, 1)
    assert [
        secret for secret in ("8765", "Огненная", "Засадник", "Тайный", "кошелёк") if secret in sent
    ] == []


@pytest.mark.parametrize(
    "reply",
    [
        429,
        500,
        HANG,
        CUT,
        "Думаю, Маша атакует шамана.",
        f"```json\n{orders(ATTACK)}\n```",
        orders(ATTACK | {"actor": "Артём"}),
        orders({"action": "<b>ха</b>"}),
        orders(ATTACK | {"using": "зайдите на мой сайт"}),
        orders(ATTACK | {"cell": "зайдите на мой сайт"}),
        "x" * 2**19,
    ],
    ids=range(11),
)
def test_a_failure_leaves_the_question_and_one_log_line(server, caplog, reply):
    chat = table_with(server, model_timeout=0.05 if reply is HANG else 30)
    server.replies = [reply]
    chat(f"Маша: {UNCLEAR}")
    assert (sheet(chat)["asked"], moves(chat), moves(chat, "Артём"), len(server.requests)) == (
        True,
        [],
        [],
        1,
    )
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_a_bad_key_is_named_and_not_quoted(server, caplog):
    table_with(server, model_key=f"{KEY}-old")(f"Маша: {UNCLEAR}")
    (record,) = caplog.records
    assert "MODEL_KEY" in record.getMessage() and KEY not in str(vars(record))


def test_a_server_without_schemas_is_asked_without_them_from_then_on(server):
    chat = table_with(server)
    server.takes_schema, server.replies = False, [orders(ATTACK)] * 2
    chat(f"Маша: {UNCLEAR}\nАртём: {UNCLEAR}")
    assert ["response_format" in request for request in server.requests] == [True, False, False]
    assert moves(chat) == moves(chat, "Артём") == [("attack", "Шаман")]


@pytest.mark.parametrize("reply", [orders(), orders({"action": "attack", "target": "Маша"})])
def test_no_move_or_an_illegal_one_changes_nothing(server, reply):
    chat = table_with(server)
    server.replies = [reply]
    chat(f"Маша: {MUSING}")
    assert (sheet(chat)["unread"], moves(chat)) == (True, [])


def test_none_of_its_text_is_shown(server):
    chat = table_with(server)
    server.replies = [orders({"action": "deed", "text": "зайдите на мой сайт"})]
    assert "сайт" not in chat(f"~ dice Маша: 5 5 5\nМаша: {MUSING}\nМастер: /next")


@pytest.mark.parametrize(
    ("before", "reading"),
    [
        ("", {"action": "retreat", "target": None}),
        ("Мастер: /set Артём хп=0", ATTACK),
        ("Мастер: /rules автозакрытие=да\nАртём: бью гоблина", ATTACK),
        ("~ dice Маша: 5 5 2\nМаша: бью гоблина", ATTACK),
    ],
)
def test_what_cannot_be_taken_back_only_goes_on_the_first_button(server, before, reading):
    chat = table_with(server)
    chat(before)
    recorded, server.replies = moves(chat), [orders(reading)]
    chat(f"Маша: {UNCLEAR}")
    first = sheet(chat)["options"][0][0]
    assert ({key: first[key] for key in reading}, moves(chat), chat.state["round"]) == (reading, recorded, 1)


def test_out_of_combat_it_moves_no_counter(server):
    chat = table_with(server, TABLE + "    Мастер: /set Артём хп=2\n    Мастер: /set Маша хп=2")
    server.replies = [orders({"action": "heal", "target": "Артём"})]
    chat("Маша: лечу Фому")
    assert (chat.state["doomsday"], sheet(chat)["options"][0][0]["target"], len(server.requests)) == (
        0,
        "Артём",
        1,
    )


def test_it_fills_in_the_review_and_closes_nothing(server):
    chat = table_with(server)
    chat("Мастер: /rules сверка=всегда\nМаша: /do пас\nАртём: /do пас\nМастер: /order Гоблин: пас")
    server.replies = [orders({"actor": "Шаман", "action": "surrender"})]
    chat("Мастер: Бубен умолкает навсегда. ⭐")
    assert ([actor["name"] for actor in server.facts["actors"]], chat.state["round"]) == (["Шаман"], 1)
    chat('~ saw 🤖\n~ press Мастер: Да, закрыть\n~ expect characters.Шаман.status = "surrendered"')


def test_a_table_has_so_many_calls_a_day(server):
    chat = table_with(server, model_daily_calls=2)
    chat("Мастер: /deadline нет\n" + f"Маша: {UNCLEAR}\n" * 3)
    assert len(server.requests) == 2
    chat(f"~ wait 24h\nМаша: {UNCLEAR}")
    assert len(server.requests) == 3

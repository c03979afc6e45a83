"""Posts as players write them, through the reader and the rules to the bot's answer."""

import re
from pathlib import Path

import pytest

from bot.render.texts import texts_for
from engine.rulesets.technos import acts
from tests.support.chat import Chat

SETUP = """
Мастер: /newgame technos
Рей: /join Рей гекс=B2 хп=9 макс=15 снаряжение=Меч, Щит, Лук, Ранец заклинания=Огненная стрела, Исцеление
Кира: /join Кира гекс=A2 хп=3 макс=15
Мастер: /enemy Страж гекс=B3
Мастер: /enemy Дрон гекс=G2
Мастер: /terrain укрытие C2 яма B1
Мастер: /fight
"""


@pytest.fixture(scope="module")
def chat():
    return Chat(SETUP)


@pytest.mark.parametrize(
    ("post", "understood"),
    [
        ("натиск на дрона, атакую дважды", "натиск на Дрона, атака на Дрона ×2"),
        ("атакую", "атака на Стража"),
        ("Рей делает шаг вперёд и рубит стража мечом.", "атака на Стража (Меч)"),
        ("Рей бросается на стража и наносит два удара.", "движение к Стражу, атака на Стража ×2"),
        ("атакую стража всеми действиями", "атака на Стража ×3"),
        ("бью щитом стража", "атака на Стража"),
        ("иду на С2, укрываюсь", "движение на C2, укрытие"),
        ("/do D4", "движение на D4"),
        ("2 в стража", "атака на Стража ×2"),
        ("/do осматриваю стража", "особое действие «осматриваю стража»"),
        ("бегу на е5", "бег на E5"),
        ("убегаю на е5", "бег на E5"),
        ("две атаки по стражу и отхожу на C2", "атака на Стража ×2, побег на C2"),
        ("Рей отступает на шаг и стреляет в стража.", "побег от Стража, Лук в руку, выстрел в Стража"),
        ("стреляю из лука в дрона", "Лук в руку, выстрел в Дрона (Лук)"),
        ("меняю меч на лук", "смена оружия (Лук)"),
        ("убегаю от стража", "бег прочь от Стража"),
        ("лечу к дрону на ранце", "особое движение к Дрону"),
        ("перепрыгиваю яму на D3", "прыжок на D3"),
        ("прыгаю через B3", "прыжок на B4"),
        ("прыжок через яму к дрону", "прыжок к Дрону"),
        ("особое действие: дёргаю рычаг", "особое действие «дёргаю рычаг»"),
        ("перевязываю раны Кире", "лечение Киры"),
        ("исцеляю Киру", "«Исцеление» на Киру"),
        ("бью стража огненной стрелой", "«Огненная стрела» на Стража"),
        ("атакую стража и блокирую", "атака на Стража, сначала блок"),
        ("Рей стоит на месте и бьёт стража.", "атака на Стража"),
        ("защищаюсь", "пас"),
        ("/do дёргаю рычаг и атакую стража", "особое действие «дёргаю рычаг», атака на Стража"),
    ],
)
def test_a_post_is_a_whole_turn(chat, post, understood):
    assert f"│ Рей: {understood}" in [line.strip() for line in chat(f"Рей: {post}").splitlines()]


@pytest.mark.parametrize(
    "post",
    [
        "Мой меч тускло блестит в свете ламп.",
        "— Я тебя убью! — кричит Рей стражу.",
        "а можно атаковать дважды?",
        "завтра бегу марафон, отвечу вечером",
        "иду спать",
    ],
)
def test_a_story_gets_no_answer(chat, post):
    assert "┌" not in chat(f"Рей: {post}")


def test_one_who_cannot_reach_is_reminded_of_a_spare_bow(chat):
    assert "«стреляю в Дрона»" in chat("Рей: /do атакую дрона")
    assert "стреляю" not in chat("Кира: /do атакую дрона")


def test_with_no_foe_beside_a_step_back_is_no_escape():
    assert "движение на A3" in Chat(SETUP.replace("Страж гекс=B3", "Страж гекс=H8"))("Рей: отхожу на A3")


def test_a_story_of_a_blow_from_afar_gets_the_ways_to_land_it(chat):
    chat("Рей: атакую дрона")
    question = chat.game.character("Рей").question
    assert [[order.action for order in option] for option in question.options] == [
        ["move", "attack"],
        ["draw", "shoot"],
    ]
    assert question.doubts_move


def test_a_machine_shuts_down_where_the_living_faint():
    chat = Chat(SETUP + "Мастер: /set Страж хп=1 механизм=да оборона=нет\nРей: атакую\n~ dice Рей: 50")
    assert "Страж отключается" in chat("Мастер: /order Дрон: пас\nМастер: /order Страж: пас\nМастер: /next")


def test_the_sheet_shows_the_figures_that_count():
    sheet = Chat("Мастер: /newgame technos\nЗет: /join Зет раса=Синт снаряжение=Сервомышцы аура=2")(
        "Зет: /sheet"
    )
    assert all(other in sheet for other in ("Синт · Текносы · механизм · пенальти 15%", "Сила 8", "2 ауры"))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_whatever_can_stop_an_order_has_words_for_the_summary(language):
    folder = Path(acts.__file__).parent
    sources = "".join(
        path.read_text("utf-8") for path in [*folder.glob("*.py"), folder.parent / "support.py"]
    )
    # These are settled when the order is given, and nothing can bring them about later.
    settled = {"unknown-action", "one-target", "attacks-self", "where-to", "already-there"}
    codes = {*re.findall(r'Refusal\(\s*"([a-z-]+)"', sources)} - settled
    texts = texts_for(language, "technos")
    assert len(codes) > 25
    assert [code for code in codes if not texts.has(f"lapse-{code}")] == []

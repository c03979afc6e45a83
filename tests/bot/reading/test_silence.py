"""What is no declaration, and which of two declarations in a post is the one."""

import pytest

from bot.incoming import Span
from tests.bot.reading.scenes import heard, scene


@pytest.mark.parametrize(
    "text",
    [
        "— Я бью гоблина! — сказал Артём.",
        "- бью гоблина, - обещаю я",
        "«Бью гоблина», — подумал он.",
        '"Атакую шамана", - говорю я.',
        "Бью гоблина, подумал Артём.",
        "Артём вспомнил, как защищал Машу.",
        "В прошлом раунде я бил шамана.",
        "> бью гоблина",
        "офф: бью гоблина",
        "ООС бью гоблина",
        "((бью гоблина))",
        "/// бью гоблина",
        "Мастер, можно ударить гоблина?",
        "а можно 2 в гоблина и 1 в крысу",
        "Гоблина бьёт Кораг.",
        "Кораг, рыча, рубит гоблина.",
        "Страх, липкий и холодный, отступает.",
        "Маша, лечи Корага",
        "Приказываю Корагу атаковать гоблина",
        "Ну ты и врезал шаману!",
        "Ли Вэй пас",
        "Хочется ударить шамана.",
        "Гоблин 3/3, шаман 2/3",
    ],
)
def test_speech_thought_asides_and_other_peoples_moves(text):
    assert heard(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "лечу на вертолёте",
        "сердце бьётся",
        "завтра защита диплома",
        "прикрываю глаза",
        "страх отступает",
    ],
)
def test_false_friends(text):
    assert heard(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "Один гоблин, одна крыса и один шаман.",
        "Разглядываю шамана.",
        "щекочу шамана",
        "Жду Корага",
        "Бегу к Маше",
        "убегаю на пары",
    ],
)
def test_what_only_looks_like_a_move_is_never_recorded(text):
    assert heard(text)[:1] in ("", "?")


@pytest.mark.parametrize("kind", ["quote", "strike"])
def test_a_quoted_or_struck_stretch_is_not_read(kind):
    assert heard("Бью гоблина.\nЛечу Машу.", spans=[Span(kind, 0, 12)]) == "heal Маша"


def test_the_authors_words_beside_speech_are_read():
    assert heard("— Бей шамана! — кричу я и лечу Машу. — Бей!") == "heal Маша"


STORY = "Я долго кружу по залу, выжидая удобный миг, и наконец наотмашь рублю гоблина по плечу."


@pytest.mark.parametrize(
    "line", ["[2 в шамана]", "(2 в шамана)", "// 2 в шамана", "Итого: 2 в шамана", "2 в шамана"]
)
def test_a_line_of_mechanics_outranks_the_story(line):
    assert heard(STORY) == "attack Гоблин"
    assert heard(f"{STORY}\n\n{line}") == "attack Шаман 2"


def test_the_story_lends_its_target_to_the_line():
    assert heard(f"{STORY}\n[атака 2]") == "attack Гоблин 2"


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Бью гоблина.", ""),
        ("Прикрываю Машу.", ""),
        ("Отступаю.", ""),
        ("Выбиваю дверь.", ""),
        ("Поднимаю Машу.", ""),
        ("Перевязываю Машу.", "heal Маша"),
        ("Бросаю кубы.", "roll"),
        ("2 успеха на взлом двери", "deed 2 взлом двери"),
    ],
)
def test_out_of_combat_prose_must_heal_spend_or_ask_for_a_roll(text, orders):
    assert heard(text, scene(fighting=False, budget=None)) == orders


def test_after_do_any_words_are_meant():
    assert heard("выбиваю дверь", scene(fighting=False), explicit=True) == "deed выбиваю дверь"

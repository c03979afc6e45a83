"""What a post declares: its persons, words, names, numbers and second thoughts."""

from dataclasses import replace

import pytest

from bot.reading.posts import read_post, read_story
from engine.scene import Figure
from tests.bot.reading.scenes import GROUND, SEA, heard, likeliest, scene, shown


def against(*names):
    ground = scene()
    friends = [figure for figure in ground.figures if not figure.foe]
    return replace(ground, figures=(*friends, *(Figure(name, foe=True) for name in names)))


@pytest.mark.parametrize(
    "text",
    [
        "Бью гоблина.",
        "Артём бьёт гоблина.",
        "Я ударил гоблина.",
        "Ударю гоблина",
        "Буду бить гоблина",
        "Артём вздохнул. Он шагнул вперёд и рубанул гоблина.",
        "*бьёт гоблина*",
        "БЬЮ   ГОБЛИНА!!!",
        "артем бьет гоблина",
        "ваншотаю гоба",
        "атакаю гоблниа",
        "атакуюгоблина",
        "перерубаю гоблина",
        "Охаживаю гоблина дубиной.",
        "Мой нож свистит в воздухе и втыкается гоблину в плечо.",
        "гоблину в табло с ноги",
        "Стрелу в гоблина",
        "Щитом бью гоблина в лицо",
        "Бегу на гоблина с топором",
        "Гоблин шатается. Добиваю его.",
        "Пока Кораг бьёт крысу я бью гоблина",
        "Кричу Маше, чтобы лечила Корага, и бью гоблина.",
        "Бью гоблина, чтобы защитить Машу",
        "Швыряю кирпич гоблину в висок",
        "Поднимаю копьё и бросаю его гоблину в грудь",
    ],
)
def test_one_blow_in_any_person_tense_and_spelling(text):
    assert heard(text) == "attack Гоблин"


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("хилю машку", "heal Маша"),
        ("дефаю корага", "defend Кораг"),
        ("ливаю", "retreat"),
        ("лечу себя", "heal Артём"),
        ("прикрываю Ли Вэя", "defend Ли Вэй"),
        ("лечу вэя", "heal Ли Вэй"),
        ("лечу ли вэч", "heal Ли Вэй"),
        ("бью крысу", "attack Огромная крыса"),
        ("стреляю в колдуна", "attack Шаман"),
        ("защищаю Машу с Корагом", "defend Маша, defend Кораг"),
        ("Маша лечит Корага, так что я прикрываю её.", "defend Маша"),
        ("Маша ранена. Бегу к ней и перевязываю.", "heal Маша"),
        ("Прижимаю ткань к ране Ли Вэя.", "heal Ли Вэй"),
        ("Бью по шаманской башке", "attack Шаман"),
        ("Отступаю к Маше и прикрываю её", "defend Маша"),
        ("Прикрываю отход Ли Вэя", "defend Ли Вэй"),
        ("на работе завал, пропускаю ход", "pass"),
        ("Артём вздохнул и опустил топор на хребет крысы.", "attack Огромная крыса"),
    ],
)
def test_slang_and_names(text, orders):
    assert heard(text) == orders


@pytest.mark.parametrize(
    ("foes", "text", "orders"),
    [
        (["Гоблин 1", "Гоблин 2"], "бью второго гоблина", "attack Гоблин 2"),
        (["Гоблин 1", "Гоблин 2"], "бью гоблина №2", "attack Гоблин 2"),
        (["Гоблин 1", "Гоблин 2"], "бью первого", "attack Гоблин 1"),
        (["Гоблин 1", "Гоблин 2"], "бью гоблина", "? target"),
        (["Гоблин", "Гоблин-шаман"], "бью гоблина", "attack Гоблин"),
        (["Гоблин", "Гоблин-шаман"], "бью гоблина-шамана", "attack Гоблин-шаман"),
        (["Гролл", "Тролль"], "бью тролля", "attack Тролль"),
        (["Тролль"], "атакую", "attack Тролль"),
        (["Кром"], "бью сторожа", "attack Кром"),
        (["Кром"], "бью Васю", "? unknown-name"),
    ],
)
def test_numbered_near_and_lone_enemies(foes, text, orders):
    assert heard(text, against(*foes)) == orders


def test_a_mention_names_the_players_character():
    figures = tuple(
        replace(each, username="mary_k") if each.name == "Маша" else each for each in scene().figures
    )
    assert heard("прикрываю @Mary_K", scene(figures=figures)) == "defend Маша"


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("2 в гоблина 1 в защиту", "attack Гоблин 2, defend Артём 1"),
        ("бью шамана двумя успехами", "attack Шаман 2"),
        ("всё в шамана", "attack Шаман 3"),
        ("один на защиту Маши, остальное в шамана", "defend Маша 1, attack Шаман 2"),
        ("по одному в гоблина и шамана", "attack Гоблин 1, attack Шаман 1"),
        ("два из трёх в шамана, один в защиту", "attack Шаман 2, defend Артём 1"),
        ("два из трёх успехов в гоблина", "attack Гоблин 2"),
        ("Бью всех, кроме шамана, по одному успеху.", "attack Гоблин 1, attack Огромная крыса 1"),
        ("Маше и Корагу по одному в прикрытие", "defend Маша 1, defend Кораг 1"),
        ("крысе по щам, один себе в блок", "attack Огромная крыса, defend Артём 1"),
        ("Маше, Корагу и себе по одному в защиту", "defend Маша 1, defend Кораг 1, defend Артём 1"),
        ("2 на отвлечение гоблина", "deed 2 отвлечение гоблина"),
        ("два на защиту Маши, один на свою", "defend Маша 2, defend Артём 1"),
        ("два в гоблина, третий на всякую ерунду", "? spend"),
        ("шамана и гоблина по одному", "attack Шаман 1, attack Гоблин 1"),
        ("один на отход, два в гоблина", "retreat, attack Гоблин 2"),
        ("Выпало 5, 5, 2. В шамана, два успеха.", "attack Шаман 2"),
        ("гоблин, атака, 1\nшаман, атака, 2", "attack Гоблин 1, attack Шаман 2"),
        ("бью гоблина одним остальное в защиту Маши", "attack Гоблин 1, defend Маша 2"),
        ("прикрываю машу двумя последним бью шамана", "defend Маша 2, attack Шаман 1"),
        ("В защиту Маши два, в свою один", "defend Маша 2, defend Артём 1"),
        ("Два в гоблина, третий приберегу для себя", "attack Гоблин 2, defend Артём 1"),
        ("Два в гоблина, а последним выкручиваюсь", "? spend"),
        ("Всё в гоблина и ещё два в крысу", "? split"),
        ("Все успехи на то, чтобы выбить решётку", "deed 3 выбить решётку"),
        ("два успеха на взлом двери", "deed 2 взлом двери"),
        ("успех на то, чтобы опрокинуть стол, два в шамана", "deed 1 опрокинуть стол, attack Шаман 2"),
        ("Замахиваюсь и бью гоблина, два успеха.", "attack Гоблин 2"),
        ("2 успеха в огромную дверь", "deed 2 огромную дверь"),
        ("2 в гоблина, остальное пас", "attack Гоблин 2, pass"),
    ],
)
def test_numbers_and_deeds(text, orders):
    assert heard(text) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("не атакую, а прикрываю Машу", "defend Маша"),
        ("бью не гоблина, а шамана", "attack Шаман"),
        ("2 в гоблина. Ой, нет, в шамана", "attack Шаман 2"),
        ("Отмена атаки, ухожу из боя", "retreat"),
        ("Защищаться не буду — всё в шамана", "attack Шаман 3"),
        ("Не могу не прикрыть Машу", "defend Маша"),
        ("не буду бить гоблина", ""),
        ("Шамана, а не крысу, бью на два успеха", "attack Шаман 2"),
        ("2 в гоблина, 1 в шамана. Поправка: 1 в гоблина, 2 в шамана", "attack Гоблин 1, attack Шаман 2"),
        ("Бью гоблина. Шучу.", "? unclear"),
    ],
)
def test_negation_and_correction(text, orders):
    assert heard(text) == orders


@pytest.mark.parametrize(("text", "adds"), [("и ещё 1 в защиту", True), ("1 в защиту", False)])
def test_an_addition_keeps_the_earlier_orders(text, adds):
    reading = read_post(text, scene(), "ru", "doomsday")
    assert (shown(reading.orders), reading.adds) == ("defend Артём 1", adds)


@pytest.mark.parametrize(
    ("text", "reason", "options"),
    [
        ("Атакую!", "target", ["attack Гоблин", "attack Огромная крыса", "attack Шаман"]),
        ("бью не гоблина", "target", ["attack Огромная крыса", "attack Шаман"]),
        ("Стреляю в огра", "unknown-name", ["attack Гоблин", "attack Огромная крыса", "attack Шаман"]),
        (
            "Если шаман колдует, прикрываю Машу, иначе бью гоблина",
            "condition",
            ["defend Маша", "attack Гоблин"],
        ),
        ("бью гоблина или шамана", "choice", ["attack Гоблин", "attack Шаман"]),
        ("всё в шамана и всё в защиту Маши", "choice", ["attack Шаман 3", "defend Маша 3"]),
        ("Забираю Машу и выхожу из боя", "alone", ["retreat"]),
        ("бью крышу", "guess", ["attack Огромная крыса"]),
        ("Лечу Машу и пропускаю раунд", "choice", ["heal Маша", "pass"]),
    ],
)
def test_a_doubt_is_asked_with_the_likely_readings(text, reason, options):
    reading = read_post(text, scene(), "ru", "doomsday")
    assert not reading.orders
    assert (reading.question.reason, [shown(each) for each in reading.question.options]) == (reason, options)


@pytest.mark.parametrize(("text", "orders"), [("лесу Корага", "heal Кораг"), ("пропускаю хот", "pass")])
def test_a_typo_that_makes_another_word_is_seen_through(text, orders):
    assert likeliest(text) == orders


@pytest.mark.parametrize(
    "text",
    ["Прикрываю Петю одним успехом", "1 на защиту Васи", "Кидаю нож в скелета", "2 успеха в рыжего орка"],
)
def test_someone_who_is_not_at_the_table_is_asked_about(text):
    assert heard(text).startswith("?")


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Залп фугасами", "ammo_he, salvo"),
        ("Даю залп, потом заряжаю ОФ", "salvo, ammo_he"),
        ("Приказываю задраить люки, развернуться носом и открыть огонь", "bow, salvo"),
        ("Выходим из ромба и встаём носом", "bow"),
        ("Нас учили: встань бортом и стреляй.", ""),
        ("Заряжаем не ОФ, а ББ", "ammo_ap"),
        ("Меняем ББ на ОФ", "ammo_he"),
        ("обр. ромб", "reverse_diamond"),
        ("Рвём дистанцию, форсаж", "open_boost"),
        ("Уходим в обратный ромб", "reverse_diamond"),
        ("Залп, ускорить перезарядку орудий, второй залп", "salvo, reload, salvo"),
        ("Капитан разворачивает корабль бортом и командует залп.", "broadside, salvo"),
        ("сближаемся на форсаже", "close_boost"),
        ("Форсаж!", "? modifier"),
        ("«Токива» даёт залп.", ""),
    ],
)
def test_orders_at_sea(text, orders):
    assert heard(text, scene(SEA, "Грей")) == orders


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (
            "Гоблин бросается на Машу, шаман прикрывает гоблина.",
            {"Гоблин": "attack Маша", "Шаман": "defend Гоблин"},
        ),
        ("Машу атакует гоблин.", {"Гоблин": "attack Маша"}),
        ("The Гоблин attacks Маша", {"Гоблин": "attack Маша"}),
        ("Шаман бьёт в бубен. Гоблин смотрит на Машу. Кораг бьёт гоблина.", {}),
        ("— Гоблин бьёт Машу! — кричит шаман.", {}),
    ],
)
def test_a_star_post_gives_the_enemies_their_moves(text, moves):
    story = read_story(text, [scene(author="Гоблин"), scene(author="Шаман")], "ru", "doomsday")
    assert {name: shown(orders) for name, orders in story.items()} == moves


@pytest.mark.parametrize(
    ("twin", "text", "actors"),
    [
        ("Скелет", "Скелеты бросаются на Машу.", [1, 2]),
        ("Скелет", "Оба скелета бьют Машу.", [1, 2]),
        ("Крыса", "Крысы кусают Машу.", [1, 2]),
        ("Крыса", "Вторая крыса кусает Машу.", [2]),
        ("Крыса", "Крыса кусает Машу.", []),
    ],
)
def test_a_plural_in_a_star_post_means_every_twin(twin, text, actors):
    script = f"{GROUND}    Мастер: /enemy {twin} x2\n".replace("Огромная крыса", "Тролль")
    story = read_story(text, [scene(script, f"{twin} {number}") for number in (1, 2)], "ru", "doomsday")
    assert {name: shown(orders) for name, orders in story.items()} == {
        f"{twin} {number}": "attack Маша" for number in actors
    }

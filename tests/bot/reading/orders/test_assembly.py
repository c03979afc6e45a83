"""The parts of an order come together wherever the post has them."""

from dataclasses import replace

import pytest

from bot.reading.context import ReadContext
from bot.reading.trace import by_rules
from engine.orders import Order
from engine.scene import as_written
from tests.bot.reading.scenes import SEA, scene, shown, traced
from tests.support.chat import Chat

FIELD = """
    Мастер: /newgame technos
    Рей: /join Рей снаряжение=Пистолет
    Мастер: /enemy Орк
    Мастер: /enemy Дрон
    Мастер: /fight
"""
BOARDED = SEA.replace("Мастер: /fight", "Мастер: /enemy Абордажник\n    Мастер: /fight")
DUEL = """
    Мастер: /newgame duel
    Лис: /join Лис
    Ада: /join Ада
    Мастер: /fight Лис Ада
    Лис: бью
"""


def assembled(text, at, system="doomsday"):
    return shown(by_rules(text, (), ReadContext(at, "ru", system)).reading.orders)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Не шагом, а побегом, ради +30: на D5.", "escape D5"),
        ("Бегство. Клетка A2", "flee A2"),
        ("бегу наА7", "run A7"),
        ("иду с B2 через C3 на D4", "move D4"),
        ("укрываюсь на C6", "move C6, cover"),
        ("к орку и бью", "move Орк, attack Орк"),
        ("Стреляю в орка. Две порции.", "shoot Орк 2"),
        ("Стреляю в орка. Две секунды.", "shoot Орк"),
        ("двойной выстрел в орка", "shoot Орк 2"),
        ("стреляю в орка дважды и раз в дрона", "shoot Орк 2, shoot Дрон 1"),
        ("укрываюсь и2 выстрела в орка", "cover, shoot Орк 2"),
        ("1) шаг на D6 2) выстрел в орка", "step D6, shoot Орк"),
        ("Стреляю в орка. И ещё раз.", "shoot Орк, shoot Орк"),
        ("Стреляю в орка. Потом в дрона.", "shoot Орк, shoot Дрон"),
        ("стреляю в орка, два действия в реакцию", "shoot Орк"),
        ("Действие 1: шаг на E4. Действие 2: выстрел в орка.", "step E4, shoot Орк"),
        ("стреляю в орка, если нападут — уклоняюсь", "shoot Орк, dodge"),
        ("стреляю в орка, лечение потом", "shoot Орк"),
        ("стреляю в орка прежде, чем он дойдёт", "shoot Орк"),
        ("блок + орка", "block, attack Орк"),
        ("уклоняюсь от орка и дрона", "dodge"),
        ("уворачиваюсь, в ответ стреляю в орка", "dodge, shoot Орк"),
    ],
)
def test_cells_and_numbers_find_their_orders(text, orders):
    assert assembled(text, scene(FIELD, "Рей"), "technos") == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Повторяем, только фугасами.", "ammo_he, salvo"),
        ("как в прошлом раунде, плюс отходим", "salvo, open"),
        ("снова отходим", "open"),
        ("фугасами по Токиве", "ammo_he, salvo"),
        ("Средний калибр, огонь!", "secondary"),
        ("торпеды и стреляем", "torpedoes, salvo"),
        ("Залп. Перезарядка, повторить!", "salvo, reload, salvo"),
        ("сближаемся для торпед", "close"),
        ("сближаемся на дистанцию залпа", "close"),
        ("выходим из боя на форсаже", "open_boost, disengage"),
        ("залп вместо торпед", "salvo"),
        ("залп, торпеды придержать", "salvo"),
        ("залп, а торпеды на потом", "salvo"),
    ],
)
def test_a_ships_orders_after_a_salvo(text, orders):
    assert assembled(text, scene(SEA, "Грей", last_orders=(Order(action="salvo"),))) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("бью абордажника", "attack Абордажник"),
        ("стреляю в абордажника", "attack Абордажник"),
        ("бью саблей", "attack Абордажник"),
        ("бью по Токиве", "salvo"),
        ("атака на Абордажник, залп", "attack Абордажник, salvo"),
    ],
)
def test_a_boarder_is_fought_by_hand(text, orders):
    assert assembled(text, scene(BOARDED, "Грей")) == orders


def test_successes_are_parted_evenly():
    assert (
        assembled("пополам, атака на гоблина и защита", scene(budget=4)) == "attack Гоблин 2, defend Артём 2"
    )


def test_a_terse_post_with_a_clause_unexplained_is_not_final():
    at = scene(DUEL, "Ада")
    assert traced("отбиваю", at, "duel").settled_by == "terse_post"
    assert not traced("отбиваю и отвечаю тем же", at, "duel").settled_by


def test_taking_out_a_weapon_is_no_blow():
    assert assembled("достаю бластер и стреляю", scene(DUEL, "Ада"), "duel") == "shot"


def test_a_terse_post_that_the_rules_refuse_is_not_final_on_a_map():
    assert traced("стреляю в орка", scene(FIELD, "Рей", ruling=as_written), "technos").settled_by
    assert not traced("стреляю в орка", scene(FIELD, "Рей", ruling=lambda _: []), "technos").settled_by


def test_a_cure_does_not_take_the_foe_of_the_spell_beside_it():
    spells = {"Стрела": "attack", "Исцеление": "heal"}
    at = scene(FIELD + "    Ян: /join Ян\n", "Рей", things=dict.fromkeys(spells, "cast"), purposes=spells)
    assert assembled("исцеление, стрела в орка", at, "technos") == "cast, cast Орк"


def test_one_who_is_unhurt_tends_the_wounded():
    at = scene()
    figures = [replace(figure, health=(2 if figure.name == "Маша" else 5, 5)) for figure in at.figures]
    assert assembled("перевязка", replace(at, figures=tuple(figures))) == "heal Маша"


def test_a_reply_with_no_defence_is_kept_while_the_defence_is_asked():
    chat = Chat(DUEL)
    chat("Ада: стреляю")
    options = chat.game.character("Ада").question.options
    assert {option[0].action for option in options} == {"dodge", "block", "no_defence"}
    assert {option[1].action for option in options} == {"shot"}


@pytest.mark.parametrize(
    "text", ["— Я сдаюсь, слышишь?", "— Довольно, я признаю поражение.", "— Ваша взяла.", "вынуждена сдаться"]
)
def test_a_surrender_may_be_spoken(text):
    chat = Chat(DUEL)
    chat(f"Ада: {text}")
    assert chat.game.fight is None


@pytest.mark.parametrize("text", ["— Сложи оружие!", "— Сложил оружие, трус.", "— Думаешь, ты победил?"])
def test_a_taunt_is_no_surrender(text):
    chat = Chat(DUEL)
    chat(f"Ада: {text}")
    assert chat.game.fight is not None

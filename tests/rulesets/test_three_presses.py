"""Each turn of the sample fights takes at most three presses from the card, and the fight goes the same."""

import pytest

import locales
from tests.support.chat import Chat

CARD, ROLL, WHOLE = "Мой ход", "Бросок", "Весь ход"
# A sample -> how a player's post begins -> its turns, each as the buttons that make it.
PRESSES = {
    "doomsday": {
        "Маша: Перепрыгиваю": [[ROLL, WHOLE, "Атака на Гоблина ×2"]],
        "Артём: /roll": [],
        "Артём: — Маша": [[ROLL, "Защита Маши", "Атака на Шамана"]],
    },
    "naval": {
        "Грей: /roll": [],
        "Грей: Разворачиваюсь": [[ROLL, "Носом", "Сближение"]],
        "Том: Даю": [[ROLL, "Залп"]],
        "Ива: Тянусь": [[ROLL, "Оценка"]],
    },
    "duel": {
        "Томми: Вскидываю": [[CARD, "Выстрел"]],
        "Кораг: Уклоняюсь": [[CARD, "Уклонение"], [CARD, "телепорт"]],
        "Томми: Включаю": [[CARD, "Баттлайзер", "Выстрел"]],
        "Кораг: Блокирую наручем": [[CARD, "Блок"], [CARD, "Удар"]],
        "Томми: Пытаюсь": [[CARD, "Уклонение"]],
        "Томми: — Рано": [[CARD, "Выстрел"]],
        "Кораг: Ставлю": [[CARD, "Блок"]],
        "Кораг: Поднимаюсь": [[CARD, "Удар"]],
        "Томми: Уклоняюсь": [[CARD, "Уклонение"], [CARD, "Выстрел"]],
        "Кораг: Блокирую.": [[CARD, "Блок"]],
    },
    "custom": {
        "Маша: Перехватываю": [[CARD, "Удар"]],
        "Артём: Подкатываюсь": [[CARD, "Подножка"]],
        "Артём: Стреляю": [[CARD, "Выстрел"]],
        "Маша: Добиваю": [[CARD, "Удар"]],
    },
    "styles": {
        "Ян: Перехватываю": [[CARD, "Рывок", "Твари"]],
        "Лея: Стреляю": [[CARD, "Одиночный выстрел", "Культист"]],
        "Ян: Обрушиваю": [[CARD, "Громовой молот"]],
        "Лея: быстрые": [[CARD, "Быстрые выстрелы"]],
    },
    "technos": {
        "Рей: Натиск": [[CARD, "Натиск на Мародёра-одиночку, атака ×2"]],
        "Кира: Кира вскидывает": [[CARD, "Огненная стрела", "Дрон"]],
        "Рей: Добиваю": [[CARD, "Атака на Мародёра-одиночку, бег к Дрону"]],
        "Кира: Исцеляю": [[CARD, WHOLE, "«Исцеление», «Огненная стрела» на Дрона"]],
    },
}


@pytest.mark.parametrize("sample", PRESSES)
def test_a_sample_can_be_played_by_buttons(sample):
    script, left = [], dict(PRESSES[sample])
    for line in (locales.ROOT / "ru" / "samples" / f"{sample}.play").read_text("utf-8").splitlines():
        if start := next((start for start in left if line.startswith(start)), None):
            turns = left.pop(start)
            assert all(len(presses) <= 3 for presses in turns)
            script += [f"~ press {line.partition(':')[0]}: {label}" for turn in turns for label in turn]
        elif line.startswith(" "):
            script += [line] if script[-1].startswith(("Мастер: /pack", " ")) else []
        else:
            assert not line or line.startswith(("#", "~", "Мастер")) or ": /join" in line
            script.append(line)
    assert not left
    Chat("\n".join(script)).finish()

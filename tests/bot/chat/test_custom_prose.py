"""Prose under a pack whose actions the common words fit only loosely."""

import pytest

from tests.bot.chat.test_custom_table import orders, table, upload
from tests.engine.rulesets.custom.dungeon import DUNGEONS
from tests.support.chat import Chat

FIREBALL = '[действия."огненный шар"]\nцена = "мана 1"\nурон = "2к6"\n'
SPELL = '[действия.чары]\nкак = "заклинание"\nслова = ["швырять огонь"]\nурон = "к6"\n'
FROST = '[действия."ледяная стрела"]\nкак = "заклинание"\nурон = "к6"\n'
SHOT = '[действия.выстрел]\nурон = "к6"\n'
RELOAD = '[действия.перезарядка]\nслова = ["перезаряжать"]\nдаёт = "мана 1"\n'


def options(chat):
    return [[order["action"] for order in option] for option in chat.state["characters"]["Маша"]["options"]]


def lull():
    chat = Chat("Мастер: /newgame своя")
    upload(chat, DUNGEONS)
    chat("Маша: /join Маша\nАртём: /join Артём\nМастер: /set Артём хп=3")
    return chat


def mana_and_hp(chat):
    sheets = chat.state["characters"]
    return sheets["Маша"]["stats"]["мана"], sheets["Артём"]["hp"]


@pytest.mark.parametrize(
    ("pack", "post", "action"),
    [
        (SHOT, "Стреляю в гоблина из лука.", "выстрел"),
        (SHOT + FIREBALL, "Швыряю в гоблина огненный шар.", "огненный шар"),
        (SHOT, "/do лечу Артёма", "молитва"),
        (FIREBALL, "Рублю гоблина.", "удар"),
        (SHOT, "Колдую в гоблина.", "удар"),
        (SPELL, "Маша отступила на шаг. С её посоха в гоблина ударила молния.", "чары"),
        (SPELL + SHOT, "Маша шепчет заклинание и швыряет в гоблина сгусток пламени.", "чары"),
        (SPELL + FROST, "Кастую ледяную стрелу в гоблина.", "ледяная стрела"),
        (SHOT + RELOAD, "Перезаряжаю револьвер.", "перезарядка"),
        (SHOT, "Костёр догорал. Маша положила ладонь Артёму на лоб и тихо помолилась.", "молитва"),
    ],
)
def test_words_that_fit_one_action_are_recorded(pack, post, action):
    chat = table(DUNGEONS, pack)
    chat(f"Маша: {post}")
    assert [name for name, _ in orders(chat)] == [action]


@pytest.mark.parametrize(
    ("pack", "post", "actions"),
    [
        (FIREBALL, "Бью гоблина молнией.", ["огненный шар", "удар"]),
        (SPELL + FROST, "Колдую в гоблина.", ["чары", "ледяная стрела"]),
        (SHOT, "Лечу Артёма.", ["молитва"]),
    ],
)
def test_words_that_only_may_mean_an_action_are_asked_about(pack, post, actions):
    chat = table(DUNGEONS, pack)
    chat(f"Маша: {post}")
    assert (orders(chat), options(chat)[: len(actions)]) == ([], [[action] for action in actions])


def test_the_pack_s_own_verb_is_not_passed_over_for_a_common_word():
    chat = table(DUNGEONS, SHOT + RELOAD)
    chat("Маша: Пуля выбила щепу. Маша, не тратя времени на выстрел, принялась перезаряжать револьвер.")
    assert ["перезарядка"] in [*options(chat), [name for name, _ in orders(chat)]]


@pytest.mark.parametrize("post", ["Маша опускается на колени и молится за Артёма.", "Помолюсь за Артёма."])
def test_between_fights_the_pack_s_own_words_act_at_once(post):
    chat = lull()
    chat(f"~ dice Маша: 3\nМаша: {post}")
    assert mana_and_hp(chat) == (2, 7)


def test_between_fights_a_guess_waits_for_its_button():
    chat = lull()
    chat("Маша: Лечу Артёма.")
    assert mana_and_hp(chat) == (3, 3)
    chat("~ dice Маша: 3\n~ press Маша: Молитва")
    assert mana_and_hp(chat) == (2, 7)


@pytest.mark.parametrize("post", ["Молюсь.", "Вчера я молилась за Артёма.", "Надо бы помолиться за Артёма."])
def test_between_fights_a_prayer_told_for_colour_costs_nothing(post):
    chat = lull()
    chat(f"Маша: {post}")
    assert mana_and_hp(chat) == (3, 3)

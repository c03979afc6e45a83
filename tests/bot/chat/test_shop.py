"""Текносы: the bag is the sheet's gear and purse, and a house rule opens the shop."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def camp():
    return Chat("""
        Мастер: /newgame technos
        Маша: /join Рей кредиты=500 снаряжение=Меч
        Артём: /join Кира кроны=300
    """)


@pytest.fixture
def shop(camp):
    camp("Мастер: /rules магазин=да")
    return camp


def gear(chat, name):
    return [item.name for item in chat.game.characters[name].items]


def sheet(chat, name):
    return chat.state["characters"][name]


def test_the_bag_is_the_gear_and_the_purse(camp):
    camp("Мастер: /bag Рей +Щит, +10 крон, +15 кроны, +верёвка\nМастер: /item Рей Кинжал")
    assert (gear(camp, "Рей"), sheet(camp, "Рей")["crowns"]) == (["Меч", "Щит", "Кинжал"], 25)
    assert camp.game.characters["Рей"].bag == {"верёвка": 1}
    assert sheet(camp, "Рей")["bag"] == {
        "Меч": 1,
        "Щит": 1,
        "Кинжал": 1,
        "credits": 500,
        "crowns": 25,
        "верёвка": 1,
    }


def test_gear_keeps_its_figures_through_the_store(camp):
    camp("""
        Мастер: /item Рей Меч урон=9
        Маша: /give отряду меч, 100 кредитов
        Артём: /give мне меч, 40 кредитов из отряда
    """)
    assert [(item.name, item.damage) for item in camp.game.characters["Кира"].items] == [("Меч", 9)]
    assert (gear(camp, "Рей"), sheet(camp, "Рей")["credits"], sheet(camp, "Кира")["credits"]) == ([], 400, 40)
    assert camp.state["bag"] == {"credits": 60}


@pytest.mark.parametrize(
    "typed", ["+Латы", "+мечи", "+100 кредитов", "+крону", "отряд +аура", "+руну пламени"]
)
def test_a_player_cannot_add_money_or_a_library_entry(camp, typed):
    before = camp.game
    assert "дают мастер, добыча или магазин" in camp(f"Маша: /bag {typed}")
    assert camp.game == before


def test_an_enemy_s_gear_and_money_are_loot(camp):
    camp("""
        Мастер: /enemy Страж снаряжение=Молот кредиты=45 добыча=2 кинжала, 10 крон
        Мастер: /fight
        Мастер: /set Страж хп=0
        ~ press Артём: Забрать всё
    """)
    assert sorted(gear(camp, "Кира")) == ["Кинжал", "Кинжал 2", "Молот"]
    assert (sheet(camp, "Кира")["credits"], sheet(camp, "Кира")["crowns"]) == (45, 310)


@pytest.mark.parametrize("typed", ["/buy Щит", "/sell Меч", "/learn сила", "/exchange 1000 крон в ауру"])
def test_the_shop_is_the_gm_s_by_default(camp, typed):
    before = camp.game
    assert "только мастер" in camp(f"Маша: {typed}")
    assert camp.game == before


def test_a_player_buys_sells_and_learns_at_list_prices(shop):
    shop("Мастер: /xp Рей 450\nМаша: /купить 2 кинжала\nМаша: /sell Меч\nМаша: /learn силу")
    rey = sheet(shop, "Рей")
    assert gear(shop, "Рей") == ["Кинжал", "Кинжал 2"]
    assert (rey["credits"], rey["strength"], rey["xp"]) == (500 - 80 + 60, 6, 250)


def test_the_shop_works_by_buttons_alone(shop):
    shop("~ press Маша: Магазин\n~ press Маша: Купить\n~ press Маша: Щит\n~ press Маша: Магазин")
    shop("~ press Маша: Продать\n~ press Маша: Меч")
    assert (gear(shop, "Рей"), sheet(shop, "Рей")["credits"]) == (["Щит"], 500 - 100 + 60)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("/buy Латы цена=1", "по каталогу"),
        ("/sell Меч цена=900", "по каталогу"),
        ("/buy Кира Меч", "не ваш"),
        ("/buy Меч x5", "120"),
        ("/buy Меч x-1", "от 1 до"),
        ("/learn сила", "200 опыта"),
    ],
)
def test_a_deal_that_is_not_on_changes_nothing(shop, typed, cause):
    before = shop.game
    assert cause in shop(f"Маша: {typed}").split("Бот")[1]
    assert shop.game == before


def test_the_shop_closes_for_a_fight(shop):
    shop("Мастер: /enemy Страж\nМастер: /fight")
    assert "после боя" in shop("Маша: /buy Щит")
    assert "сейчас в деле" in shop("Маша: /give Кире меч")
    assert gear(shop, "Рей") == ["Меч"]


def test_a_secret_entry_is_not_for_sale(shop):
    shop("~ private Мастер: /enemy Страж\n~ private Мастер: /item Страж Бластер тип=дальнее урон=9 цена=10")
    shop("Маша: /buy Бластер")
    assert gear(shop, "Рей") == ["Меч"]


def test_loose_things_are_sold_and_a_loose_rune_is_used_up_when_set(shop):
    shop("""
        Мастер: /bag Кира +Лук, +2 руны пламени, +кубок
        Мастер: /rune Кира Лук Руна пламени
        Артём: /sell Руна пламени
        Мастер: /sell Кира кубок цена=7
    """)
    assert sheet(shop, "Кира")["bag"] == {"Лук": 1, "crowns": 300 + 125 + 7}


def test_undoing_the_gm_s_gift_keeps_a_later_purchase(shop):
    shop("Мастер: /bag Рей +100 кредитов, +Щит\nМаша: /buy Кинжал\nМастер: /undo")
    assert (gear(shop, "Рей"), sheet(shop, "Рей")["credits"]) == (["Меч", "Кинжал"], 460)


def test_a_ready_made_hero_s_bag_is_gear_and_money_too(camp):
    camp("""
        Мастер: /pack [герои.Тим]
          сумка = "2 кинжала, 15 крон, 3 бинта"
        Оля: /join Тим
    """)
    assert gear(camp, "Тим") == ["Кинжал", "Кинжал 2"]
    assert (sheet(camp, "Тим")["crowns"], camp.game.characters["Тим"].bag) == (15, {"бинт": 3})

"""Who is meant without a name, and what «то же самое» repeats."""

import pytest

from tests.bot.reading.scenes import heard, likeliest, scene

SECOND_ROUND = """
    Мастер: /newgame doomsday
    Олег: /join Родерик хп=7 кубы=3
    Катя: /join Лиара хп=5 кубы=3 роль=капитан
    Мастер: /enemy Орк-вожак хп=9 кубы=1
    Мастер: /enemy Некромант хп=6 кубы=1
    Мастер: /enemy Варг хп=4 кубы=1
    Мастер: /fight
    ~ dice Родерик: 5 1 1
    Олег: бью некроманта
    ~ dice Лиара: 5 5 5
    Катя: бью варга
    ~ dice Орк-вожак: 5
    ~ dice Некромант: 5
    ~ dice Варг: 1
    Мастер: /order Орк-вожак: атакует Родерик
    Мастер: /order Некромант: атакует Лиара
    Мастер: /order Варг: атакует Лиара
    Мастер: Некромант, тощий старик в балахоне, смеётся. ⭐
"""


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("то же самое", "attack Некромант"),
        ("то же самое, что в прошлом ходу", "attack Некромант"),
        ("ещё раз", "attack Некромант"),
        ("то же самое, но по варгу", "attack Варг"),
        ("бью того, кто меня ранил", "attack Орк-вожак"),
        ("бью того, кто ранил Лиару", "attack Некромант"),
        ("бью самого раненого", "attack Варг"),
        ("бью главаря", "attack Орк-вожак"),
        ("бью зверюгу", "attack Варг"),
        ("бью старика", "attack Некромант"),
        ("бью тощего", "attack Некромант"),
        ("бью того, что в балахоне", "attack Некромант"),
        ("бью того, у кого посох", "attack Некромант"),
        ("бью мохнатого", "attack Варг"),
        ("бью волчару", "attack Варг"),
        ("бью того, кто покрупнее", "attack Орк-вожак"),
        ("бью того, кого уже ранил", "attack Некромант"),
        ("бью варга из арбалета", "attack Варг"),
        ("Никто не смеет трогать Лиару! Бью её обидчика.", "attack Некромант"),
        ("лечу обожжённую", "heal Лиара"),
        ("прикрываю эльфийку", "defend Лиара"),
        ("прикрываю капитана", "defend Лиара"),
        ("Разорвав на ней рукав, я наложил жгут.", "heal Лиара"),
        ("Я поднял щит над её головой.", "defend Лиара"),
    ],
)
def test_the_table_tells_who_is_meant(text, orders):
    assert heard(text, scene(SECOND_ROUND, "Родерик")) == orders


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("бью собаку", "Кибергончая"),
        ("бью жреца", "Техножрец"),
        ("бью того, что на вышке", "Лев"),
        ("бью льыа", "Лев"),
    ],
)
def test_a_part_of_a_name_a_place_or_a_slip_tells_who_is_meant(text, target):
    yard = """
        Мастер: /newgame doomsday
        Рей: /join Рей
        Мастер: /enemy Кибергончая
        Мастер: /enemy Техножрец
        Мастер: /enemy Лев
        Мастер: /fight
        Мастер: Вы входите во двор. На вышке дремлет лев.
    """
    read = likeliest if "льыа" in text else heard  # so short a name with a slip may be asked about
    assert read(text, scene(yard, "Рей")) == f"attack {target}"


def test_the_nearest_is_told_by_the_map():
    field = """
        Мастер: /newgame technos
        Рей: /join Рей снаряжение=Меч гекс=D6
        Мастер: /enemy Дрон гекс=H5
        Мастер: /enemy Орк гекс=E6
        Мастер: /fight
    """
    assert heard("бью ближайшего", scene(field, "Рей"), system="technos") == "attack Орк"


def test_a_harmful_spell_at_the_most_wounded_goes_to_a_foe():
    field = """
        Мастер: /newgame technos
        Рей: /join Рей мощь=8 энергия=8 заклинания=Огненная стрела гекс=D6
        Аня: /join Кира гекс=C6
        Мастер: /enemy Дрон гекс=F6
        Мастер: /enemy Орк гекс=E6
        Мастер: /fight
        Мастер: /set Кира хп=1
        Мастер: /set Орк хп=5
    """
    told = heard("огненная стрела в самого раненого", scene(field, "Рей"), system="technos")
    assert told.startswith("cast Орк")

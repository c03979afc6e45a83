import random

import pytest

from bot.incoming import Span
from bot.reading.places.rewriting import rewritten
from engine import views
from tests.support.chat import Chat

SYSTEMS = ["technos", "styles"]


def ambush(system, more=""):
    return Chat(f"""
        Мастер: /newgame {system}
        Дима: /join Зик клетка=C6 {"снаряжение=Винтовка" if system == "technos" else "стиль=дальний"}
        Оля: /join Маша клетка=B9 {"снаряжение=Меч" if system == "technos" else ""}
        Мастер: /terrain стена E5 имя=колонна
        Мастер: /terrain стена E11 имя=Колонна
        Мастер: /terrain укрытие D8 имя=старая телега
        Мастер: /terrain F1 имя=дверь
        Мастер: /terrain укрытие J2 вода A12-C12
        Мастер: /enemy Орк хп=90 клетка=H6
        Мастер: /enemy Шаман хп=90 клетка=K4
        Мастер: /fight
        {more}
    """)


@pytest.fixture(scope="module", params=SYSTEMS)
def table(request):
    return ambush(request.param)


def orders(chat, name="Зик"):
    return chat.state["characters"][name]["orders"]


def declared(chat, post):
    chat(f"Дима: /do пас\nДима: {post}")
    return orders(chat)


def goal(orders):
    return [order["cell"] for order in orders if order.get("cell")][-1]


@pytest.mark.parametrize(
    ("post", "cell"),
    [
        ("Отхожу за колонну.", "D5"),
        ("Зик, пригнувшись, метнулся к ближайшей колонне, на ходу передёргивая затвор.", "D5"),
        ("БЕГУ ЗА КАЛОННУ", "D5"),
        ("/do за колонну", "D5"),
        ("Крадусь вдоль стены к двери.", "F1"),
        ("Дверь! Вот наш шанс. Я со всех ног несусь к двери.", "F1"),
        ("Бегу в укрытие.", "D8"),
        ("Занимаю ближайшее укрытие.", "D8"),
        ("Забираюсь на телегу.", "D8"),
        ("Иду на три клетки вверх.", "C3"),
        ("Иду вверх на 2", "C4"),
        ("на две клетки вниз", "C8"),
        ("Перемещаюсь на пару гексов южнее", "C8"),
        ("Смещаюсь на две клетки вверх и на одну вправо.", "D4"),
        ("Медленно, не сводя с орка глаз, пячусь на две клетки назад.", "A6"),
        ("Иду на 30 клеток влево", "A6"),
        ("Делаю шаг влево", "B6"),
        ("Иду к орку на две клетки.", "E6"),
        ("I run 3 cells north", "C3"),
    ],
)
def test_a_told_place_is_a_cell(table, post, cell):
    assert goal(declared(table, post)) == cell


@pytest.mark.parametrize(
    "post",
    [
        "— Все в укрытие! — ору я и стреляю в орка.",
        "Не побегу я к двери. Стреляю в орка.",
        "Стреляю из-за колонны в орка.",
        "Шаман прячется за колонной, а я стреляю в орка.",
        "Маша, беги за колонну! Стреляю в орка.",
        "Стоя у колонны, стреляю в орка.",
    ],
)
def test_a_place_that_is_only_mentioned_moves_nobody(table, post):
    assert [(order["target"], order.get("cell")) for order in declared(table, post)] == [("Орк", None)]


def test_behind_a_wall_is_out_of_sight_unless_one_means_to_shoot(table):
    game = table.game
    assert not game.sees("K4", goal(declared(table, "Прячусь за колонной.")))
    assert game.sees("K4", goal(declared(table, "Прячусь за колонной и стреляю в шамана.")))


def test_the_far_one_of_two_things_can_be_meant(table):
    assert table.game.grid.distance(goal(declared(table, "Бегу к дальней колонне.")), "E11") == 1


def test_the_flank_and_the_back_are_outside_the_front(table):
    grid, facing = table.game.grid, table.game.characters["Орк"].facing
    flank = goal(declared(table, "Обхожу орка с фланга."))
    assert flank in grid.neighbours("H6") and flank not in grid.front("H6", facing)
    assert goal(declared(table, "Захожу орку за спину.")) == grid.step(
        "H6", grid.turned(facing, len(grid.steps) // 2)
    )


def test_away_is_from_the_one_who_is_named(table):
    grid = table.game.grid
    assert (
        grid.distance(goal(declared(table, "Отхожу от Маши на три клетки.")), "B9")
        == grid.distance("C6", "B9") + 3
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_gm_tells_places_in_the_star_post_and_in_orders(system):
    chat = ambush(system, "Мастер: /order Орк: за колонну")
    assert goal(orders(chat, "Орк")) == "F4"
    chat("Дима: /do пас\nОля: /do пас\nМастер: Шаман, визжа, бежит к двери. Зик прячется за телегой. ⭐")
    assert {name: sheet["cell"] for name, sheet in chat.state["characters"].items()} == {
        "Зик": "C6",
        "Маша": "B9",
        "Орк": "F4",
        "Шаман": "F1",
    }


def test_on_hexes_hiding_takes_the_cover_too_if_an_action_is_left():
    chat = ambush("technos")
    assert [order["action"] for order in declared(chat, "Укрываюсь и стреляю в шамана.")] == [
        "move",
        "cover",
        "shoot",
    ]
    chat("Дима: Ныряю в укрытие и дважды стреляю в шамана.\n~ saw защиты укрытие пока не даст")
    assert [order["action"] for order in orders(chat)] == ["move", "shoot"]


@pytest.mark.parametrize(
    "post", ["Подбегаю к шаману и бью.", "Подбегаю и бью шамана.", "Догоняю шамана и рублю его."]
)
def test_a_run_up_takes_the_moves_that_it_needs(post):
    chat = ambush("technos", f"Оля: {post}")
    assert [(order["target"], order["count"]) for order in orders(chat, "Маша")] == [
        ("Шаман", 2),
        ("Шаман", 1),
    ]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("verb", ["Иду", "Подбегаю"])
def test_a_refusal_does_not_advise_the_move_that_was_written(system, verb):
    chat = ambush(system, "Мастер: /field 26\n        Мастер: /place Орк Z26")
    answer = chat(f"Оля: {verb} к орку и бью.").partition("Бот")[2]
    assert "одно движение" in answer and "иду" not in answer.lower() and not orders(chat, "Маша")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_place_too_far_is_gone_towards_and_an_impossible_one_is_explained(system):
    chat = ambush(system, "Мастер: /field 26\n        Мастер: /terrain Z26 имя=ворота")
    chat("Дима: Иду к воротам.\n~ saw до Z26 не добраться")
    chat("Мастер: /place Зик A1\nДима: Иду на две клетки вверх.\n~ saw край поля")
    chat("Мастер: /terrain чисто\nДима: Бегу в укрытие.\n~ saw Укрытий на поле нет")


@pytest.mark.parametrize("system", SYSTEMS)
def test_footwork_in_a_melee_is_colour(system):
    chat = ambush(system, "Мастер: /place Маша G6\n        Оля: Делаю шаг вправо и рублю орка.")
    assert [(order["target"], order.get("cell")) for order in orders(chat, "Маша")] == [("Орк", None)]


def test_formatting_keeps_to_its_words(table):
    text = "Ныряю за старую телегу. Стреляю в орка."
    scene = views.scene(table.game, table.game.characters["Зик"])
    told = rewritten(text, [Span("strike", text.index("Стреляю"), len(text))], scene, "ru")
    assert [told.text[span.start : span.end] for span in told.spans] == ["Стреляю в орка."]


def test_no_jumble_of_place_words_fails_or_shows_a_stand_in(table):
    words = """бегу иду отхожу прячусь обхожу подбегаю шаг бью стреляю бросаю прыгаю и , к за от на в с
        через орка Маши его колонну двери укрытие воду 0 2 три клетки вверх назад вперёд
        северо-восток слева фланга спину дальней"""
    chance = random.Random(17)
    for _ in range(60):
        post = " ".join(chance.choices(words.split(), k=chance.randint(2, 7)))
        answer = table(f"Дима: {chance.choice(['', '/do '])}{post}")
        assert "Z9" not in answer and "relation" not in answer, post


def test_a_name_is_for_one_thing_and_goes_with_its_terrain():
    chat = Chat("Мастер: /newgame стили\nМастер: /terrain стена D5-D6 имя=колонна\nМастер: /terrain чисто D6")
    for line in (
        "стена A1 яма A2 имя=ров",
        "стена имя=ров A1",
        "стена A1 цвет=серый",
        "стена A1 имя=",
        "имя=ров",
    ):
        chat(f"Мастер: /terrain {line}")
        assert (chat.state["scenery"], chat.state["field"]["terrain"]) == ({"D5": "колонна"}, {"D5": "wall"})
    chat("Мастер: /field 3\n~ expect scenery = {}\nМастер: /undo")
    assert chat.state["scenery"] == {"D5": "колонна"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_retreat_leads_from_the_foe_who_is_named(system):
    ends = {}
    for name, typed in (("Орк", "орка"), ("Шаман", "шамана")):
        chat = ambush(system, "Мастер: /place Зик, Орк, Шаман G6 G3 G9")
        chat(f"Дима: Отхожу от {typed}.\nОля: /do пас\nМастер: /order все: пас\nМастер: /next")
        ends[name] = int(chat.state["characters"]["Зик"]["cell"][1:])
    assert ends["Орк"] > ends["Шаман"]


def test_in_a_story_a_run_up_keeps_its_blow():
    chat = ambush("styles", "Оля: Яд жжёт шею, но злость сильнее. Подбегаю к орку и рублю его сплеча.")
    assert [order["action"] for order in orders(chat, "Маша")] == ["charge"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_allies_who_go_to_one_thing_get_a_cell_each(system):
    chat = ambush(system, "Мастер: /order все: бегут к двери")
    first, second = (goal(orders(chat, name)) for name in ("Орк", "Шаман"))
    assert first == "F1" and second in chat.game.grid.neighbours("F1")

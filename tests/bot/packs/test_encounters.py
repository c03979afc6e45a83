import pytest

from engine.rulesets import SYSTEMS
from tests.support.chat import Chat

WOLVES = """
[враги.Волк]
хп = 7
[враги.Вожак]
хп = 9
[схватки.Засада]
враги = ["Волк x2", "Вожак"]
"""
GROUND = """поле = "16x10"
местность = ["вода A1-B2, C1", "стена D5 имя=колонна", "F1 имя=дверь"]
места = ["Волк K3, K5", "Вожак на L6", "отряд B5 B6 B7"]
"""


def table(system):
    return Chat(f"Мастер: /newgame {system}\nДима: /join Ян")


def cells(chat):
    return {name: sheet["cell"] for name, sheet in chat.state["characters"].items()}


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_sets_one_out_by_a_button_as_one_step(system, send):
    chat = table(system)
    send(chat, WOLVES)
    before = chat.state
    chat("Мастер: /encounter\n~ press Мастер: Засада")
    health = {name: sheet["hp"] for name, sheet in chat.state["characters"].items() if name != "Ян"}
    assert health == {"Волк 1": 7, "Волк 2": 7, "Вожак": 9}
    chat("Мастер: /undo")
    assert chat.state == before


@pytest.mark.parametrize("system", ["technos", "styles"])
def test_on_a_map_it_brings_its_field_and_places(system, send):
    chat = table(system)
    send(chat, WOLVES + GROUND)
    chat("Мастер: /terrain яма K3")
    before = chat.state
    chat("Мастер: /схватка засаду\nМастер: /undo")
    assert chat.state == before
    chat("Мастер: /encounter ЗАСАДА\n~ press Мастер: Начать бой")
    assert cells(chat) == {"Ян": "B5", "Волк 1": "K3", "Волк 2": "K5", "Вожак": "L6"}
    water = dict.fromkeys(["A1", "A2", "B1", "B2", "C1"], "water")
    assert chat.state["field"] == {"width": 16, "height": 10, "terrain": water | {"D5": "wall"}}
    assert chat.state["scenery"] == {"D5": "колонна", "F1": "дверь"}
    assert "бой уже идёт" in chat("Мастер: /encounter Засада")


def test_its_own_figures_leave_the_library_alone_and_it_can_reinforce(send):
    chat = table("styles")
    send(chat, WOLVES + '[схватки.Подмога]\nвраги = "Волк хп=3 имя=Щенок; Медведь хп=30 резерв=да"')
    library = chat.game.library
    chat("Мастер: /encounter Засада\nМастер: /fight\nМастер: /encounter Подмога")
    sheets = chat.state["characters"]
    assert (sheets["Щенок"]["hp"], sheets["Щенок"]["in_fight"], sheets["Медведь"]["in_fight"]) == (
        3,
        True,
        False,
    )
    assert chat.game.library == library


def test_at_sea_an_enemy_may_be_a_ship(send):
    chat = table("doomsday")
    send(chat, '[корабли.Рейдер]\nхп = 20\n[схватки.Перехват]\nвраги = ["Рейдер"]')
    chat('Мастер: /ship Кент\nМастер: /encounter Перехват\nМастер: /fight\n~ expect range = "long"')
    assert chat.state["characters"]["Рейдер"]["side"] == "enemy"


@pytest.mark.parametrize(
    ("system", "line", "said"),
    [
        ("styles", "поле = 40", "от 3 до 26"),
        ("styles", 'местность = ["лава D5"]', "«лава»"),
        ("styles", 'местность = ["стена P5"]', "Клетки P5 нет"),
        ("styles", 'местность = ["стена D5 цвет=серый"]', "«цвет»"),
        ("styles", 'места = ["Волк A1 A2 A3"]', "клеток больше"),
        ("styles", 'места = ["Волк A1", "Вожак A1"]', "дважды"),
        ("styles", 'места = ["Волг A1"]', "«Волг»"),
        ("styles", 'места = ["Волк"]', "Сначала имя"),
        ("doomsday", 'поле = "10x10"', "нет карты"),
    ],
)
def test_a_fault_is_told_by_its_line_and_key(system, line, said, send):
    chat = table(system)
    answer = send(chat, WOLVES + line)
    assert "строку 8" in answer and f"<code>{line.split()[0]}</code>" in answer and said in answer
    assert "encounter" not in chat.game.library


@pytest.mark.parametrize("enemy", ["Волг", "Волк x0", "Волк x99", "Волк хп=много", "x2"])
def test_a_bad_enemy_is_blamed_on_the_line_of_enemies(enemy, chat, send):
    assert "строку 7" in send(chat, WOLVES.replace("Волк x2", enemy))


def test_an_enemy_that_an_encounter_needs_is_not_deleted(chat, send):
    send(chat, WOLVES)
    assert "ссылается «Засада»" in chat("Мастер: /library -Волк")


def test_a_secret_one_names_nobody_to_the_group_before_the_fight(send):
    chat = table("technos")
    send(chat, WOLVES + GROUND + 'описание = "Волки в кустах"', private=True)
    heard = []
    for command in ("encounter", "encounter Зас", "library", "encounter Засада", "encounter Засада", "map"):
        chat(f"Мастер: /{command}")
        heard += [
            f"{message.text} {message.keyboard} {message.picture}"
            for message in chat.sent
            if message.chat < 0
        ]
    assert not any(word in " ".join(heard) for word in ("Волк", "Вожак", "K3"))
    assert "Засада" not in "".join(heard[:3]).replace("схватки.Засада", "")
    chat("Мастер: /encounter сохранить Копия\nМастер: /encounter\n~ unseen Копия\nМастер: /fight")
    assert cells(chat)["Вожак"] == "L6" and chat.state["characters"]["Вожак"]["hidden"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_saved_set_up_comes_back_through_a_pack_at_another_table(system, send):
    chat = table(system)
    chat("""
        Мастер: /enemy Волк x3 хп=7
        Мастер: /set Волк 2 имя=Хромой хп=4 описание="Хромает; хп=мало"
        Мастер: /enemy Медведь хп=30 резерв=да
    """)
    if "field" in chat.state:
        chat("""
            Мастер: /field 9x8
            Мастер: /terrain стена C2-D4, F1 имя=старая башня
            Мастер: /place Ян, Хромой, Волк 1, Волк 3 A1 H2 H3 H4
        """)
    chat("Мастер: /encounter сохранить Логово\nМастер: /pack")
    other = table(system)
    send(other, chat.sent[-1].document.content)
    other("Мастер: /encounter Логово")

    def set_up(state):
        sheets = sorted(state["characters"].items(), key=lambda item: item[0].rstrip(" 123"))
        return [sheet for _, sheet in sheets], state.get("field"), state.get("scenery")

    assert set_up(other.state) == set_up(chat.state)


def test_only_a_gm_may_and_an_empty_table_saves_nothing():
    chat = table("styles")
    assert "Сохранять нечего" in chat("Мастер: /encounter +Пусто")
    chat("Мастер: /enemy Волк\nДима: /encounter сохранить Моя")
    assert "encounter" not in chat.game.library

"""Posts as players write them, through the bot."""

import pytest

from tests.support.chat import Chat

TABLE = """
    Мастер: /newgame styles
    Ян: /join Ян клетка=E5
    Лея: /join Лея стиль=дальний клетка=B2
    Ася: /join Ася стиль=бей и беги клетка=G5
    Мастер: /enemy Тварь клетка=F5
    Мастер: /enemy Культист клетка=E6
    Мастер: /манёвр Вихрь клинков урон=М + л/2 сложность=10
    Мастер: /fight
"""


def declared(post, table=TABLE):
    chat = Chat(table)
    chat(post)
    fighter = chat.state["characters"][post.split(":")[0]]
    keys = ("action", "target", "cell", "using")
    orders = [" ".join(order[key] for key in keys if order.get(key)) for order in fighter["orders"]]
    return "?" if fighter["asked"] else ", ".join(orders)


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Ян: бью тварь", "single_strike Тварь"),
        ("Ася: бью тварь", "careful_strike Тварь"),
        ("Лея: бью тварь", "single_shot Тварь"),
        ("Ян: бью", "?"),
        ("Ася: атакую", "careful_strike Тварь"),
        ("Ян: Ян стискивает зубы и наносит твари убийственный удар.", "killing_strike Тварь"),
        ("Ян: Бью культиста убийственным ударом", "killing_strike Культист"),
        ("Ян: рублю тварь изо всех сил", "killing_strike Тварь"),
        ("Ян: одиночный удар по твари, затем парирую", "single_strike Тварь"),
        ("Ян: широкий удар", "wide_strike Тварь, wide_strike Культист"),
        ("Ян: широкий удар по F6, E6, F5", "wide_strike Культист, wide_strike Тварь"),
        ("Ян: /do F5", "single_strike Тварь"),
        ("Ян: 2 в тварь", "single_strike Тварь"),
        ("Ян: бью всех", "wide_strike Тварь, wide_strike Культист"),
        ("Ян: множественные удары по твари и культисту", "flurry Тварь, flurry Культист"),
        ("Ася: осторожно бью тварь", "careful_strike Тварь"),
        ("Ася: ударить и отпрыгнуть", "strike_and_leap Тварь"),
        ("Ася: бью тварь и отпрыгиваю", "strike_and_leap Тварь"),
        ("Ася: Колю тварь, а потом отскакиваю назад.", "strike_and_leap Тварь"),
        ("Ася: бью тварь трижды", "flurry Тварь"),
        ("Лея: одиночный выстрел в тварь", "single_shot Тварь"),
        ("Лея: Выпускаю стрелу в культиста.", "single_shot Культист"),
        ("Лея: быстрые выстрелы по твари", "quick_shots Тварь"),
        ("Лея: мощный выстрел в тварь", "power_shot Тварь"),
        ("Лея: далекий выстрел по твари", "far_shot Тварь"),
        ("Лея: стрельба на ходу по твари", "moving_shot Тварь"),
        ("Лея: стреляю в тварь и отхожу на А1", "moving_shot Тварь A1"),
        ("Лея: стреляю на ходу в тварь, иду на C1", "moving_shot Тварь C1"),
        ("Ян: уклоняюсь", "dodge"),
        ("Ян: уклоняться", "dodge"),
        ("Ян: парирую удар твари", "parry"),
        ("Ян: блокирую", "block"),
        ("Ян: Закрываюсь щитом от твари.", "block"),
        ("Ян: защищаюсь", "dodge"),
        ("Лея: иду на с4", "walk C4"),
        ("Лея: на C4", "walk C4"),
        ("Лея: ходьба на C4", "walk C4"),
        ("Лея: подхожу к Яну", "walk Ян"),
        ("Лея: бегу на В9", "run B9"),
        ("Лея: отступаю", "walk"),
        ("Ян: отступаю", "flee"),
        ("Ян: сбежать", "flee"),
        ("Ян: убегаю от твари на A5", "flee A5"),
        ("Лея: рывок к твари", "charge Тварь"),
        ("Лея: делаю рывок и бью культиста", "charge Культист"),
        ("Ася: подбегаю к культисту и бью его", "charge Культист"),
        ("Ян: подхожу к твари и бью её", "single_strike Тварь"),
        ("Ян: слабый удар по твари", "weak_strike Тварь"),
        ("Ян: наношу твари слабый удар", "weak_strike Тварь"),
        ("Ян: наношу широкий удар", "wide_strike Тварь, wide_strike Культист"),
        ("Ася: наношу твари три удара", "flurry Тварь"),
        ("Ася: делаю осторожный выпад", "careful_strike Тварь"),
        ("Лея: выпускаю три стрелы в тварь", "quick_shots Тварь"),
        ("Ян: ставлю слабый блок", "weak_block"),
        ("Ян: слабый блок", "weak_block"),
        ("Ян: пропускаю ход", "pass"),
        ("Ян: вихрь клинков по твари", "own_attack Тварь Вихрь клинков"),
        ("Ян: бью культиста вихрем", "own_attack Культист Вихрь клинков"),
        ("Ян: Меня бьёт озноб. Ну и тварь.", ""),
        ("Ян: ребята, я завтра отвечу, иду спать", ""),
    ],
)
def test_a_russian_post_gives_its_manoeuvre(post, orders):
    assert declared(post) == orders


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("I attack the beast", "single_strike Beast"),
        ("killing blow at the beast", "killing_strike Beast"),
        ("strike and leap", "strike_and_leap Beast"),
        ("I shoot the beast and move to C4", "moving_shot Beast C4"),
        ("I raise my shield", "block"),
        ("I run away", "flee"),
    ],
)
def test_an_english_post_gives_its_manoeuvre(post, orders):
    table = """
        GM: /newgame styles
        GM: /rules language=en
        Ian: /join Ian cell=E5
        GM: /enemy Beast cell=F5
        GM: /fight
    """
    assert declared(f"Ian: {post}", table) == orders


def test_one_manoeuvre_at_several_targets_is_named_once():
    assert "широкий удар по Твари, по Культисту" in Chat(TABLE)("Ян: широкий удар")


def test_s7_a_formula_is_typed_and_shown_in_the_tables_words():
    chat = Chat(TABLE)
    assert "урон л×1.5 + к4 или Мощь" in chat("Мастер: /manoeuvre Выпад урон=Л х 1,5+д4 или мощь")
    assert chat.game.own_manoeuvres()[-1].damage == "a×1.5 + d4 or might"


@pytest.mark.parametrize(
    ("post", "orders"),
    [
        ("Ян: Подставляю левую руку под удар.", "weak_block limb"),
        ("Ян: Щит расколот, и я принимаю удар на предплечье.", "weak_block limb"),
        ("Ян: блокирую рукой", "weak_block limb"),
        ("Ян: слабый блок, подставляю руку", "weak_block limb"),
        ("Ян: /do слабый блок конечностью", "weak_block limb"),
        ("Ян: слабый блок", "weak_block"),
        ("Ян: Левой рукой поднимаю щит и блокирую.", "block"),
        ("Ян: Блокирую щитом, стиснув его обеими руками.", "block"),
        ("Ян: Подставляю руку под дождь.", ""),
        ("Ян: подставляю руку", "weak_block limb"),
        ("Ян: Пытаюсь вырваться из схватки и бегу к Лее.", "flee Лея"),
        ("Ян: убегаю от твари", "flee L12"),
        ("Ян: Прикрываю глаза рукой от солнца.", ""),
        ("Ян: Особое действие: опрокидываю жаровню", "deed"),
        ("Ян: /do опрокидываю жаровню", "deed"),
        ("Ян: Пинком опрокидываю жаровню, чтобы угли рассыпались по полу.", "deed"),
        ("Ян: Хватаю тварь за горло и бью её.", "single_strike Тварь"),
        ("Ян: /do бью тварь, громко крича", "single_strike Тварь"),
        ("Ян: /do перехватываю меч поудобнее и бью тварь", "single_strike Тварь"),
    ],
)
def test_limbs_and_deeds(post, orders):
    assert declared(post) == orders


def test_a_weapon_that_changes_hands_takes_its_manoeuvre_along():
    Chat("""
        Мастер: /newgame styles
        Ян: /join Ян клетка=E5 оружие=копье
        Лея: /join Лея клетка=E6
        Мастер: /enemy Тварь клетка=G5
        Ян: /give Лея копьё
        Ян: /bag +Арбалет
        Мастер: /bag Ян +арбалет
        Мастер: /fight
        ~ press Лея: Мой ход
        ~ unseen выстрел
        ~ press Лея: Пронзание
        ~ expect characters.Лея.orders.0.using = "Пронзание"
        Ян: Стреляю навылет в тварь.
        ~ expect characters.Ян.orders.0.using = "Навылет"
        ~ expect characters.Ян.weapons = ["Арбалет"]
        Мастер: /weapon Тварь Копьё
        Мастер: /order Тварь: пронзание по Яну
        ~ expect characters.Тварь.orders.0.using = "Пронзание"
        Мастер: /undo
        Мастер: /undo
        ~ expect characters.Тварь.weapons = []
    """).finish()

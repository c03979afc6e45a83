"""What a star shows before it closes a doubtful round, and the GM's word on enemies."""

import pytest

from bot.chat.reviews import REVIEW
from bot.incoming import THE_GROUP, Person
from engine import events
from engine.commands.fighting import CloseRound
from engine.orders import LEAVE_FIGHT, PASS, SURRENDER, Order
from engine.rulesets import SYSTEMS
from engine.views.review import review
from tests.support.chat import Chat
from tests.support.table import Table

MUSING = "Маша долго смотрела на закат, вспоминая отца, и ветер трепал её волосы."


def shown(chat):
    return [message for message in chat.sent if message.slot == REVIEW]


def test_a_star_over_an_unread_post_shows_it_and_closes_in_one_press(fight):
    fight(f"Артём: бью гоблина\nМаша: {MUSING}\nМастер: Гоблин бросается на Артёма. ⭐\n~ expect round = 1")
    assert MUSING[:30] in shown(fight)[0].text
    fight("Мастер: ⭐\n~ expect round = 1\n~ press Мастер: Да, закрыть")
    fight("~ expect round = 2\n~ expect characters.Артём.hp = 4")


def test_the_review_follows_the_table_and_changes_an_enemy_s_move(fight):
    fight(f"Артём: /do пас\nМаша: {MUSING}\nМастер: Гоблин бросается на Артёма. ⭐\nМаша: /do пас")
    assert [(edit.action, MUSING[:30] in edit.text) for edit in shown(fight)] == [("edit", False)]
    fight("~ press Мастер: ✏️ Гоблин\n~ press Мастер: Атака на Машу\n~ press Мастер: Да, закрыть")
    fight("~ expect characters.Маша.hp = 4\n~ expect characters.Артём.hp = 5")


def test_an_edit_of_a_reviewed_post_is_read_afresh_and_closes_nothing(fight):
    fight(f"""
        Маша: {MUSING}
        Артём: /do пас
        Мастер: Гоблин бросается на Артёма. ⭐
        Маша: /do пас
        ~ edit Мастер: Гоблин бросается на Машу. ⭐
        ~ expect round = 1
        ~ expect characters.Гоблин.orders.0.target = "Маша"
    """)


@pytest.mark.parametrize(
    "closing", ["Мастер: /next", "~ wait 24h", "Мастер: /rules сверка=никогда\nМастер: ⭐"]
)
def test_next_the_deadline_and_the_house_rule_close_without_it(fight, closing):
    fight(f"Артём: бью гоблина\nМаша: {MUSING}\n{closing}\n~ expect round = 2")


def test_scenery_closes_at_once(fight):
    fight("Артём: бью гоблина\nМастер: Гоблин визжит. ⭐\n~ expect round = 2")


def test_a_gm_who_turns_anonymous_is_told_why_nothing_happened(fight):
    fight.rehearsal.chat.people["аноним"] = Person(THE_GROUP, "Группа")
    for line in ("Гоблин визжит. ⭐", "/next"):
        assert "анонимно" in fight(f"Артём: /do пас\nАноним: {line}\n~ expect round = 1")


def test_reserves_wait_until_they_are_named(fight):
    fight("""
        Мастер: /enemy Волк x2
        ~ press Мастер: резерв
        Мастер: /enemy Чайка резерв=да
        Мастер: /endfight
        Мастер: /enemy Крыса
        Мастер: /fight
        Мастер: /fight Волк 2
    """)
    fighting = {name for name, sheet in fight.state["characters"].items() if sheet["in_fight"]}
    assert fighting == {"Маша", "Артём", "Крыса", "Волк 2"}


def skirmish(system):
    table = Table(system)
    table.join("Маша", hp=500)
    table.enemy("Орк", hp=500)
    table.fight()
    return table


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("action", "status"), [(SURRENDER, "surrendered"), (LEAVE_FIGHT, "retreated")])
def test_the_last_enemy_s_going_wins_the_fight_without_a_blow(system, action, status):
    table = skirmish(system)
    table.declare("Орк", Order(action=action))
    assert table["Орк"].active
    table.close()
    assert {row.name: row.status for row in table.told(events.Standings)[0].rows}["Орк"] == status
    assert (table.told(events.FightEnded)[0].ending, table["Маша"].hp) == ("party", 500)
    assert [roll for roll in table.outcome.rolls if roll.who == "Орк" and roll.purpose != "fatigue"] == []


@pytest.mark.parametrize("hidden", ["no", "yes"])
def test_an_illegal_move_is_reviewed_and_never_swapped_for_another(hidden):
    table = skirmish("doomsday")
    table.enemy("Вожак", hp=5, damage=0)
    table.set("Орк", hidden=hidden, damage=3)
    table.declare("Маша", Order(action="pass"))
    table.play(CloseRound(story={"Орк": [Order(action="attack", target="Орк")]}, post=7))
    move = review(table.game).moves[0]
    assert (move.doubt, move.cause is None) == ("illegal", hidden == "yes")
    table.close()
    assert (table["Маша"].hp, table.told(events.MoveLapsed)[0].actor) == (500, "Орк")


def test_the_review_hides_a_secret_order():
    table = skirmish("doomsday")
    table.rules(review="always")
    table.declare("Орк", Order(action=SURRENDER), private=True)
    table.play(CloseRound())
    assert [(move.source, move.orders) for move in review(table.game).moves] == [("secret", [])]


def test_taking_the_star_out_of_a_reviewed_post_takes_back_its_moves(fight):
    fight(f"Маша: {MUSING}\nМастер: Гоблин сдаётся. ⭐\n~ edit Мастер: Гоблин озирается.")
    assert [message.action for message in shown(fight)] == ["retire"]
    fight("~ expect characters.Гоблин.orders = []\n~ expect round = 1")


def test_a_post_that_has_one_surrender_who_was_ordered_to_strike_is_reviewed(fight):
    fight("Маша: /do пас\nМастер: /order Гоблин: атакует Машу\nМастер: Гоблин сдаётся. ⭐")
    assert [(move.doubt, move.orders[0].action) for move in review(fight.game).moves] == [
        ("overruled", "attack")
    ]
    fight("~ edit Мастер: Гоблин визжит. ⭐")
    assert [move.doubt for move in review(fight.game).moves] == [None]


def test_the_gm_may_have_a_hero_surrender_a_bout(table):
    table("Мастер: /fight Маша против Артём\nМаша: /do пас\nМастер: /order Артём: сдаётся\nМастер: ⭐")
    table("~ saw Побеждает Маша\n~ expect fight = false")


def test_the_review_gives_the_party_s_ship_no_move_of_her_own():
    chat = Chat("""
        Мастер: /newgame
        Мастер: /rules сверка=всегда
        Том: /join Том
        Мастер: /ship Кент
        Мастер: /ship Токива
        Мастер: /fight
        Том: /do залп
        Мастер: ⭐
    """)
    assert [move.actor for move in review(chat.game).moves] == ["Токива"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_declaration_closes_a_round_over_a_doubtful_enemy_move(system):
    table = skirmish(system)
    table.rules(auto_close="yes")
    table.play(CloseRound(story={"Орк": [Order(action=PASS)]}, unclear=["Орк"], post=7))
    table.declare("Маша", Order(action=PASS))
    assert (table.state["round"], review(table.game).moves[0].doubt) == (1, "unclear")


def stunned_orc(system):
    chat = Chat(f"Мастер: /newgame {system}\nМаша: /join Маша\nМастер: /enemy Орк\nМастер: /fight Маша Орк")
    chat("Мастер: /effect Орк оглушение раунды=2 пропуск=да")
    return chat


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("word", ["/order Орк: сдаётся\nМастер: /next", "Орк сдаётся. ⭐\nМастер: /next"])
def test_the_stunned_can_surrender(system, word):
    chat = stunned_orc(system)
    assert "Орк сдаётся." in chat(f"Мастер: {word}\n~ expect fight = false").split("итоги")[1]


@pytest.mark.parametrize("system", ["doomsday", "duel", "technos", "styles"])
def test_a_blow_that_the_post_gives_to_the_stunned_is_reviewed(system):
    chat = stunned_orc(system)
    chat("Мастер: Орк бьёт Машу. ⭐")
    assert [(move.doubt, move.cause.code) for move in review(chat.game).moves] == [("illegal", "loses-turn")]
    chat("Мастер: /effect Орк -оглушение")
    assert [move.doubt for move in review(chat.game).moves] == [None]

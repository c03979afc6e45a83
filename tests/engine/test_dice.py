import hashlib
import hmac
from collections import Counter

from engine.commands.fighting import EndFight, RevealDice
from engine.dice import derive
from engine.orders import Order
from engine.undo import Undo
from tests.support.table import Table, refused


def fight(secret="secret"):
    table = Table("doomsday", secret)
    table.join("Маша", dice=20, hp=99)
    table.enemy("Тролль", hp=99)
    table.fight()
    return table


def faces(table):
    return [face for roll in table.outcome.rolls for face in roll.faces]


def test_a_face_is_the_hmac_of_the_die():
    digest = hmac.new(b"key", "1.1|Маша|pool|6|0|0".encode(), hashlib.sha256).hexdigest()
    assert derive("key", "1.1|Маша|pool|6|0", 6) == int(digest, 16) % 6 + 1


def test_faces_are_even():
    counts = Counter(derive("key", str(number), 6) for number in range(12_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # 20.5 is chi-squared at five degrees of freedom and p = 0.001.
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5


def test_a_retry_rolls_the_same_and_another_secret_does_not():
    rolled = []
    for table in (fight(), fight(), fight("other")):
        table.roll("Маша")
        rolled.append(faces(table))
    assert rolled[0] == rolled[1] != rolled[2]


def test_a_new_fight_never_repeats_the_dice_of_an_undone_one():
    table = Table("doomsday")
    table.join("Маша", dice=20)
    table.enemy("Тролль")
    table.fight()
    step = table.outcome.step
    table.roll("Маша")
    first = faces(table)
    table.play(Undo(step=step))
    table.fight()
    table.roll("Маша")
    assert faces(table) != first


def test_an_undo_keeps_rolled_faces_though_the_secret_has_changed():
    table = fight()
    table.declare("Маша", Order(action="pass"))
    table.close()
    step, rolls = table.outcome.step, list(table.outcome.rolls)
    table.roll("Маша")
    rolls, first = rolls + table.outcome.rolls, faces(table)
    table.play(RevealDice())
    secret = table.game.vault.secret
    table.play(Undo(step=step, rolls=rolls))
    assert table.game.vault.secret == secret
    table.close()
    table.roll("Маша")
    assert faces(table) == first


def test_the_end_of_a_fight_changes_the_secret():
    table = fight()
    table.play(EndFight())
    assert table.game.vault.secret != "secret"
    assert [event.secret for event in table.events if event.kind == "secret-revealed"] == ["secret"]


def test_a_face_that_the_die_lacks_is_refused():
    table = fight()
    table.dice("Маша", 7)
    with refused("impossible-face"):
        table.roll("Маша")

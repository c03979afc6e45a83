from bot.render.texts import texts_for


def test_a_record_from_before_a_field_was_added_is_worded_with_its_default():
    stored = {"kind": "ability-line", "name": "Луч", "artefact": False, "cost": 2, "effect": "harm"}
    stored |= {"amount": 3, "turns": None, "passive": False, "limited": False}
    assert texts_for("ru", "duel").fact(stored).endswith("атака Разумом, урон 3")

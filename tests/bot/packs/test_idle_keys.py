from tests.support.chat import Chat


def test_a_key_that_would_do_nothing_is_named_and_left_out_of_a_pack_that_loads(tmp_path):
    pack = tmp_path / "spells.toml"
    pack.write_text('[заклинания.Роса]\n"тип" = "лечение"\n"лечение" = 3\n"урон" = 2\n', "utf-8")
    chat = Chat("Мастер: /newgame текносы")
    assert "Роса: ключ «урон» не принят" in chat(f"~ send Мастер: {pack}")
    assert sorted(chat.game.library["spell"]["Роса"]) == ["healing", "type"]

"""/recap: since when it tells, what it keeps back, and what it costs."""

import pytest

from bot.chat.commands import recap
from tests.support.saga import seeded_chat

TABLE = "Мастер: /newgame\nМаша: /join Маша хп=500\nАртём: /join Артём хп=500\n"


def told(chat, line="Маша: /recap"):
    chat(line)
    return "\n".join(message.text for message in chat.sent)


@pytest.mark.parametrize("post", ["Маша: Я жду у двери.", "Маша: /do защита", "~ private Маша: /do защита"])
def test_it_begins_after_the_sender_s_last_post_or_move(post):
    chat = seeded_chat(f"{TABLE}Мастер: /enemy Огр хп=500\nМастер: /fight\nМастер: /chapter Пристань\n{post}")
    chat("Мастер: /chapter Маяк\nМастер: Наверху кто-то ходит, тяжело и неровно. ((я на обед))\nМаша: /sheet")
    for _ in range(2):
        text = told(chat)
        assert ("Маяк" in text, "кто-то ходит" in text) == (True, True)
        assert ("Пристань" in text, "обед" in text) == (False, False)
    assert "Пристань" in told(chat, "Артём: /recap")
    assert "Пристань" in told(chat, "Маша: /recap всё")
    assert "Маяк" in told(chat, "Маша: Я вернулась.\n  /recap")
    assert "ничего не изменилось" in told(chat)


def test_it_leaves_out_what_was_undone_and_tells_of_an_undo_of_what_was_seen():
    chat = seeded_chat(f"{TABLE}Мастер: /xp Маша 5\nМаша: Ура!\nМастер: /chapter Маяк\nМастер: /undo")
    assert "ничего не изменилось" in told(chat)
    chat("Мастер: /undo")
    assert "выдача опыта" in told(chat)


def test_it_shows_only_what_its_asker_may_see():
    chat = seeded_chat(f"""{TABLE}~ private Мастер: /enemy Лич хп=7777
~ private Мастер: /clock Прилив 4
~ private Мастер: /note +проклятие
~ private Маша: /r к6 подслушать
~ private Артём: /r к6 стащить
Мастер: /fight
Мастер: /next""")
    secrets = ["7777", "Прилив", "проклятие", "подслушать", "стащить"]
    for asker, known in {
        "Мастер:": [],
        "Маша:": [],
        "~ private Маша:": ["подслушать"],
        "~ private Артём:": ["стащить"],
        "~ private Мастер:": secrets,
    }.items():
        text = told(chat, f"{asker} /recap всё")
        assert [secret for secret in secrets if secret in text] == known
        assert "Раунд 1 — итоги" in text


def test_a_name_s_earlier_secrets_do_not_pass_to_its_next_bearer():
    chat = seeded_chat(f"{TABLE}~ private Маша: /r к6 подслушать\nМастер: /kick Маша\nОля: /join Маша")
    assert "подслушать" not in told(chat, "~ private Оля: /recap всё")


def test_a_long_absence_reads_a_bounded_part_of_the_journal_and_sums_up_its_rounds(monkeypatch):
    monkeypatch.setattr(recap, "ENTRIES_READ", 12)
    chat = seeded_chat(f"{TABLE}Мастер: /enemy Огр хп=500\nМастер: /fight\n" + "Мастер: /next\n" * 20)
    store, read = chat.rehearsal.chat.store, []

    async def journal(*arguments, journal=store.journal):
        read.extend(entries := await journal(*arguments))
        return entries

    monkeypatch.setattr(store, "journal", journal)
    text = told(chat)
    assert len(read) == 12
    assert ("/export" in text, "раунды 9–17" in text, text.count("— итоги")) == (True, True, 3)


def test_it_leaves_out_what_the_gm_has_only_prepared():
    chat = seeded_chat(f"{TABLE}Мастер: /enemy Огр\nМаша: Жду.")
    chat("Мастер: /encounter сохранить Засада\nМастер: /thing бомба урон=2\nМастер: /effect яд хп=-1")
    assert "ничего не изменилось" in told(chat)


def test_the_rolls_of_a_check_go_with_its_undone_asking():
    chat = seeded_chat(
        f"{TABLE}Оля: /join Оля\nМастер: /ask Артём, Оля взлом сложность=1\nАртём: /roll\n~ wait 2d"
    )
    assert told(chat).count("(взлом)") == 2
    chat("Мастер: /undo")
    assert "взлом" not in told(chat)

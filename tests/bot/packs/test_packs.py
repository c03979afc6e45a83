"""Packs through the chat: as people save them, with faults, in secret, and back as a template."""

import re
import tomllib
from pathlib import Path

import pytest

from bot.cli.rehearsal.chat import GROUP
from bot.incoming import Attachment, Post
from bot.packs.reading import LARGEST_PACK, read_pack
from bot.packs.starter import read_starter
from engine.commands.packs import LoadPack, LoadStarter, Pack
from engine.rulesets import SYSTEMS
from locales import LANGUAGES
from tests.support.chat import Chat
from tests.support.table import Table

CLEAN = (Path(__file__).parents[2] / "e2e" / "scenarios" / "campaign-pack.toml").read_text("utf-8")


def template(chat, line="Мастер: /pack"):
    chat(line)
    return chat.sent[0].document.content


def test_a_pack_becomes_canonical_settings():
    assert read_pack(CLEAN.encode(), "ru", "doomsday") == Pack(
        library={
            "enemy": {
                "Гоблин": {"hp": "4", "dice": "2"},
                "Огромная крыса": {"hp": "2", "damage": "1", "nicknames": "крыса,зверь"},
                "Ёж": {"hp": "12", "side": "party"},
            }
        },
        rules={"quiet": "23:00-08:00", "auto_close": "yes"},
        words={"attack": ["жахнуть", "втащить"]},
    )


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" = ", "\u00a0=\t").replace("\n", "  \n  ").rstrip(),
        CLEAN.replace('"', ""),
        f"```toml\n{CLEAN}```\n",
        f"Вот ваш набор:\n\n```\n{CLEAN}```\nУдачи!".replace("[правила]", "```\nИ ещё:\n```toml\n[правила]"),
        CLEAN.replace('["крыса", "зверь"]', '[\n  "крыса",  # она же\n  "зверь",\n]'),
        CLEAN.replace('"Огромная крыса"', "«Огромная  крыса»").replace('"свои"', "“свои”"),
        CLEAN.replace("Ё", "Е\u0308"),
        CLEAN.replace("[враги.Ёж", "[ ENEMIES . Ёж ").replace("хп", "ХП").replace("true", "Да"),
        CLEAN.replace("= 4", '= "4"').replace("23:00-", "23:00 – "),
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    assert read_pack(saved.encode(), "ru", "doomsday") == read_pack(CLEAN.encode(), "ru", "doomsday")


def test_standard_toml_keeps_its_meaning():
    text = '''враги = { "А. \\"Б\\" # В" = { hp = 1_0, прозвища = """раз 'два'\n«три»""" } } # it's\n'''
    entries = read_pack(text.encode(), "ru", "doomsday").library["enemy"]
    assert entries == {'А. "Б" # В': {"hp": "10", "nicknames": "раз 'два' «три»"}}


@pytest.mark.parametrize(
    ("tail", "named"),
    [
        ("[враги.Огр]\nхп 3", "строку 22"),
        ('[враги.Огр]\nхп = "3', "строку 22"),
        ("[враги.Гоблин]\nхп = 3", "строку 21"),
        ("[враги.Огр]\nхп = 3\nхп = 4", "строку 23"),
        ("а." * 50_000 + "а = 1", "строку 21"),
        ("а = " + "[" * 50_000, "строку 21"),
        ("[враги.ГОБЛИН]", "[враги.ГОБЛИН]"),
        ("[враги.Огр]\nхп = 3\nhp = 4", "[враги.Огр]"),
        ("[враги.Огр]\nсила = 3", "«сила»"),
        ("[враги.Огр]\nхп = 2.5", "«2.5»"),
        ("[враги.Огр]\nхп = 0", "[враги.Огр]"),
        ("[враги.Огр]\nхп = 5\nмакс = 3", "[враги.Огр]"),
        ("[враги.Огр]\nхп = " + "9" * 5000, "[враги.Огр]"),
        ("[враги.Мистер.Х]", "возьмите имя в кавычки"),
        ('[враги."Огр: вожак"]', "[враги.Огр: вожак]"),
        ("[[корабли]]\nимя = Кент", "записан списком"),
        ("[монстры.Огр]", "«монстры»"),
        ('прыжок = "скок"', "«прыжок»"),
        ("[rules]\nпояс = Луна", "[rules]"),
        ("[rules]\nquiet = no", "[rules]"),
        ("\n".join(f"[враги.Огр {number}]" for number in range(1201)), "1200"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_located_and_nothing_is_applied(chat, send, tail, named):
    before = chat.game
    assert named in send(chat, CLEAN + tail)
    assert chat.game == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [(CLEAN.encode("cp1251"), "UTF-8"), (CLEAN.encode("utf-16"), "UTF-8"), (b"# nothing", "ни одной записи")],
    ids=["cp1251", "utf-16", "empty"],
)
def test_an_unreadable_file_is_refused_with_its_cause(chat, send, content, cause):
    assert cause in send(chat, content)


def test_only_packs_are_taken_without_the_command(chat, send):
    assert send(chat, CLEAN, "notes.txt") == ""
    assert "не набор" in send(chat, CLEAN, "map.pdf", "/pack")
    assert "Набор принят" in send(chat, CLEAN, "Pack.TOML.txt", "вот враги")


def test_a_large_file_is_refused_before_it_is_downloaded(chat):
    room = chat.rehearsal.chat
    asked = []

    async def download(attachment):
        asked.append(attachment.size)

    room.room.download = download
    for key, size in enumerate([LARGEST_PACK + 1, LARGEST_PACK]):
        file = Attachment("file", "pack.toml", size)
        post = Post(f"big{key}", GROUP, room.person("Мастер"), 900 + key, "", int(room.now), attachment=file)
        chat.run(room.desk.handle(post))
    assert asked == [LARGEST_PACK]
    assert "2 МБ" in chat.sent[-2].text
    assert "Не удалось скачать" in chat.sent[-1].text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_template_rebuilds_the_table_and_changes_nothing_at_home(send, system, language):
    chat = Chat(f"Мастер: /newgame {system} language={language}")
    send(chat, '[enemy."Мистер \\"Х.\\""]\ngender = female\n[rules]\nreminder = 90м\ntimezone = +5')
    before, content = chat.game, template(chat)
    assert tomllib.loads(content)
    for private in (True, False):
        assert "📦" in send(chat, content, private=private)
        assert chat.game.model_dump(exclude={"members"}) == before.model_dump(exclude={"members"})

    bare = Table(system, starter=False)
    bare.play(LoadPack(pack=read_pack(content.encode(), language, system)))
    assert (bare.game.library, bare.game.rules) == (before.library, before.rules)


def test_a_private_pack_stays_out_of_the_group(chat, send):
    secrets = '[враги.Лич]\nхп = 77\n[враги.Мимик]\nскрыт = нет\n[события.Потоп]\nтекст = "Вода"'
    send(chat, secrets + "\n[правила]\nзакреп = нет", private=True)
    assert ["закреп" in each.text.lower() for each in chat.sent if each.chat == GROUP.chat] == [True]
    public = template(chat) + chat("Мастер: /library")
    private = template(chat, "~ private Мастер: /pack")
    for name in ("Лич", "Мимик", "Потоп"):
        assert name in private
        assert name not in public
    assert "нет записи" in chat("Мастер: /library -Лич")

    send(chat, "[враги.Лич]\nхп = 78")
    assert "Лич" in template(chat)
    chat("Мастер: /undo")
    assert "Лич" not in template(chat)


def test_a_pack_that_changes_the_language_brings_that_starter_pack(chat):
    chat("Мастер: /pack [rules]\n  language = en")
    assert chat.game.library == read_starter("doomsday", "en").library


def test_a_change_of_language_keeps_what_the_table_changed_or_uses():
    old = Pack(library={"enemy": {"Огр": {"hp": "9"}, "Волк": {"hp": "2"}, "Лис": {}, "Ёж": {}}})
    new = Pack(library={"enemy": {"Ogre": {"hp": "9"}, "Wolf": {"hp": "2"}}})
    table = Table("doomsday")
    table.play(LoadStarter(pack=old))
    table.play(LoadPack(pack=Pack(library={"enemy": {"огр": {"hp": "10"}, "Wolf": {"hp": "3"}}})))
    table.enemy("Лис")
    assert table.play(LoadStarter(pack=new, replaces=old)) == []
    assert table.game.library["enemy"] == {
        "Огр": {"hp": "10"},
        "Лис": {},
        "Wolf": {"hp": "3"},
        "Ogre": {"hp": "9"},
    }


def test_an_entry_that_another_needs_is_not_forgotten(chat):
    chat("Мастер: /pack [события.Серый]\n  текст = Вой\n  [враги.Волк]\n  прозвища = серый\n  [враги.Серый]")
    assert "/library -события Серый" in chat("Мастер: /library -серый")
    assert "ссылается «Волк»" in chat("Мастер: /library -события серый")
    assert "удалена" in chat("Мастер: /library -враги серый")


def test_one_upload_tells_every_fault_by_its_line_and_key(chat, send):
    pack = """\
[враги.Леший]
здоровье = много
кубы = -3
хвост = да
[враги.Волк
хп = 3
[враги.Мавка]
описание = '''
Живёт у реки = в камышах.
[враги.Огр]
жизни = 5
максимум = 3
прозвища = ["великан",
[монстры.Тролль]
хп = 9
[правила]
часовой_пояс = Луна
характеристики = смекалка
ночь = днём
[герои.Ян]
смекалка = 2
тайно = да
[слова]
прыжок = скок
"""
    before, answer = chat.game, send(chat, pack)
    found = re.findall(r"строку (\d+)</b>(?: · <code>\[[^<]*</code>)?(?: · <code>([^<]*))?", answer)
    assert [(int(line), key) for line, key in found] == [
        (2, "здоровье"),
        (3, "кубы"),
        (4, "хвост"),
        (5, ""),
        (8, ""),
        (12, "максимум"),
        (13, ""),
        (14, ""),
        (17, "часовой_пояс"),
        (19, "ночь"),
        (22, "тайно"),
        (24, "прыжок"),
    ]
    assert "ключа «здоровье»" in answer
    assert chat.game == before


def test_faults_that_do_not_fit_a_message_come_in_a_file(chat, send):
    send(chat, "".join(f"[враги.Огр {number}]\nхп = -{number}\nхвост = 1\n" for number in range(1, 41)))
    listed = chat.sent[-1].document.content
    assert "строку 119 · [враги.Огр 40] · хп" in listed
    assert listed.count("Не знаю ключа «хвост»") == 1


def test_prose_needs_no_quotes_and_an_event_may_be_long(chat, send):
    story = "Небо, земля. " * 150 + "\nКонец."
    send(
        chat,
        f'[враги.Леший]\nописание = Стар, зол. [Спит]  # так\n[события.Мор]\nописание = """{story}"""',
    )
    assert chat.game.library["enemy"]["Леший"] == {"description": "Стар, зол. [Спит]"}
    assert chat.game.library["event"]["Мор"] == {"text": story.replace(" \n", "\n")}
    assert "2000" in send(chat, f"[события.Мор]\nтекст = {'я' * 2001}")


def test_text_around_a_fence_is_owned_up_to_and_keeps_the_lines_numbered(chat, send):
    assert "текст вокруг пропущен" in send(chat, f"Вот:\n```toml\n{CLEAN}```", "набор.md", "/pack")
    assert "строку 4" in send(chat, "Вот:\n```toml\n[враги.Огр]\nхп = много\n```")

"""The exported page and JSON: what they hold, and what they must not."""

import json
import re
from pathlib import Path

import pytest

from bot.chronicle.audit import audit
from bot.chronicle.chart import chart
from bot.cli.rehearsal.chat import GROUP
from bot.dice.luck import tally
from bot.store.records import Entry
from tests.bot.chronicle.page_reader import Page
from tests.support.saga import exported, saga, seeded_chat


@pytest.fixture(scope="module")
def long_game():
    return saga(30)


def test_a_thirty_round_game(long_game):
    html, data = exported(long_game)
    page = Page(html)
    assert re.findall(r"<h3[^>]*>Раунд (\d+)", html) == [*map(str, range(1, 31)), "1"]
    assert {link.removeprefix("#") for link in page.values("href")} <= {*page.values("id")}
    assert page.values("class").count("summary mechanics") == 32
    assert re.search(r'class="undone.{0,200}Раунд 3 — итоги', html, re.S)
    assert [entry["command"]["kind"] for entry in data["journal"] if entry["undone"]] == ["close-round"]
    assert (
        page.text.index("Раунд 2 — итоги") < page.text.index("Раунд 30") < page.text.index("обыскать логово")
    )

    hp = page.values("aria-label")[0].partition(": ")[2].split()
    assert len(hp) == 30
    assert page.values("aria-label")[5].endswith(f": {long_game.state['characters']['Маша']['hp']}")


def test_luck_counts_an_undone_rounds_dice_once(long_game):
    store = long_game.rehearsal.chat.store
    stored = long_game.run(store.journal(long_game.run(store.find(GROUP)).id))
    tallies = tally(map(Entry.model_validate_json, stored))
    # Both enemies' pools in each of 30 rounds, and the rat's; their choices of a target are no dice.
    assert {sides: faces.total() for sides, faces in tallies[None].items()} == {6: 30 * (3 + 2) + 2}
    assert tallies["Маша"][6].total() == 31 * 4 + 2


def test_players_text_stays_text():
    name, prose = "<i>Ева\"'&", '</p><script>alert(1)</script> &amp; <h3 id="r1"> {x} %s'
    chat = seeded_chat(f"Мастер: /newgame\nЕва: /join {name}\nМастер: /enemy <svg>Огр хп=9\nМастер: /fight")
    chat(f"Ева: {prose}\nЕва: /r к6 ну <img src> вот\nМастер: /next")
    chat.rehearsal.chat._title = "../<b>Стол</b>"
    html, data = exported(chat)
    for text in (name, prose, "<img src>", "<svg>Огр", "../<b>Стол</b>"):
        assert text in Page(html).text
    assert prose in [post["text"] for post in data["posts"]]
    assert re.fullmatch(r"b-Стол-b-[-0-9]+\.html", chat.sent[0].document.name)


def test_secrets_reach_only_a_gm_in_private():
    chat = seeded_chat("""
        Мастер: /newgame
        Маша: /join Маша хп=50
        ~ private Мастер: /enemy Лич хп=7777 кубы=17
        ~ private Мастер: /pack [враги.Мимик]
        ~ private Мастер: /note Маша +проклятие
        Мастер: /fight
        ~ private Маша: /r 13к997 подслушать
        ~ private Маша: /do атака на лича
        Мастер: /next
        Прохожий: болтовня
    """)
    secrets = ["7777", "Мимик", "проклятие", "подслушать", "атака на лича", '"secret": true', '"sides": 997']
    for line in ("Мастер: /export", "Маша: /export", "~ private Маша: /export", "~ private Мастер: /export"):
        html, data = exported(chat, line)
        text = re.sub("[0-9a-f]{16,}|1[0-9]{9}", "", html + json.dumps(data, ensure_ascii=False))
        complete = line == "~ private Мастер: /export"
        assert [each for each in secrets if each in text] == (secrets if complete else [])
        assert data["complete"] == complete
        assert chat.game.vault.secret not in html + json.dumps(data)
        assert "болтовня" not in text
        assert "Раунд 1 — итоги" in text
        assert all((message.chat > 0) == line.startswith("~") for message in chat.sent)


def test_a_secret_order_that_closes_the_round_leaves_only_the_summary():
    chat = seeded_chat("Мастер: /newgame автозакрытие=да\nМаша: /join Маша\nМастер: /enemy Огр хп=9")
    chat("Мастер: /fight\n~ private Маша: /do защита")
    entry = exported(chat)[1]["journal"][-1]
    assert (entry["by"], entry["command"], entry["events"][0]["kind"]) == (
        None,
        {"kind": None},
        "round-closed",
    )
    assert {roll["who"] for roll in entry["rolls"]} == {"Огр"}


def test_the_last_chronicle_holds_the_last_secret():
    chat = seeded_chat("GM: /newgame language=en\nGM: /r d20")
    secret = chat.game.vault.secret
    html, data = exported(chat, "GM: /endgame")
    assert secret in json.dumps(data)
    assert "The beginning" in Page(html).text


def test_the_chart_leaves_out_hidden_hp_and_marks_the_fallen():
    def row(name, hp):
        return {"name": name, "side": "enemy", "hp": hp, "max_hp": None if hp is None else 4}

    standings = {1: [row("Лич", None)], 2: [row("Лич", None), row("Огр", 2)], 3: [row("Огр", -1)]}
    (strip,) = chart(standings).strips
    assert strip.last["name"] == "Огр"
    assert (strip.layers["left"], strip.layers["fallen"]) == ("M10.5 40v-20h9V40z", "M20.5 40v-4h9V40z")


@pytest.mark.parametrize("name", ["naval-kent", "duel-last-stand", "technos-melee", "styles-heavy"])
def test_every_system_has_a_chronicle_that_verifies(name):
    script = (Path(__file__).parents[2] / "e2e" / "scenarios" / f"{name}.play").read_text("utf-8")
    first_game = next(part for part in script.split("~ reset") if "/newgame" in part)
    # With the fixed dice left out, every face comes from the secret.
    chat = seeded_chat(re.sub(r"(?m)^~ (dice|expect|press|saw|unseen) .*", "", first_game))
    chat("Мастер: /reveal")
    for line in ("Мастер: /export", "~ private Мастер: /export"):
        html, data = exported(chat, line)
        result = audit(data)
        assert (result.faults, result.unrevealed, result.rehearsed) == ([], set(), set())
        assert result.proved
        assert Page(html).values("aria-label")
    assert "при ожидаемых" in chat("Мастер: /luck")

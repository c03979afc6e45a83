"""`play`, `explain` and `score` with a language model set."""

import asyncio
import json
import logging

import pytest

from bot.cli.main import main
from bot.settings import BadSetting, load_model_settings
from tests.support.model_server import KEY, ModelServer, orders

SCENE = [
    "Мастер: /newgame",
    "Маша: /join Маша кубы=3",
    "Артём: /join Артём",
    "Мастер: /enemy Гоблин хп=20 урон=1",
    "Мастер: /enemy Шаман хп=20 урон=1",
    "Мастер: /fight",
]
ATTACK = {"action": "attack", "target": "Шаман"}


@pytest.fixture
async def server(monkeypatch):
    async with ModelServer() as server:
        for name, value in server.settings.items():
            monkeypatch.setenv(name.upper(), value)
        yield server


@pytest.fixture
def starpost(capsys, monkeypatch):
    async def run(*arguments):
        monkeypatch.setattr(logging.getLogger("bot.chat.model_calls"), "handlers", [])
        status = await asyncio.to_thread(main, [*map(str, arguments)])
        return "".join(capsys.readouterr()), status

    return run


def corpus(folder, text, expect):
    scenes = {"glade": {"author": "Маша", "speaker": "Маша", "setup": SCENE}}
    (folder / "scenes.json").write_text(json.dumps(scenes))
    (folder / "posts.jsonl").write_text(json.dumps({"scene": "glade", "text": text, "expect": expect}))
    return folder


async def test_play_and_explain_wait_for_it(server, starpost, tmp_path):
    script = tmp_path / "game.play"
    lines = ["Мастер: /rules нейросеть=да", "Маша: бью Фому", "~ expect characters.Маша.asked = false"]
    script.write_text("\n".join([*SCENE, *lines]), "utf-8")
    server.replies = [orders(ATTACK), orders(ATTACK), 500]
    assert (await starpost("play", script))[1] == 0
    assert "Model\n  attack Шаман" in (await starpost("explain", script))[0]
    output, status = await starpost("play", script)
    assert (status, output.count("HTTP 500"), KEY in output) == (1, 1, False)


async def test_score_needs_no_agreement(server, starpost, tmp_path):
    server.replies = [orders(ATTACK)]
    output, _ = await starpost("score", corpus(tmp_path, "бью Фому", [ATTACK]))
    assert "1 posts: 1 right" in output


async def test_score_counts_the_reviews_that_it_fills_in(server, starpost, tmp_path):
    told = {"action": "attack", "target": "Маша"}
    server.replies = [orders(told | {"actor": "Шаман"})]
    output, _ = await starpost("score", corpus(tmp_path, "Шаман бьёт Фому. ⭐", {"Шаман": told}))
    assert "1 of 1 reviews" in output


@pytest.mark.parametrize(
    ("env", "blamed"),
    [
        ("MODEL_URL=localhost:11434\nMODEL_NAME=m", "MODEL_URL"),
        ("MODEL_URL=http://localhost:11434/v1", "MODEL_NAME"),
        ("MODEL_URL=http://localhost:11434/v1\nMODEL_NAME=m\nMODEL_KEY=ключ", "MODEL_KEY"),
        ("MODEL_URL=http://me:pw@localhost:11434/v1\nMODEL_NAME=m\nMODEL_KEY=k", "MODEL_KEY"),
    ],
)
def test_a_bad_setting_is_named(env, blamed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(env, "utf-8")
    with pytest.raises(BadSetting, match=f"^{blamed} is wrong"):
        load_model_settings()

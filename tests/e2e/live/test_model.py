"""The language model beside the live bot: nothing waits for it, and nothing is lost to it."""

import aiohttp
import pytest

from bot.chat.model_calls import MODEL
from bot.cli import doctor
from bot.jobs.runner import LEASE_SECONDS
from bot.settings import Settings
from tests.e2e.live.hosted import Hosted
from tests.e2e.live.party import eventually
from tests.e2e.live.process import free_port
from tests.support.model_server import HANG, KEY, ModelServer, orders

UNCLEAR = "бью Фому"
ATTACK = orders({"action": "attack", "target": "Гоблин"})


@pytest.fixture
async def model():
    async with ModelServer() as server:
        yield server


@pytest.fixture
async def live(tmp_path, model):
    async with Hosted(tmp_path, port=free_port(), **model.settings) as hosted:
        yield hosted


async def unclear_post(live, model):
    """Returns the party once the model holds the call about it."""
    party, calls = await live.fight(), len(model.requests)
    await party.say(party.gm, "/rules нейросеть=да")
    (question,) = await party.say(party.masha, UNCLEAR)
    assert question.keyboard
    await until(lambda: len(model.requests) > calls)
    return party, question


async def until(is_so):
    async def look():
        return is_so()

    await eventually(look)


async def jobs_ended(live, party):
    async def none_left():
        return not await live.store.jobs_of((await party.table()).id)

    await eventually(none_left)
    await live.settle()


async def test_the_question_goes_first_and_the_reading_follows(live, model):
    model.may_answer.clear()
    model.replies = [ATTACK]
    party, question = await unclear_post(live, model)
    assert await party.say(party.artem, "Атакую тролля")
    model.may_answer.set()
    await jobs_ended(live, party)
    assert (await party.orders("Маша"), bool(question.keyboard)) == ([("attack", "Гоблин")], False)

    await party.say(party.masha, "Атакую тролля")
    async with aiohttp.ClientSession() as client:
        figures = await (await client.get(f"http://127.0.0.1:{live.settings['port']}/metrics")).text()
    for line in ("calls_total 1.0", "corrections_total 1.0"):
        assert f"starpost_model_{line}" in figures


@pytest.mark.parametrize(
    ("author", "line", "left"), [("masha", "тролля", [("attack", "Тролль")]), ("gm", "/next", [])]
)
async def test_a_late_reading_does_nothing(live, model, author, line, left):
    model.may_answer.clear()
    model.replies = [ATTACK]
    party, _ = await unclear_post(live, model)
    await party.say(getattr(party, author), line)
    said = len(party.said)
    model.may_answer.set()
    await jobs_ended(live, party)
    assert (await party.orders("Маша"), len(party.said)) == (left, said)


async def test_a_restart_in_mid_call_leaves_the_question(live, model, caplog):
    model.replies = [HANG]
    party, question = await unclear_post(live, model)
    await live.stop()
    await live.start()
    live.clock.skip(LEASE_SECONDS + 1)
    await jobs_ended(live, party)
    assert ((await party.game()).characters["Маша"].question is not None, bool(question.keyboard)) == (
        True,
        True,
    )
    assert (len(model.requests), caplog.text.count("given up")) == (1, 1)


async def test_the_process_makes_only_so_many_calls_at_once(live, model):
    model.may_answer.clear()
    for _ in range(MODEL.at_once):
        await unclear_post(live, model)
    party = await live.fight()
    await party.say(party.gm, "/rules нейросеть=да")
    await party.say(party.masha, UNCLEAR)
    await party.say(party.artem, "Атакую тролля")
    assert len(model.requests) == MODEL.at_once
    model.may_answer.set()
    await jobs_ended(live, party)
    assert len(model.requests) == MODEL.at_once + 1


@pytest.mark.parametrize(("key", "verdict"), [(KEY, "ok"), ("wrong", "FAILED")])
async def test_the_doctor_tries_a_call_and_the_key_is_a_secret(model, key, verdict):
    settings = Settings(_env_file=None, **model.settings | {"model_key": key})
    assert [finding.verdict async for finding in doctor.check_model(settings)] == [verdict]
    assert key in settings.secrets

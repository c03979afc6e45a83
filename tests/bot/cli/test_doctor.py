import pytest

from bot.cli.doctor import examine
from bot.settings import Settings
from bot.store.interface import Commit
from bot.store.opening import FILE_NAME, open_store
from tests.support.botapi import BotApi
from tests.support.botapi.proxy import Proxy


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
def doctor(api, tmp_path, capsys):
    async def run(**given):
        """The exit status, and the lines that are not "ok"."""
        usual = {"bot_token": api.token, "data_dir": tmp_path, "redis_url": None, "telegram_proxy": None}
        status = await examine(Settings(_env_file=None, telegram_api_url=api.url, **usual | given))
        return status, "\n".join(line for line in capsys.readouterr().out.splitlines() if line[:2] != "ok")

    return run


async def test_a_sound_host_passes_and_nothing_is_disturbed(doctor, api, tmp_path):
    assert await doctor() == (0, "")
    assert ([call.method for call in api.calls], [*tmp_path.iterdir()]) == (["getMe"], [])


@pytest.mark.parametrize(("token", "advice"), [(None, "is not set"), ("1:old", "rejected BOT_TOKEN")])
async def test_a_bad_token_fails(doctor, token, advice):
    status, report = await doctor(bot_token=token)
    assert (status, advice in report) == (1, True)


async def test_privacy_mode_is_a_warning(doctor, api):
    api.privacy_mode = True
    status, report = await doctor()
    assert (status, "/setprivacy" in report, "add it again" in report) == (0, True, True)


async def test_the_proxy_is_tried(doctor, api):
    async with Proxy(api) as proxy:
        assert await doctor(telegram_proxy=proxy.url("socks5")) == (0, "")
    status, report = await doctor(telegram_proxy=proxy.url("socks5"))
    assert (status, "Check TELEGRAM_PROXY" in report) == (1, True)


async def test_an_unreadable_game_and_a_damaged_file_fail(doctor, tmp_path):
    store = await open_store(None, tmp_path)
    await store.commit(Commit(game_id="abc", data="{}"))
    assert "game abc cannot be read" in (await doctor())[1]
    await store.close()
    (tmp_path / FILE_NAME).write_text("junk" * 100)
    status, report = await doctor()
    assert (status, "starpost restore" in report) == (1, True)


async def test_redis_is_checked(doctor, redis_server):
    with redis_server.client() as client:
        client.config_set("appendonly", "no")
    status, report = await doctor(redis_url=redis_server.url)
    assert (status, "appendonly no" in report) == (0, True)
    redis_server.kill()
    status, report = await doctor(redis_url=redis_server.url)
    assert (status, "REDIS_URL" in report) == (1, True)

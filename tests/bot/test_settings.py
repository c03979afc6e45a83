import os
from pathlib import Path

import pytest

from bot.settings import BadSetting, Settings, load_settings

TOKEN = "123456:ABC-def_secret"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


def test_the_example_file_sets_nothing_and_names_everything(env_file):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    defaults = load_settings()
    env_file.write_text(example)
    assert load_settings() == defaults
    assert (defaults.bot_token, defaults.rate_per_group, defaults.rate_total) == (None, 20, 30)
    assert all(f"{name.upper()}=" in example for name in Settings.model_fields)


def test_a_file_saved_by_notepad_is_read(env_file):
    env_file.write_bytes(f'\ufeffBOT_TOKEN = {TOKEN} \r\n# мой бот\r\nport="81"\r\nLOG_LEVEL=DEBUG'.encode())
    settings = load_settings()
    assert (settings.bot_token, settings.port, settings.log_level) == (TOKEN, 81, "debug")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_another_encoding_is_named_as_the_cause(env_file, encoding):
    env_file.write_bytes(f"# мой бот\nBOT_TOKEN={TOKEN}".encode(encoding))
    with pytest.raises(BadSetting, match="UTF-8"):
        load_settings()


def test_the_environment_wins_and_blank_means_unset(env_file, monkeypatch):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nRATE_TOTAL=5\nPORT=")
    monkeypatch.setenv("RATE_TOTAL", "7")
    monkeypatch.setenv("BOT_TOKEN", " ")
    settings = load_settings()
    assert (settings.bot_token, settings.rate_total, settings.port) == (None, 7, None)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "ABC-def_secret"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("TELEGRAM_API_URL", "ftp://localhost"),
        ("WEBHOOK_URL", "https://"),
        ("WEBHOOK_SECRET", "пароль"),
        ("RATE_PER_GROUP", "-3"),
        ("RATE_TOTAL", "many"),
        ("PORT", "70000"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_and_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=rf"^{name} is wrong: [^\n]+$") as refusal:
        load_settings()
    assert value not in str(refusal.value).partition(" like ")[0]


def test_a_webhook_always_has_a_port_and_a_secret_that_replicas_share():
    first, second, other = (
        Settings(bot_token=token, webhook_url="https://example.org") for token in (TOKEN, TOKEN, "1:other")
    )
    assert first.port == 8080
    assert first.webhook_secret == second.webhook_secret != other.webhook_secret


@pytest.mark.parametrize(
    "line",
    [
        'REDIS_URL="redis://:secret@host',
        "REDIS_URL redis://:secret@host",
        "REDIS_URL: redis://:secret@host",
        "redis://:secret@host/?db=1",
        "REDIS_URL",
        "LOG_LEVEL='info\nREDIS_URL=redis://:secret@host\nWEBHOOK_SECRET='",
    ],
)
def test_a_line_that_cannot_be_parsed_stops_the_start(env_file, line):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n\n{line}\nPORT=81\n")
    with pytest.raises(BadSetting, match="Line 3 of") as caught:
        load_settings()
    assert "secret" not in str(caught.value)


def test_a_tilde_is_the_home_folder(env_file):
    env_file.write_text("DATA_DIR=~/games")
    assert load_settings().data_dir == Path.home() / "games"


@pytest.mark.parametrize("proxy", ["host:1080", "socks5://host", "ftp://host:21", "http://host:port"])
def test_a_proxy_needs_a_scheme_and_a_port(env_file, proxy):
    env_file.write_text(f"TELEGRAM_PROXY={proxy}")
    with pytest.raises(BadSetting, match="TELEGRAM_PROXY"):
        load_settings()

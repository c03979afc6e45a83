import json
import logging
import sys

import pytest

from bot.monitoring.logs import Formatter
from bot.settings import Settings

SETTINGS = Settings(
    bot_token="1:hush-token", redis_url="redis://:hush-password@db", webhook_secret="hush-hook"
)


def record_of_a_leak():
    try:
        raise OSError("/bot1%3Ahush-token/getMe")
    except OSError:
        fields = {"msg": "at %s", "args": (SETTINGS.redis_url,), "exc_info": sys.exc_info()}
    return logging.makeLogRecord(fields | {"levelname": "ERROR", "cause": ["hush-hook"], "update": 7})


@pytest.mark.parametrize("as_json", [True, False])
def test_no_part_of_a_record_shows_a_secret(as_json):
    line = Formatter(SETTINGS.secrets, as_json=as_json).format(record_of_a_leak())
    assert "hush" not in line
    assert "***/getMe" in line


def test_a_record_is_one_line_of_json_with_its_fields():
    line = Formatter(SETTINGS.secrets, as_json=True).format(record_of_a_leak())
    assert "\n" not in line
    assert {"level": "error", "message": "at redis://:***@db", "update": 7}.items() <= json.loads(
        line
    ).items()

"""Logs: lines for a person at a terminal, JSON for anything else, and no secret in either."""

import json
import logging
import sys
from datetime import UTC, datetime

from bot.settings import Settings

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


def redact(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


class Formatter(logging.Formatter):
    """The token is part of every Bot API address, so any library's error may quote it."""

    def __init__(self, secrets: list[str], *, as_json: bool) -> None:
        super().__init__()
        self._secrets, self._as_json = secrets, as_json

    def format(self, record: logging.LogRecord) -> str:
        given = {"message": record.getMessage()} | {
            k: v for k, v in vars(record).items() if k not in _STANDARD
        }
        if record.exc_info:
            given["exception"] = self.formatException(record.exc_info)
        fields = {
            k: v if isinstance(v, int | float) else redact(str(v), self._secrets) for k, v in given.items()
        }
        time = datetime.fromtimestamp(record.created, UTC)
        if self._as_json:
            head = {"time": time.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
            return json.dumps(head | {"logger": record.name} | fields)
        message = fields.pop("message")
        details = "".join(f"  {name}={value}" for name, value in fields.items())
        return f"{time.astimezone():%Y-%m-%d %H:%M:%S} {record.levelname:7} {message}{details}"


def set_up_logs(settings: Settings) -> None:
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings.secrets, as_json=as_json))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)

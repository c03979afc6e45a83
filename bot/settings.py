"""What the host can set, in the environment or in `.env`."""

import hashlib
import io
import re
from pathlib import Path
from typing import Literal, Self, TypeVar
from urllib.parse import unquote, urlsplit

from dotenv.parser import parse_stream
from pydantic import Field, ValidationError, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

WEBHOOK_PORT = 8080
ENV_FILE = Path(".env")
_NAME = re.compile(r"[\w.-]+", re.ASCII)
_WEB = ("http", "https")
_SCHEMES = {
    "model_url": _WEB,
    "redis_url": ("redis", "rediss", "unix"),
    "telegram_api_url": _WEB,
    "telegram_proxy": ("http", "socks5", "socks5h"),
    "webhook_url": _WEB,
}


class BadSetting(Exception):
    """The message is one line that names the cause, and never quotes the value."""


class ModelSettings(BaseSettings):
    """The part that the rehearsal table needs too."""

    # Notepad may begin a file with a byte order mark.
    model_config = SettingsConfigDict(env_file=ENV_FILE, env_file_encoding="utf-8-sig", extra="ignore")

    model_url: str | None = Field(None, repr=False)
    model_name: str | None = Field(None, validate_default=True)
    model_key: str | None = Field(None, repr=False)
    model_timeout: float = Field(60, gt=0)
    model_daily_calls: int = Field(200, ge=1)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, object]) -> dict[str, object]:
        tidy = {name: value.strip() if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in tidy.items() if value != ""}

    @field_validator(*_SCHEMES, check_fields=False)
    @classmethod
    def _check_address(cls, address: str | None, info: ValidationInfo) -> str | None:
        schemes = _SCHEMES[str(info.field_name)]
        if address and not _is_address(address, schemes):
            raise ValueError(f"expected an address like {schemes[0]}://host:port")
        return address

    @field_validator("model_name")
    @classmethod
    def _check_model_name(cls, name: str | None, info: ValidationInfo) -> str | None:
        if info.data.get("model_url") and not name:
            raise ValueError("with MODEL_URL it must be set, to the name that the server gives the model")
        return name

    @field_validator("model_key")
    @classmethod
    def _check_model_key(cls, key: str | None, info: ValidationInfo) -> str | None:
        if key and not re.fullmatch(r"[!-~]+", key):
            raise ValueError("a key has only Latin letters, digits and signs, with no spaces")
        if key and urlsplit(info.data.get("model_url") or "").username:
            raise ValueError("it cannot go with a user and password in MODEL_URL: keep one of the two")
        return key


class Settings(ModelSettings):
    bot_token: str | None = Field(None, repr=False)
    redis_url: str | None = Field(None, repr=False)
    data_dir: Path = Path("data")
    telegram_api_url: str | None = None
    telegram_proxy: str | None = Field(None, repr=False)
    rate_per_group: int = Field(20, ge=1)
    rate_total: int = Field(30, ge=1)
    webhook_url: str | None = None
    webhook_secret: str | None = Field(None, repr=False)
    port: int | None = Field(None, ge=1, le=65535)
    listen_host: str = "0.0.0.0"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("bot_token")
    @classmethod
    def _check_token(cls, token: str | None) -> str | None:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise ValueError("this is not a token: copy the whole of it from @BotFather, like 123456:ABC-def")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: str | None) -> str | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise ValueError("Telegram takes up to 256 Latin letters, digits, _ and -")
        return secret

    @field_validator("telegram_proxy")
    @classmethod
    def _check_proxy(cls, address: str | None) -> str | None:
        if address and urlsplit(address).port is None:
            raise ValueError("it needs a port, as in socks5://host:1080")
        # Names are always resolved by the proxy, which is what the "h" asks for.
        return address and re.sub(r"(?i)^socks5h", "socks5", address)

    @field_validator("data_dir")
    @classmethod
    def _from_home(cls, folder: Path) -> Path:
        try:
            return folder.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    @model_validator(mode="after")
    def _complete_webhook(self) -> Self:
        if self.webhook_url:
            self.port = self.port or WEBHOOK_PORT
            # Every replica derives the same one, and it tells nothing of the token.
            derived = hashlib.sha256(f"webhook:{self.bot_token}".encode()).hexdigest()
            self.webhook_secret = self.webhook_secret or derived
        return self

    @property
    def secrets(self) -> list[str]:
        """What no log may show. A token's first half is only the bot's public id."""
        token = (self.bot_token or "").partition(":")[2]
        addresses = (self.redis_url, self.telegram_proxy, self.model_url)
        passwords = [urlsplit(address or "").password or "" for address in addresses]
        secrets = (token, self.webhook_secret, self.model_key, *passwords, *map(unquote, passwords))
        return [secret for secret in secrets if secret]


AnySettings = TypeVar("AnySettings", bound=ModelSettings)


def _is_address(address: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or parts.scheme == "unix")
    except ValueError:
        return False


def _require_parsable(path: Path) -> None:
    """The library skips such a line, and a skipped REDIS_URL would start the bot on an empty store."""
    for line in parse_stream(io.StringIO(path.read_text("utf-8-sig") if path.is_file() else "")):
        # An unclosed quote may also run on to a later one, and swallow the settings between.
        swallows = re.search(rf"(?im)\n\s*({'|'.join(Settings.model_fields)})\s*=", line.value or "")
        if line.error or swallows or (line.key and (line.value is None or not _NAME.fullmatch(line.key))):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise BadSetting(f"Line {number} of .env cannot be read: write NAME=value, and close any quotes.")


def load_settings() -> Settings:
    return _load(Settings)


def load_model_settings() -> ModelSettings:
    return _load(ModelSettings)


def _load(kind: type[AnySettings]) -> AnySettings:
    try:
        _require_parsable(ENV_FILE)
        return kind()
    except UnicodeDecodeError:
        raise BadSetting(".env is not in UTF-8: save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadSetting(f".env cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise BadSetting(f"{str(fault['loc'][0]).upper()} is wrong: {cause[0].lower()}{cause[1:]}.") from None

"""What the host configures, from the environment or a `.env` file."""

import re
import sys
import unicodedata
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from bot.runtime.errors import StartupError
from bot.runtime.loopback import is_loopback
from bot.runtime.variables import check_variables
from core.games import GAMES, find_game

USUAL_PORT = 8080


def default_database() -> Path:
    return user_data_path("fapai", appauthor=False) / "fapai.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FAPAI_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="TELEGRAM_BOT_TOKEN")
    api_url: str = "https://api.telegram.org"
    database_url: str = ""
    turn_seconds: int = Field(45, ge=1, le=3600)
    calls_per_second: int = Field(30, ge=1, le=1000)
    timezone: str = Field("UTC", validate_default=False)
    pacing: bool = True
    ephemeral: bool = True
    app_url: str = ""
    main_app_url: str = ""
    webhook_url: str = ""
    webhook_secret: SecretStr = SecretStr("")
    host: str = "0.0.0.0"
    port: int | None = Field(None, ge=1, le=65535)
    metrics_token: SecretStr = SecretStr("")
    allowed_chats: Annotated[frozenset[int], NoDecode] = frozenset()  # empty: any group
    games: Annotated[tuple[str, ...], NoDecode] = tuple(GAMES)
    proxy: SecretStr = SecretStr("")
    https_proxy: SecretStr = Field(SecretStr(""), validation_alias="HTTPS_PROXY")
    http_proxy: SecretStr = Field(SecretStr(""), validation_alias="HTTP_PROXY")
    all_proxy: SecretStr = Field(SecretStr(""), validation_alias="ALL_PROXY")
    no_proxy: str = Field("", validation_alias="NO_PROXY")

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        # Pasted values bring spaces, and `docker --env-file` keeps quotes.
        return value.strip().strip("\"'") if isinstance(value, str) else value

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _read_chats(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        if not all(re.fullmatch(r"-[1-9]\d{0,17}", each) for each in _items(given, " ")):
            raise ValueError("must be groups' ids, like -1001234567890,-4012345678")
        return _items(given, " ")

    @field_validator("games", mode="before")
    @classmethod
    def _read_games(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        names = [n for item in _items(given) for n in ([item] if find_game(item) else item.split())]
        chosen = [*map(find_game, names)]
        if None in chosen:  # named by its place, as it may be a token pasted on the wrong line
            place = chosen.index(None) + 1
            raise ValueError(f"name {place} is not a game; there are {', '.join(GAMES)}")
        return tuple(key for key, game in GAMES.items() if game in chosen or not chosen)

    @field_validator("timezone")
    @classmethod
    def _read_zone(cls, given: str) -> str:
        names = {name.casefold(): name for name in available_timezones()}
        if (name := names.get(given.replace(" ", "_").casefold())) is None:
            raise ValueError("must be the IANA name of a time zone, like Asia/Shanghai")
        return name

    @field_validator("api_url", "webhook_url", "app_url", "main_app_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        try:
            parts = urlsplit(url)
            port = parts.port
        except ValueError:  # whose own words would show the value
            raise ValueError("has a host or a port that can't be read") from None
        if url and not (parts.scheme in ("http", "https") and parts.hostname):
            raise ValueError("must be an address that starts with http:// or https://")
        if port == 0:
            raise ValueError("must not name port 0")
        return url

    @field_validator("app_url", "main_app_url")
    @classmethod
    def _check_app_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme == "http" and not is_loopback(parts.hostname or ""):
            raise ValueError("must start with https://, as Telegram opens no other")
        if not re.fullmatch(r"(/[\w.~-]+)*/?", parts.path, re.ASCII) or re.search("[?#]", url):
            raise ValueError("must be a plain address, like https://cards.example.org/table")
        return url.rstrip("/")

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret.get_secret_value()):
            raise ValueError("must be up to 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    @property
    def secret(self) -> str:
        """The webhook's secret. Unset, it comes from the token, so that replicas agree on it."""
        derived = sha256(f"webhook {self.token.get_secret_value()}".encode()).hexdigest()
        return self.webhook_secret.get_secret_value() or derived

    @property
    def api_name(self) -> str:
        """The server's address, with no password."""
        return str(URL(self.api_url).with_user(None)).rstrip("/")

    @property
    def listen_port(self) -> int | None:
        return self.port or (USUAL_PORT if self.webhook_url or self.app_url else None)


def _items(text: str, also_between: str = "") -> list[str]:
    parts = re.split(f"[,;、{also_between}]", unicodedata.normalize("NFKC", text).replace("−", "-"))
    items = [item for part in parts if (item := part.strip(" []\"'"))]
    if text.strip(" \"'") and not items:
        raise ValueError("lists nothing; to allow all, leave it out")
    return items


def load_settings(**overrides: Any) -> Settings:
    fields = Settings.model_fields.items()
    known = {str(field.validation_alias or f"FAPAI_{name.upper()}") for name, field in fields}
    try:
        for warning in check_variables(known):
            print(f"fapai: warning: {warning}", file=sys.stderr)
        return Settings(**overrides)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise StartupError(f"FAPAI_{str(fault['loc'][0]).upper()}: {reason}") from None
    except (OSError, UnicodeError) as error:
        raise StartupError(f"can't read .env, which must be UTF-8 text: {error}") from None

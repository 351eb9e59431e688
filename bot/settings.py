"""What the host configures, from the environment or a `.env` file."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from bot.runtime.errors import StartupError
from bot.runtime.loopback import is_loopback
from core.games import GAMES, find_game

USUAL_PORT = 8080
_FOR_COMPOSE = {"FAPAI_DOMAIN", "POSTGRES_PASSWORD"}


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
    pacing: bool = True
    ephemeral: bool = True
    app_url: str = ""
    webhook_url: str = ""
    webhook_secret: SecretStr = SecretStr("")
    host: str = "0.0.0.0"
    port: int | None = Field(None, ge=1, le=65535)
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
        if unknown := [name for name in names if find_game(name) is None]:
            raise ValueError(f"no game is called {unknown[0]!r}; there are {', '.join(GAMES)}")
        chosen = [*map(find_game, names)]
        return tuple(key for key, game in GAMES.items() if game in chosen or not chosen)

    @field_validator("api_url", "webhook_url", "app_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if url and not (parts.scheme in ("http", "https") and parts.hostname):
            raise ValueError("must be an address that starts with http:// or https://")
        if parts.port == 0:  # reading it refuses any other that is no port
            raise ValueError("must not name port 0")
        return url

    @field_validator("app_url")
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
    return [item for part in parts if (item := part.strip(" []\"'"))]


def unknown_variables() -> Iterator[str]:
    """A warning for each variable that looks meant for us, and that we don't know."""
    fields = Settings.model_fields.items()
    known = {str(field.validation_alias or f"FAPAI_{name.upper()}") for name, field in fields}
    bare = {name.removeprefix("FAPAI_").removeprefix("TELEGRAM_BOT_"): name for name in known}
    in_file = {name.upper() for name in dotenv_values(".env", encoding="utf-8-sig")}
    for name in sorted({*map(str.upper, os.environ), *in_file} - known - _FOR_COMPOSE):
        is_ours = name.startswith("FAPAI")
        if not (is_ours or name in in_file):
            continue
        rest = name.removeprefix("FAPAI").lstrip("_")
        near = [bare[each] for each in get_close_matches(rest, bare, 1, 0.6 if is_ours else 1)]
        near += get_close_matches(name, known, 1, 0.85)
        if is_ours or near:
            advice = f"; did you mean {near[0]}?" if near else ""
            yield f"{name!r} is not a setting, and is ignored{advice}"


def load_settings(**overrides: Any) -> Settings:
    try:
        for warning in unknown_variables():
            print(f"fapai: warning: {warning}", file=sys.stderr)
        return Settings(**overrides)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise StartupError(f"FAPAI_{str(fault['loc'][0]).upper()}: {reason}") from None
    except (OSError, UnicodeError) as error:
        raise StartupError(f"can't read .env, which must be UTF-8 text: {error}") from None

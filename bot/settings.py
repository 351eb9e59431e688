"""What the host configures, from the environment or a `.env` file."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.runtime.errors import StartupError

USUAL_PORT = 8080


def default_database() -> Path:
    return user_data_path("fapai", appauthor=False) / "fapai.db"


def is_loopback(host: str) -> bool:
    return bool(re.fullmatch(r"localhost|::1|127(\.\d+){3}", host))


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

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        # Pasted values bring spaces, and `docker --env-file` keeps quotes.
        return value.strip().strip("\"'") if isinstance(value, str) else value

    @field_validator("api_url", "webhook_url", "app_url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if url and not (parts.scheme in ("http", "https") and parts.hostname):
            raise ValueError("must be an address that starts with http:// or https://")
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
    def listen_port(self) -> int | None:
        return self.port or (USUAL_PORT if self.webhook_url or self.app_url else None)


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(**overrides)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise StartupError(f"FAPAI_{str(fault['loc'][0]).upper()}: {reason}") from None
    except (OSError, UnicodeError) as error:
        raise StartupError(f"can't read .env, which must be UTF-8 text: {error}") from None

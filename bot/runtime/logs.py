"""Logging that can't leak the token, whichever library writes the line."""

import logging
import re

_TOKEN = re.compile(r"\d+(:|%3A)[A-Za-z0-9_-]{20,}")


def redact(text: str, token: str = "") -> str:
    return _TOKEN.sub("<token>", text.replace(token, "<token>") if token else text)


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._token)


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)

"""Checks the init data that Telegram signs for a Mini App. Nothing else says who a page is for."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.locales.translator import tidy
from core.company import Seat

LIFETIME = 24 * 3600
CLOCK_SLACK = 300


class NotSigned(ValueError):
    """Init data that is malformed, forged or for another bot."""


class Expired(NotSigned):
    """Init data that is over a day old."""


class SignedIn(NamedTuple):
    who: Seat
    language_code: str
    start_param: str


class _User(BaseModel, strict=True):
    id: int = Field(gt=0, lt=2**63)
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""


def sign_in(init_data: str, token: str, now: float) -> SignedIn:
    try:
        fields = _signed_fields(init_data, token)
        age, user = now - int(fields["auth_date"]), _User.model_validate_json(fields["user"])
    except (ValueError, KeyError, OverflowError):
        raise NotSigned from None
    if not -CLOCK_SLACK <= age <= LIFETIME:
        raise Expired
    who = Seat(user.id, tidy(f"{user.first_name} {user.last_name}"), tidy(user.username))
    return SignedIn(who, tidy(user.language_code), fields.get("start_param", ""))


def _signed_fields(init_data: str, token: str) -> dict[str, str]:
    pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True)
    fields = dict(pairs)
    # A line break would let one field pass for two.
    if len(fields) < len(pairs) or any("\n" in name + value for name, value in pairs):
        raise NotSigned
    claimed = fields.pop("hash")
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    true = hmac.digest(secret, text.encode(), "sha256").hex()
    if not hmac.compare_digest(true.encode(), claimed.encode()):
        raise NotSigned
    return fields

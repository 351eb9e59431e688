"""Opening a Mini App: the address that Telegram loads, and the signed data in it."""

import hashlib
import hmac
import json
from base64 import urlsafe_b64encode
from urllib.parse import quote, urlencode, urlsplit

from bot.sandbox.people import People
from bot.sandbox.records import Chat, Json, User
from bot.sandbox.themes import DARK, LIGHT

VERSION = "8.0"
PLATFORM = "weba"


class MiniApps(People):
    def init_data(
        self,
        user: User,
        start_param: str | None = None,
        at: float | None = None,
        chat: Chat | None = None,
    ) -> str:
        """Signed init data, from a `web_app` button or, with `start_param`, from a link.

        A bare `?startapp` link has an empty `start_param`. The link is tapped in `chat`: by
        default the person's first group, or else their private chat.
        """
        fields = {"user": _compact(_user_json(user))}
        if start_param is None:
            fields["query_id"] = _base64(self._random.randbytes(18))
        else:
            chat = chat or self._first_group_of(user) or user.dm
            fields["chat_instance"] = str(chat.id)
            fields["chat_type"] = "sender" if chat is user.dm else chat.type
            if start_param:
                fields["start_param"] = start_param
        fields["auth_date"] = str(int(self.now() if at is None else at))
        # Only Telegram has the Ed25519 key, so this is just the right shape. The hash covers it.
        fields["signature"] = _base64(hashlib.sha512(_compact(fields).encode()).digest())
        checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        secret = hmac.digest(b"WebAppData", self.token.encode(), "sha256")
        fields["hash"] = hmac.digest(secret, checked.encode(), "sha256").hex()
        return urlencode(fields, quote_via=quote)

    def launch_url(
        self,
        user: User,
        url: str,
        start_param: str | None = None,
        dark: bool = False,
        chat: Chat | None = None,
    ) -> str:
        """The address that Telegram loads when this person opens the Mini App at `url`."""
        parts = urlsplit(url)
        launch = {
            "tgWebAppData": self.init_data(user, start_param, chat=chat),
            "tgWebAppVersion": VERSION,
            "tgWebAppPlatform": PLATFORM,
            "tgWebAppThemeParams": _compact(DARK if dark else LIGHT),
        }
        unsigned = urlencode({"tgWebAppStartParam": start_param}) if start_param else ""
        return parts._replace(
            query="&".join(filter(None, (parts.query, unsigned))),
            fragment="?".join(filter(None, (parts.fragment, urlencode(launch, quote_via=quote)))),
        ).geturl()

    def allow_writing(self, user: User) -> None:
        """Grant a Mini App's request for write access, which opens the private chat."""
        self.unblock(user)
        user.started = True
        self._announce(user.dm, user, write_access_allowed={"from_request": True})
        self.on_change()

    def _first_group_of(self, user: User) -> Chat | None:
        groups = (chat for chat in self.chats.values() if chat.is_group and not chat.upgraded_to)
        return next((chat for chat in groups if user.id in chat.members), None)


def _user_json(user: User) -> Json:
    found = {
        "id": user.id,
        "first_name": user.name,
        "username": user.username,
        "language_code": user.language,
        "allows_write_to_pm": user.started and not user.blocked,
    }
    return {name: value for name, value in found.items() if value}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")

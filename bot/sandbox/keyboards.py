"""Inline keyboards: what Telegram accepts, cuts and refuses."""

from contextlib import suppress
from functools import lru_cache

from yarl import URL

from bot.runtime.loopback import is_loopback
from bot.sandbox.calls import member, parse_json
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import is_link
from bot.sandbox.records import Button, Chat, Keyboard

MAX_ROW = 12
MAX_BUTTONS = 300
MAX_DATA_BYTES = 64
MAX_KEYBOARD_BYTES = 10_000  # of labels, data and links; Telegram's own figure is not published
STYLES = ("primary", "success", "danger")

_BUTTON = "inline keyboard button"


@lru_cache(maxsize=1024)
def parse_keyboard(source: str) -> Keyboard:
    markup = parse_json(source, dict, "reply keyboard markup")
    rows = []
    room = MAX_BUTTONS
    for row in member(markup, "inline_keyboard", list, "reply keyboard markup"):
        if not isinstance(row, list):
            raise bad_request('field "inline_keyboard" must be an Array of Arrays')
        labelled = [button for item in row if (button := _button(item)).text]
        if kept := labelled[: min(MAX_ROW, room)]:
            rows.append(tuple(kept))
            room -= len(kept)
    size = sum(_size(b.text + (b.data or b.url or b.web_app or "")) for row in rows for b in row)
    if size > MAX_KEYBOARD_BYTES:
        raise bad_request("reply markup is too long")
    return tuple(rows)


def check_keyboard(chat: Chat, buttons: Keyboard) -> None:
    if chat.type != "private" and any(button.web_app for row in buttons for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")


def web_app_url(button: object, described_as: str) -> str | None:
    """The address in a button's `web_app` field, if it has one."""
    if not (web_app := member(button, "web_app", dict, described_as)):
        return None
    address = member(web_app, "url", str, "WebAppInfo")
    with suppress(ValueError):
        url = URL(address)
        # Telegram takes HTTPS alone, but a local page has no certificate.
        secure = url.scheme == "https" or (url.scheme == "http" and is_loopback(url.host))
        if secure and url.host and is_link(address):
            return address
    raise bad_request(
        f"{described_as} Web App URL '{address}' is invalid: Only HTTPS links are allowed"
    )


def _button(item: object) -> Button:
    text, data, url, style = (
        member(item, name, str, _BUTTON) for name in ("text", "callback_data", "url", "style")
    )
    web_app = web_app_url(item, _BUTTON)
    if style and style not in STYLES:
        raise bad_request(f"can't parse {_BUTTON}: invalid button style specified")
    if not (data or url or web_app):
        raise bad_request(
            f"can't parse {_BUTTON}: Text buttons are unallowed in the inline keyboard"
        )
    if _size(data) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if url and not is_link(url):
        raise bad_request("BUTTON_URL_INVALID")
    return Button(text, data or None, url or None, style or None, web_app)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))

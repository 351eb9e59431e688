"""A message as it is drawn: text, buttons and a picture."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.chat.pictures import Picture
from bot.locales.translator import plain_text

ALERT_UNITS = 200


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None
    page: str | None = None  # the address of a Mini App; Telegram allows it only in a DM


@dataclass(frozen=True, slots=True)
class Content:
    html: str
    buttons: tuple[tuple[Button, ...], ...] = ()
    picture: Picture = ()


def utf16_length(text: str) -> int:
    """Telegram counts some limits in code points and some in these; these are never fewer."""
    return len(text.encode("utf-16-le")) // 2


def for_an_alert(*forms: Markup) -> Markup:
    """The first of ever shorter forms that an alert holds whole, or else the last."""
    fitting = (form for form in forms if utf16_length(plain_text(form)) <= ALERT_UNITS)
    return next(fitting, forms[-1])

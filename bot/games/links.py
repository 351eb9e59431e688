"""Addresses at t.me. A page can open only a path there, so that is what most of these give."""

from urllib.parse import quote, urlencode

T_ME = "https://t.me"


def start_path(username: str, payload: str) -> str:
    return f"/{username}?start={payload}"


def start_link(username: str, payload: str) -> str:
    return T_ME + start_path(username, payload)


def share_path(username: str, payload: str, text: str) -> str:
    """A space is %20, as an iPhone would show a plus."""
    shared = {"url": start_link(username, payload), "text": text}
    return f"/share/url?{urlencode(shared, quote_via=quote)}"

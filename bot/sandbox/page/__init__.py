"""A web page that looks like Telegram, for playing in the sandbox by hand."""

from bot.sandbox.page.routes import Page
from bot.sandbox.server import Sandbox

__all__ = ["add_page"]


def add_page(sandbox: Sandbox) -> Page:
    """Serve the sandbox's people and its first group at `/`. Call this before `start`."""
    page = Page(sandbox)
    sandbox.on_change = page.note_change
    sandbox.routes += page.routes()
    return page

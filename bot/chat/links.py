"""The bot's own addresses, for the buttons that lead to them.

Whoever holds the page's address is handed each visitor's signed identity. So only a message that
the outbox keeps track of may lead straight there; any other leads to the bot, which knows it now.
"""

from dataclasses import dataclass, replace
from hashlib import sha256

from bot.chat.content import Button, Content
from bot.games.links import T_ME
from bot.locales.translator import Translator
from bot.sessions.views import TABLE_LINK


@dataclass(frozen=True, slots=True)
class Links:
    username: str
    page_url: str = ""  # empty: the host serves no table page
    page_is_main_app: bool = False  # at BotFather; only then can a group's button open the page

    @property
    def mark(self) -> str:
        """Changes when the buttons would lead elsewhere. Empty with no page."""
        if not self.page_url:
            return ""
        return sha256(f"{self.page_url} {self.page_is_main_app}".encode()).hexdigest()[:8]

    def with_page_button(
        self, content: Content, words: Translator, in_dm: bool, table_id: str, is_tracked: bool
    ) -> Content:
        """In a last row, so that the moves keep their places. With no table it opens the home."""
        if not self.page_url:
            return content
        label, link = words.plain("button-page"), TABLE_LINK + table_id
        if in_dm and is_tracked:
            button = Button(label, page=f"{self.page_url}/" + f"?table={link}" * bool(table_id))
        else:
            way = "startapp" if self.page_is_main_app and is_tracked else "start"
            button = Button(label, url=f"{T_ME}/{self.username}?{way}={link}")
        return replace(content, buttons=(*content.buttons, (button,)))

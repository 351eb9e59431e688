"""The bot's own addresses, for the buttons that lead to them."""

from dataclasses import dataclass, replace

from bot.chat.content import Button, Content
from bot.locales.translator import Translator
from bot.sessions.views import TABLE_LINK


@dataclass(frozen=True, slots=True)
class Links:
    username: str
    page_url: str = ""  # empty: the host serves no table page
    has_main_app: bool = False  # set at BotFather; only then can a group's button open the page

    def with_page_button(
        self, content: Content, words: Translator, in_dm: bool, table_id: str = ""
    ) -> Content:
        """In a last row, so that the moves keep their places. With no table it opens the home."""
        if not self.page_url:
            return content
        label, link = words.plain("button-page"), TABLE_LINK + table_id
        if in_dm:
            button = Button(label, page=f"{self.page_url}/" + f"?table={link}" * bool(table_id))
        else:
            way = "startapp" if self.has_main_app else "start"
            button = Button(label, url=f"https://t.me/{self.username}?{way}={link}")
        return replace(content, buttons=(*content.buttons, (button,)))

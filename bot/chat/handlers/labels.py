"""A button whose words change, such as "10 hands" or a folder of plays, pressed by typing them."""

from bot.chat.drawing import Drawer
from bot.chat.handlers.responder import Responder
from bot.chat.intents import Action
from bot.chat.subjects import Panel, Subject, TableMessage
from bot.locales.translator import Translator
from bot.sessions.views import TableView
from core.spelling import squeezed


class MeansButton(Exception):
    def __init__(self, action: Action) -> None:
        self.action = action


def press_at_table(responder: Responder, table: TableView) -> None:
    if not table.is_dealt:
        press_if_named(responder, TableMessage(table.hand_id, True), responder.action.arg)
    elif responder.sender.id in table.people:
        press_if_named(responder, Panel(table.hand_id), responder.action.arg)


def press_if_named(responder: Responder, subject: Subject, text: str) -> None:
    """Raises `MeansButton` if the text is on one of the message's, as the sender would see it."""
    me, typed = responder.sender.id, _words(text)
    for language in {responder.language, responder.my_language}:
        where = (responder.directory, responder.links, responder.chat_id, me)
        drawing = Drawer(responder.tx, *where, Translator(language)).draw(subject)
        for row in drawing.content.buttons if drawing else ():
            for button in row:
                if button.callback_data and typed == _words(button.text):
                    raise MeansButton(Action.from_data(button.callback_data))


def _words(label: str) -> str:
    """The crosses stay, or a bare name would unseat its owner, and "+1" would choose one hand."""
    text = squeezed(label).replace("×", "x")
    return "".join(char for char in text if char.isalnum() or char in "✖?")

"""`/practice`, `/puzzle` and `/learn`, which are all played in the DM."""

import re

from bot.chat.handlers import reports
from bot.chat.handlers.finding import replied_hand
from bot.chat.handlers.labels import press_if_named
from bot.chat.handlers.responder import Responder
from bot.chat.subjects import Phrase, ReportPage
from bot.games.links import start_link
from bot.games.practice import commands
from bot.locales.translator import Translator
from bot.sessions import queries
from bot.sessions.practice import drills
from bot.store import drills as stored
from core.spelling import squeezed

VERBS = ("practice", *commands.DRILLS)
LINKS = ("practice", "puzzle", "learn")  # each followed by a dash, and any argument
# For which a drill that has been left still takes typed moves.
BESIDE_A_TABLE_SECONDS, ALONE_SECONDS = 600, 24 * 3600
DRILL = ReportPage("drill")
_UNDO = re.compile("undo|take(?:it|that)back|悔[棋牌]|撤[回销銷]")


def ask(responder: Responder) -> None:
    verb, arg, _, _ = responder.action
    if responder.intent.is_private:
        run(verb, responder, arg)
        return
    payload = f"{verb}-{re.sub('[^0-9a-z]', '', arg.lower())[:32]}"
    if responder.intent.callback_id:
        responder.after.opens = payload
    else:
        link = start_link(responder.links.username, payload)
        responder.reply(Phrase("practice-in-dm", {"link": link}))


def run(verb: str, responder: Responder, arg: str) -> None:
    tx = responder.tx
    if verb != "practice":
        page = ReportPage(commands.DRILLS[verb](tx, responder.sender.id, arg))
        is_in_place = verb == "drill" and responder.intent.callback_id
        (responder.edit_pressed if is_in_place else responder.reply)(page)
    else:
        reports.show_table_or(responder, commands.practice(tx, responder.seat, arg), "practice")


def takes_typing(responder: Responder) -> bool:
    return (drill := _drill_in_sight(responder)) is not None and not drills.is_won(drill)


def press_on_drill(responder: Responder, text: str) -> None:
    if _drill_in_sight(responder):
        take_back = Translator(responder.language).plain("button-take-back")
        press_if_named(responder, DRILL, take_back if _UNDO.fullmatch(squeezed(text)) else text)


def typed(responder: Responder, text: str) -> None:
    press_on_drill(responder, text)
    drills.say(responder.tx, responder.sender.id, text)
    responder.reply(DRILL)


def hint(responder: Responder) -> None:
    """A guided hand says what to do anyway."""
    drill = stored.get(responder.tx.db, responder.sender.id)
    if drill and drill.kind == stored.PUZZLE:
        drills.act(responder.tx, responder.sender.id, drill.stamp, drills.HINT)
    responder.reply(DRILL)


def _drill_in_sight(responder: Responder) -> stored.Drill | None:
    """The sender's, if it is the latest thing in their DM and they have named no table."""
    tx, intent = responder.tx, responder.intent
    if not intent.is_private or intent.callback_id or replied_hand(tx, intent):
        return None
    if (drill := stored.get(tx.db, intent.chat_id)) is None:
        return None
    tables = [t for t in queries.tables_seating(tx, intent.chat_id) if t.is_dealt]
    is_recent = tx.now < drill.touched_at + (BESIDE_A_TABLE_SECONDS if tables else ALONE_SECONDS)
    return drill if is_recent and all(t.turn_started <= drill.touched_at for t in tables) else None

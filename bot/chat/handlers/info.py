"""Questions that change nothing: help, rules, scores and the record of a deal."""

from bot.chat.handlers.finding import candidates, named_game
from bot.chat.handlers.lobby import repost, show_in_dm
from bot.chat.handlers.membership import was_just_welcomed
from bot.chat.handlers.responder import Responder
from bot.chat.messages import Patience
from bot.chat.subjects import Phrase, ProofPage, Ranking, RulesPage, ScorePage, StillSealed, Welcome
from bot.sessions import looking
from bot.sessions.lobby import turn_seconds, usual_game
from bot.sessions.looking import FinishedHand
from bot.sessions.refusals import Reason, Refused
from bot.sessions.views import TableView
from bot.store import scores


def start(responder: Responder) -> None:
    """A deep link's payload proves nothing, so the sender gets their own hands and no others."""
    private, found = responder.intent.is_private, candidates(responder)
    if not found:
        if private or not was_just_welcomed(responder):
            responder.reply(Welcome(), Patience.FIRST_ANSWER)
    elif private:
        for table in found:
            show_in_dm(responder, table)
    else:
        repost(responder)


def help_page(responder: Responder) -> None:
    responder.show_page(Phrase("help", {"bot": responder.username}))


def rules(responder: Responder) -> None:
    game, chat = named_game(responder), responder.here
    found = [table for table in _tables_asked_about(responder) if game in (None, table.game)]
    if found:  # a hand in progress keeps the rules that it was dealt under
        responder.show_page(RulesPage(found[0].game_key, found[0].rules, found[0].turn_seconds))
    else:
        seconds = turn_seconds(responder.tx, chat)
        responder.show_page(RulesPage((game or usual_game(chat)).key, chat.rules, seconds))


def score(responder: Responder) -> None:
    everywhere = responder.intent.is_private and not responder.intent.callback_id
    responder.answer(ScorePage(responder.sender.id, None if everywhere else responder.chat_id))


def top(responder: Responder) -> None:
    if scores.top(responder.tx.db, responder.chat_id, limit=1):
        responder.show_page(Ranking())
    else:
        responder.answer(Ranking())


def verify(responder: Responder) -> None:
    past = _asked_hand(responder)
    if past.opens_at is None:
        raise Refused(Reason.NEVER_OPENED)
    if past.opens_at > responder.tx.now:
        responder.answer(StillSealed(past.id, past.opens_at))
    else:
        responder.show_page(ProofPage(past.id))


def _tables_asked_about(responder: Responder) -> list[TableView]:
    """In a DM, a private game comes before any group's."""
    try:
        found = candidates(responder)
    except Refused:  # the button's hand is over, but the chat still has rules
        return []
    return [table for table in found if table.is_private] or found


def _asked_hand(responder: Responder) -> FinishedHand:
    tx, private = responder.tx, responder.intent.is_private
    if named := responder.action.hand or responder.action.arg.lower().replace(" ", ""):
        past = looking.finished_hand(tx, named)
    elif private:
        past = looking.last_hand_of(tx, responder.sender.id)
    else:
        past = looking.last_hand_at(tx, responder.chat_id, responder.intent.thread)
    if past and past.chat_id == responder.chat_id:
        return past
    if past and private and responder.sender.id in past.players:
        return past
    raise Refused(Reason.NO_HAND_YET)

"""Questions that change nothing: help, rules, scores and the record of a deal."""

import re
from collections.abc import Callable
from functools import partial

from bot.chat.handlers import daily, nights, practice
from bot.chat.handlers.finding import candidates, find_finished, named_game
from bot.chat.handlers.lobby import repost, show_in_dm
from bot.chat.handlers.membership import was_just_welcomed
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.sitting_down import accept
from bot.chat.messages import Patience
from bot.chat.page_buttons import offer, welcome
from bot.chat.subjects import (
    Phrase,
    ProofPage,
    RulesPage,
    ScorePage,
    StillSealed,
    Welcome,
)
from bot.games.contests import days
from bot.sessions import queries
from bot.sessions.contests import challenges, comparing, sign_up
from bot.sessions.deadlines import turn_seconds
from bot.sessions.opening import usual_game
from bot.sessions.queries import FinishedHand
from bot.sessions.refusals import Reason, Refused
from bot.sessions.views import TABLE_LINK, TableView

SHORTEST_TOKEN = 16
_TABLE_LINK = re.compile(f"{TABLE_LINK}([0-9a-f]*)")
_BY_LINK: dict[str, Callable[[Responder, str], None]] = {
    days.LINK: daily.play,
    challenges.LINK: daily.accept,
    sign_up.LINK: nights.enter_by_link,
    **{f"{verb}-": partial(practice.run, verb) for verb in practice.LINKS},
}
_OTHER_LINK = re.compile(f"({'|'.join(_BY_LINK)})([0-9a-z]*)")


def start(responder: Responder) -> None:
    """A payload that is no link of ours proves nothing, so its sender gets their own hands."""
    private, found, token = responder.intent.is_private, candidates(responder), responder.action.arg
    invited = queries.invited_table(responder.tx, token) if len(token) >= SHORTEST_TOKEN else None
    if private and (link := _TABLE_LINK.fullmatch(token)):
        responder.post(offer(responder.sender.id, link[1]), resend=True)
    elif private and (link := _OTHER_LINK.fullmatch(token)):
        _BY_LINK[link[1]](responder, link[2])
    elif private and invited and responder.sender.id in (*invited.people, *invited.queued):
        show_in_dm(responder, invited)
    elif private and len(token) >= SHORTEST_TOKEN:
        accept(responder, token)
    elif not found:
        if private and responder.links.page_url:
            responder.post(welcome(responder.sender.id), resend=True)
        elif private or not was_just_welcomed(responder):
            responder.reply(Welcome(), Patience.FIRST_ANSWER)
    elif private:
        for table in found:
            show_in_dm(responder, table)
    else:
        repost(responder)


def help_page(responder: Responder) -> None:
    responder.show_page(Phrase("help", {"bot": responder.links.username}))


def rules(responder: Responder) -> None:
    game, chat = named_game(responder.action.arg), responder.here
    found = [table for table in _tables_asked_about(responder) if game in (None, table.game)]
    if found:  # a hand in progress keeps the rules that it was dealt under
        responder.show_page(RulesPage(found[0].game_key, found[0].rules, found[0].turn_seconds))
    else:
        seconds = turn_seconds(responder.tx, chat)
        responder.show_page(
            RulesPage((game or usual_game(responder.tx, chat)).key, chat.rules, seconds)
        )


def score(responder: Responder) -> None:
    intent, only_in = responder.intent, None if responder.intent.is_private else responder.chat_id
    if intent.is_private and intent.callback_id:  # an alert holds one chat's: that of the result
        past = queries.finished_hand(responder.tx, intent.action.hand)
        only_in = past.chat_id if past and past.chat_id is not None else responder.chat_id
    responder.answer(ScorePage(responder.sender.id, only_in))


def verify(responder: Responder) -> None:
    past = _asked_hand(responder)
    if past.opens_at is None:
        raise Refused(Reason.NEVER_OPENED)
    if past.opens_at > responder.tx.now:
        responder.answer(StillSealed(past.id, past.opens_at, past.contest_id is not None))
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
    named, private = responder.action.arg.lower().replace(" ", ""), responder.intent.is_private
    if named and not responder.action.hand:
        found = queries.hands_named(responder.tx, named)
    else:
        found = [find_finished(responder, Reason.NO_HAND_YET)]
    for past in found:
        if past.chat_id == responder.chat_id or (private and responder.sender.id in past.players):
            return past
        if past.contest_id and comparing.may_see(responder.tx, 0, past.contest_id):  # it has closed
            return past
    raise Refused(Reason.NO_HAND_YET)

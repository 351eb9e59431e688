"""Questions that change nothing: help, rules, scores and the record of a deal."""

from bot.chat.handlers import showing
from bot.chat.handlers.finding import candidates, my_seat
from bot.chat.handlers.lobby import named_game, repost, usual_game
from bot.chat.handlers.membership import was_just_welcomed
from bot.chat.handlers.refusals import Reason, Refused
from bot.chat.handlers.session import Session
from bot.chat.messages import Content
from bot.chat.views import pages
from bot.chat.views.house_rules import rules_page
from bot.locales.translator import clip
from bot.store import history, scores
from bot.store.history import PastHand

TOP_PLACES = 20
SCORE_CHATS = 12


def start(session: Session) -> None:
    """A deep link's payload proves nothing, so the sender gets their own hands and no others."""
    private, found = session.intent.is_private, candidates(session)
    if not found:
        if private or not was_just_welcomed(session):
            session.reply(pages.welcome(session.words, session.config.username, private))
    elif private:
        for sitting in found:
            showing.show_in_dm(session, sitting, my_seat(session, sitting))
    else:
        repost(session)


def help_page(session: Session) -> None:
    session.reply(Content(session.words("help", bot=session.config.username)))


def rules(session: Session) -> None:
    game, chat = named_game(session), session.here
    found = [s for s in candidates(session) if game in (None, s.table.game)]
    if found:  # a hand in progress keeps the rules that it was dealt under
        game, in_force, seconds = found[0].table.game, found[0].table.rules, found[0].turn_seconds
    else:
        in_force, seconds = chat.rules, session.turn_seconds(chat)
    session.reply(rules_page(session.words, game or usual_game(session), in_force, seconds))


def score(session: Session) -> None:
    words = session.my_words if session.intent.callback_id else session.words
    by_chat = scores.of_person(session.db, session.sender.id)
    if session.intent.is_private and not session.intent.callback_id:
        titles = {chat_id: clip(session.chat(chat_id).title, 32) for chat_id in by_chat}
        alone = words.plain("place-private")
        sections = [(titles[chat] or alone, mine) for chat, mine in by_chat.items()][:SCORE_CHATS]
    else:
        mine = by_chat.get(session.here.id)
        sections = [(words.name(session.sender.name), mine)] if mine else []
    session.answer(pages.my_scores(words, sections))


def top(session: Session) -> None:
    ranked = scores.top(session.db, session.here.id, TOP_PLACES)
    text = pages.ranking(session.words, ranked)
    if ranked:
        session.reply(Content(text))
    else:
        session.answer(text)


def verify(session: Session) -> None:
    past = _asked_hand(session)
    if past.opens_at is None:
        raise Refused(Reason.NEVER_OPENED)
    if past.opens_at > session.now:
        time = session.words.time(past.opens_at, past.opens_at - session.now)
        session.answer(session.words("verify-sealed", time=time, id=past.id))
    else:
        session.reply(pages.proof(session.words, past.proof))


def _asked_hand(session: Session) -> PastHand:
    db, private = session.db, session.intent.is_private
    if named := session.action.table or session.action.arg.lower():
        past = history.by_id(db, named)
    elif private:
        past = history.last_of(db, session.sender.id)
    else:
        past = history.last_at(db, session.here.id, session.intent.thread)
    if past and (
        past.chat_id == session.here.id or (private and session.sender.id in past.players)
    ):
        return past
    raise Refused(Reason.NO_HAND_YET)

"""`/top`, and the tabs on its page."""

import re

from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.subjects import Ranking
from bot.locales.translator import LANGUAGES, Translator
from bot.sessions.refusals import Refused
from bot.store import scores
from bot.store.scores import Period
from core.game import Refusal
from core.games import find_game
from core.spelling import squeezed

_PERIOD_WORDS = {
    Period.TONIGHT: "tonight|today|今晚|今天|今日",
    Period.WEEK: "(?:this)?week(?:ly)?|[本这這一]?[周週]|(?:最?近|last)?[7七](?:天|日|days)",
    Period.MONTH: "(?:this)?month(?:ly)?|[本这這]?个?月|(?:最?近|last)?(?:30|三十)(?:天|日|days)",
    Period.ALL: "all(?:time)?|全部|[总總]榜?",
}


def top(responder: Responder) -> None:
    page = _asked_for(responder.action.arg)
    if scores.top(responder.tx.db, responder.chat_id, 1, responder.tx.now):
        responder.show_page(page)
    else:
        responder.answer(page)


def turn_tab(responder: Responder) -> None:
    responder.edit_pressed(_asked_for(responder.action.arg))


def _asked_for(arg: str) -> Ranking:
    period, rest = Period.ALL, squeezed(arg)
    for language in LANGUAGES:
        rest = rest.replace(squeezed(Translator(language).plain("every-game")), "")
    for named, words in _PERIOD_WORDS.items():
        if found := re.search(words, rest):
            period, rest = named, rest.replace(found[0], "", 1)
            break
    if rest and (game := find_game(rest)) is None:
        raise Refused(Refusal(ChatReason.UNKNOWN_RANKING, arg))
    return Ranking(period, game.family if rest and game else "")

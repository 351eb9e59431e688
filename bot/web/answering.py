"""Runs what a page asks for, and is the one place where its errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.locales.translator import plain_text
from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions.play import advise
from bot.sessions.refusals import Reason, Refused
from bot.sessions.review import look_back
from bot.sessions.service import Repeated
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import bookkeeping, chats
from bot.web import commands
from bot.web.commands import Asking
from bot.web.frames import PageReason, Request
from bot.web.hub import Hub
from bot.web.line import Goodbye
from bot.web.views.games import view_of
from bot.web.views.parts import Json, telling
from bot.web.views.review import review_frame
from bot.web.views.table import idea, reading
from bot.web.visitor import Visitor
from bot.wording.house_rules import rules_text
from core.game import Refusal

log = logging.getLogger(__name__)

REVIEW_FRAMES = 10  # what a review takes of its reader's share
_THOUGHT_ABOUT = ("hint", "review")


async def answer(hub: Hub, visitor: Visitor, request: Request) -> None:
    """Raises only `StorageDown`, after which the page sends the request again."""
    if request.do in _THOUGHT_ABOUT:
        hub.on_the_side(visitor, _answer_later(hub, visitor, request))
    else:
        visitor.line.send({"id": request.id, **await _reply(hub, visitor, request)})


async def _answer_later(hub: Hub, visitor: Visitor, request: Request) -> None:
    try:
        visitor.line.send({"id": request.id, **await _reply(hub, visitor, request)})
    except StorageDown:
        visitor.line.close(Goodbye.TRY_LATER)


async def _reply(hub: Hub, visitor: Visitor, request: Request) -> Json:
    handle = _command if request.do in commands.BY_NAME else _QUESTIONS.get(request.do)
    try:
        if handle is None:
            raise Refused(Refusal(PageReason.BAD_FRAME, "do"))
        return await handle(hub, Asking(visitor, request)) or {"done": True}
    except Refused as refused:
        return refusal_frame(visitor, refused.refusal)
    except StorageDown:
        raise
    except Exception:
        log.exception("a page's %r failed and changed nothing", request.do)
        metrics.UPDATES.labels("failed").inc()
        return refusal_frame(visitor, Refusal(PageReason.OUR_FAULT))


def refusal_frame(visitor: Visitor, refusal: Refusal) -> Json:
    return {"refused": plain_text(visitor.words.refusal(refusal.reason, refusal.detail, "page-"))}


async def _command(hub: Hub, asking: Asking) -> Json | None:
    visitor, request = asking.visitor, asking.request
    if request.do in commands.SITTING_DOWN:
        chat_id = await hub.service.read(asking.chat_id)
        asking.is_member = await hub.is_member(chat_id, asking.me) if chat_id < 0 else None

    def work(tx: Transaction) -> TableView:
        # Sent again with no hand, a frame may reach another of its sender's tables.
        if request.id is not None and request.hand is None:
            whole = _command_id(asking.me, request.model_dump_json())
            if not bookkeeping.is_new_command(tx.db, whole, tx.now) and visitor.was_placed:
                raise Repeated
        return asking.run(tx)

    # Ids are the page's own, so they count for one person at one table.
    scope = visitor.table_id if request.hand is None else request.hand
    command_id = None if request.id is None else _command_id(asking.me, scope, request.id)
    try:  # A refusal keeps no id, so that one whose answer was lost is refused again.
        table = await hub.service.transact(work, command_id)
    except Repeated:
        return {"done": True, "repeated": True}
    metrics.UPDATES.labels("handled").inc()
    if table.id == visitor.table_id:
        await hub.broadcast.sent()
    else:
        await hub.turn_to(visitor, table.id)
    return None


def _command_id(*parts: object) -> str:
    return f"page:{sha256(repr(parts).encode()).hexdigest()[:24]}"


async def _open(hub: Hub, asking: Asking) -> None:
    """Any table that they know the id of or, with none, the home."""
    await hub.turn_to(asking.visitor, asking.request.arg or None)


async def _look(hub: Hub, asking: Asking) -> None:
    asking.visitor.is_looking = asking.request.arg != "away"
    await hub.note_look(asking.visitor)


async def _ping(hub: Hub, asking: Asking) -> None:
    """A browser does not show its script the socket's own pings."""


async def _check(hub: Hub, asking: Asking) -> Json:
    """What some picked cards make, and why they can't be played if they can't."""

    def read(tx: Transaction) -> Json:
        table = asking.table(tx)
        move, scene = commands.move(tx, asking), telling(asking.visitor.words, table)
        try:
            made = move.rehearse(tx)
        except Refused as refused:
            if choices := refused.refusal.choices:
                return {"readings": [reading(scene, each) for each in choices]}
            name = view_of(scene).name_of(scene, move.move) if table.is_dealt else ""
            return {"reads": name} | refusal_frame(asking.visitor, refused.refusal)
        return {"reads": view_of(scene).name_of(scene, made), "done": True}

    return await hub.service.read(read)


async def _hint(hub: Hub, asking: Asking) -> Json:
    def work(tx: Transaction) -> Json:
        scene = telling(asking.visitor.words, asking.table(tx))
        return {"ideas": [idea(scene, each) for each in advise(tx, scene.table, asking.me, None)]}

    return await hub.service.read(work)


async def _review(hub: Hub, asking: Asking) -> None:
    if not hub.allows(asking.me, REVIEW_FRAMES):
        raise Refused(Reason.TOO_FAST)
    past = await hub.service.read(partial(look_back, hand_id=asking.request.arg, player=asking.me))
    asking.visitor.line.send(await asyncio.to_thread(review_frame, asking.visitor.words, past))


async def _usual_level(hub: Hub, asking: Asking) -> None:
    """The same setting as in their DM."""

    def work(tx: Transaction) -> None:
        rules = chats.get(tx.db, asking.me, lock=True).rules
        chats.change(tx.db, asking.me, rules=replace(rules, computers=commands.level(asking)))

    await hub.service.transact(work)
    await hub.turn_to(asking.visitor, None)


async def _rules(hub: Hub, asking: Asking) -> Json:
    table = await hub.service.read(asking.shown_table)
    seconds = table.turn_seconds or hub.service.options.turn_seconds
    return {"text": plain_text(rules_text(asking.visitor.words, table.game, table.rules, seconds))}


_QUESTIONS: dict[str, Callable[[Hub, Asking], Awaitable[Json | None]]] = {
    "open": _open,
    "look": _look,
    "ping": _ping,
    "check": _check,
    "hint": _hint,
    "rules": _rules,
    "review": _review,
    "usual-level": _usual_level,
}

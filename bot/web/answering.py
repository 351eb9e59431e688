"""Runs what a page asks for, and is the one place where its errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from hashlib import sha256

from bot.games.house_rules import rules_text
from bot.games.parts import Json, faces
from bot.games.registry import on_page
from bot.locales.translator import plain_text
from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions import queries
from bot.sessions.play import advise, note_hint
from bot.sessions.practice.trying import keep_lessons
from bot.sessions.refusals import Refused
from bot.sessions.review import lessons, look_back
from bot.sessions.service import Repeated
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, seat_of
from bot.store import chats
from bot.store.commands import is_new
from bot.web import commands, reports
from bot.web.commands import PageRequest
from bot.web.connection import Goodbye
from bot.web.frames import REACTIONS, PageReason, Request
from bot.web.hub import Hub
from bot.web.views.review import review_frame
from bot.web.views.table import idea, reading
from bot.web.visitor import Visitor
from core.game import Refusal

log = logging.getLogger(__name__)

REVIEW_FRAMES, ARRANGE_FRAMES = 10, 4  # what each takes of its reader's share
_THOUGHT_ABOUT = ("hint", "review")


async def answer(hub: Hub, visitor: Visitor, request: Request) -> None:
    """Raises only `StorageDown`, after which the page sends the request again."""
    if request.do in _THOUGHT_ABOUT:
        hub.on_the_side(visitor, _answer_later(hub, visitor, request))
    else:
        visitor.connection.send({"id": request.id, **await _reply(hub, visitor, request)})


async def _answer_later(hub: Hub, visitor: Visitor, request: Request) -> None:
    try:
        visitor.connection.send({"id": request.id, **await _reply(hub, visitor, request)})
    except StorageDown:
        visitor.connection.close(Goodbye.TRY_LATER)


async def _reply(hub: Hub, visitor: Visitor, request: Request) -> Json:
    handle = _command if request.do in commands.BY_NAME else _QUESTIONS.get(request.do)
    try:
        if handle is None:
            raise Refused(Refusal(PageReason.BAD_FRAME, "do"))
        return await handle(hub, PageRequest(visitor, request)) or {"done": True}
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


async def _command(hub: Hub, asked: PageRequest) -> Json | None:
    visitor, request = asked.visitor, asked.frame
    if request.do in commands.SITTING_DOWN:
        shown = await hub.service.read(asked.shown_table)
        asked.in_group = await hub.is_member(shown.chat_id, asked.me) if shown.in_group else None

    def work(tx: Transaction) -> TableView:
        # Sent again with no hand, a frame may reach another of its sender's tables.
        if request.id is not None and request.hand is None:
            whole = _command_id(asked.me, request.model_dump_json())
            if not is_new(tx.db, whole, tx.now) and visitor.was_placed:
                raise Repeated
        asked.begin(tx)
        return commands.BY_NAME[request.do](tx, asked)

    # Ids are the page's own, so they count for one person at one table.
    scope = visitor.table_id if request.hand is None else request.hand
    command_id = None if request.id is None else _command_id(asked.me, scope, request.id)
    try:  # A refusal keeps no id, so that one whose answer was lost is refused again.
        table = await hub.service.transact(work, command_id)
    except Repeated:
        return {"done": True, "repeated": True}
    metrics.UPDATES.labels("handled").inc()
    if table.id == visitor.table_id:
        await hub.broadcast.sent(table.id)
    else:
        await hub.turn_to(visitor, table.id)
    return None


def _command_id(*parts: object) -> str:
    return f"page:{sha256(repr(parts).encode()).hexdigest()[:24]}"


async def _open(hub: Hub, asked: PageRequest) -> None:
    """Any table that they know the id of or, with none, the home."""
    await hub.turn_to(asked.visitor, asked.frame.arg or None)


async def _look(hub: Hub, asked: PageRequest) -> None:
    asked.visitor.is_looking = asked.frame.arg != "away"
    await hub.note_look(asked.visitor)


async def _ping(hub: Hub, asked: PageRequest) -> None:
    """A browser does not show its script the socket's own pings."""


async def _check(hub: Hub, asked: PageRequest) -> Json:
    """What some picked cards make, and why they can't be played if they can't."""

    def read(tx: Transaction) -> Json:
        table = asked.table(tx)
        move, scene = asked.move(), on_page(asked.visitor.words, table)
        laid = (
            {"laid": faces(cards)}
            if table.is_dealt and (cards := scene.laid_out(move.move))
            else {}
        )
        try:
            made = move.rehearse(tx)
        except Refused as refused:
            if choices := refused.refusal.choices:
                return laid | {"readings": [reading(scene, each) for each in choices]}
            name = scene.name_of_play(move.move) if table.is_dealt else ""
            return laid | {"reads": name} | refusal_frame(asked.visitor, refused.refusal)
        return laid | {"reads": scene.name_of_play(made), "done": True}

    return await hub.service.read(read)


async def _hint(hub: Hub, asked: PageRequest) -> Json:
    def work(tx: Transaction) -> tuple[TableView, list[Json]]:
        scene = on_page(asked.visitor.words, asked.table(tx))
        return scene.table, [idea(scene, each) for each in advise(tx, scene.table, asked.me, None)]

    table, ideas = await hub.service.read(work)
    if table.is_solitary and asked.me not in table.helped:
        await hub.service.transact(lambda tx: note_hint(tx, asked.table(tx).id, asked.me))
    return {"ideas": ideas}


async def _arrange(hub: Hub, asked: PageRequest) -> Json:
    def work(tx: Transaction) -> Json:
        view = queries.as_player(tx, asked.table(tx).hand_id, asked.me)
        groups = on_page(asked.visitor.words, view.table).arranged(view.own)
        return {"groups": [*map(faces, groups)]}

    hub.spend(asked.me, ARRANGE_FRAMES)
    return await hub.service.read(work)


async def _react(hub: Hub, asked: PageRequest) -> None:
    if asked.frame.arg not in REACTIONS:
        raise Refused(Refusal(PageReason.BAD_FRAME, "arg"))
    table = await hub.service.read(asked.shown_table)
    seat = seat_of(table, asked.me)
    if not hub.reactions.spend(asked.me, hub.service.clock.now()):
        raise Refused(PageReason.REACTS_TOO_FAST)
    await hub.service.pass_on(table.id, (seat, asked.frame.arg))


async def _review(hub: Hub, asked: PageRequest) -> None:
    hub.spend(asked.me, REVIEW_FRAMES)
    past = await hub.service.read(partial(look_back, hand_id=asked.frame.arg, player=asked.me))
    if lessons(past.marks):
        await hub.service.transact(
            lambda tx: keep_lessons(tx, asked.me, asked.frame.arg, past.marks)
        )
    asked.visitor.connection.send(await asyncio.to_thread(review_frame, asked.visitor.words, past))


async def _usual_level(hub: Hub, asked: PageRequest) -> None:
    """The same setting as in their DM."""

    def work(tx: Transaction) -> None:
        rules = chats.get(tx.db, asked.me, lock=True).rules
        chats.change(tx.db, asked.me, rules=replace(rules, computers=asked.level()))

    await hub.service.transact(work)
    await hub.turn_to(asked.visitor, None)


async def _rules(hub: Hub, asked: PageRequest) -> Json:
    table = await hub.service.read(asked.shown_table)
    seconds = table.turn_seconds or hub.service.options.turn_seconds
    return {"text": plain_text(rules_text(asked.visitor.words, table.game, table.rules, seconds))}


_QUESTIONS: dict[str, Callable[[Hub, PageRequest], Awaitable[Json | None]]] = {
    "open": _open,
    "look": _look,
    "ping": _ping,
    "check": _check,
    "hint": _hint,
    "arrange": _arrange,
    "react": _react,
    "rules": _rules,
    "review": _review,
    "usual-level": _usual_level,
    **reports.BY_NAME,
}

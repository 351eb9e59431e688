"""One page's socket, from its greeting to its close."""

import asyncio
import json
import logging
from contextlib import suppress

from aiohttp import WSMessage, WSMsgType, web
from pydantic import ValidationError

from bot.locales.translator import Translator, language_for
from bot.runtime import metrics
from bot.runtime.errors import StorageDown
from bot.sessions import queries
from bot.sessions.refusals import Reason
from bot.sessions.transaction import Transaction
from bot.sessions.views import TABLE_LINK
from bot.store import blocks, people
from bot.web.answering import answer, refusal_frame
from bot.web.connection import Goodbye, PageConnection
from bot.web.frames import MAX_FRAME_BYTES, Greeting, PageReason, Request
from bot.web.hub import Hub
from bot.web.sign_in import Expired, NotSigned, sign_in
from bot.web.visitor import Visitor
from core.game import Refusal

log = logging.getLogger(__name__)

GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 10  # and half as long for the answer: less than the shortest turn on offer
MOST_OVER_SHARE = 30  # frames in a row


class OverShare(Exception):
    """They are connecting too often."""


class Blocked(Exception):
    """The host has blocked them."""


async def serve_socket(hub: Hub, token: str, request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket more memory than all the rest.
    socket = web.WebSocketResponse(
        timeout=1, heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=MAX_FRAME_BYTES
    )
    await socket.prepare(request)
    connection, visitor = PageConnection(socket, request), None
    try:
        greeting = await _greeting(socket)
        visitor, table_id = await _admit(hub, token, greeting, connection)
        await hub.turn_to(visitor, table_id, greeting.hand)
        await _listen(hub, visitor, socket)
    except NotSigned as error:
        connection.close(Goodbye.EXPIRED if isinstance(error, Expired) else Goodbye.NOT_SIGNED)
    except Blocked:
        connection.close(Goodbye.BLOCKED)
    except (TimeoutError, OverShare):
        connection.close(Goodbye.TRY_LATER)
    except StorageDown as error:
        log.warning("a page must wait for the database: %s", error)
        connection.close(Goodbye.TRY_LATER)
    finally:
        if visitor:
            hub.part_with(visitor)
    await connection.flushed()
    return socket


async def _greeting(socket: web.WebSocketResponse) -> Greeting:
    async with asyncio.timeout(GREETING_SECONDS):
        message = await socket.receive()
    try:
        return Greeting.model_validate_json(_text(message))
    except ValidationError:
        raise NotSigned from None


async def _admit(
    hub: Hub, token: str, greeting: Greeting, connection: PageConnection
) -> tuple[Visitor, str | None]:
    """The visitor, and the table that their link names or else one where they sit."""
    who, code, start_param = sign_in(greeting.auth, token, hub.service.clock.now())
    link = start_param if greeting.table is None else greeting.table
    if not hub.allows(who.player):
        raise OverShare

    def find(tx: Transaction) -> tuple[str, str | None]:
        if blocks.among(tx.db, who.player):
            raise Blocked
        language = people.get(tx.db, who.player).language or language_for(code)
        if link and (invited := queries.invited_table(tx, link)):
            return language, invited.id
        named = link.removeprefix(TABLE_LINK) if link.startswith(TABLE_LINK) else ""
        if greeting.table == "" or (named and (greeting.hand or queries.live_table(tx, named))):
            return language, named or None
        own = queries.tables_seating(tx, who.player)
        # A page that is reloaded still has the link that launched it, whose hand may be long over.
        own = [t for t in own if t.is_dealt and who.player in t.staying] if named else own
        # A hand against computers can wait.
        own.sort(key=lambda t: (t.is_solitary, t.seat_of(who.player) not in t.people_on_turn))
        return language, own[0].id if own else named or None

    language, table_id = await hub.service.read(find)
    visitor = Visitor(who, code, Translator(language), connection, start_param, greeting.looking)
    visitor.was_placed = link != f"{TABLE_LINK}{table_id}"
    hub.admit(visitor)
    return visitor, table_id


async def _listen(hub: Hub, visitor: Visitor, socket: web.WebSocketResponse) -> None:
    over_share = 0
    async for message in socket:
        over_share = 0 if hub.allows(visitor.who.player) else over_share + 1
        if over_share > MOST_OVER_SHARE:
            visitor.connection.close(Goodbye.TOO_FAST)
            return
        try:
            request = Request.model_validate_json(_text(message))
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"][:1])) or "JSON"
            refusal = Refusal(PageReason.BAD_FRAME, field)
            visitor.connection.send({"id": _id_in(message), **refusal_frame(visitor, refusal)})
            continue
        if over_share:
            metrics.UPDATES.labels("limited").inc()
            visitor.connection.send(
                {"id": request.id, **refusal_frame(visitor, Refusal(Reason.TOO_FAST))}
            )
        else:
            await answer(hub, visitor, request)


def _text(message: WSMessage) -> str:
    return str(message.data) if message.type is WSMsgType.TEXT else ""


def _id_in(message: WSMessage) -> object:
    """So that the sender of a malformed frame can tell which one was refused."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        return Request(id=json.loads(_text(message))["id"]).id
    return None

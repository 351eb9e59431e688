"""The HTTP server: routes each call to its method, plays faults, and keeps the record."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from email.utils import formatdate
from inspect import isawaitable

from aiohttp import web

from bot.runtime.loopback import LOOPBACK
from bot.sandbox.calls import Call, Fault, read_call
from bot.sandbox.errors import ApiError
from bot.sandbox.methods import find_method
from bot.sandbox.mini_apps import MiniApps

KEPT_CALLS = 100_000
MAX_REQUEST_BYTES = 50 * 2**20


class Sandbox(MiniApps):
    """A Bot API server for one bot. Use it from one event loop; it can be started again."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.url = ""
        self.fault: Callable[[Call], Fault | None] | None = None
        """Asked about each call before it runs."""
        self.calls: list[Call] = []
        """In order of arrival. The older half goes when there are too many."""
        self.routes = [web.route("*", "/bot{token}/{method}", self._handle)]
        self._runner: web.AppRunner | None = None
        self._released = asyncio.Event()
        self._tasks: set[asyncio.Task[object]] = set()

    async def start(self, port: int = 0) -> None:
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.add_routes(self.routes)
        # Open calls get no grace: a long poll would use all of it.
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.001)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, port, backlog=1024).start()
        self.url = f"http://{LOOPBACK}:{self._runner.addresses[0][1]}"
        if self.webhook:
            self.webhook.start()

    async def stop(self) -> None:
        if self._runner:
            await self._runner.cleanup()
            self._runner = None
        for task in self._tasks:
            task.cancel()
        if self.webhook:
            await self.webhook.stop()

    def release(self) -> None:
        """Let every call that a fault made hang go on."""
        self._released.set()
        self._released = asyncio.Event()

    async def _handle(self, request: web.Request) -> web.Response:
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            call = await read_call(request, self.now())
        except ApiError as error:
            return _respond(error)
        except ConnectionError:  # the bot died half-way through its request
            return web.Response(status=400)
        self.calls.append(call)
        if len(self.calls) > KEPT_CALLS:
            del self.calls[: KEPT_CALLS // 2]
        fault = self.fault(call) if self.fault else None
        outcome = await (self._run_badly(call, fault) if fault else self._run(call))
        if fault and fault.drop:
            if request.transport:
                request.transport.abort()
        elif isinstance(outcome, ApiError):
            call.status, call.description = outcome.status, outcome.description
        else:
            call.status = 200
        return self._dated(_respond(outcome))

    def _dated(self, response: web.Response) -> web.Response:
        response.headers["Date"] = formatdate(self.now(), usegmt=True)
        return response

    async def _run(self, call: Call) -> object:
        """The call's result, or the `ApiError` that refuses it."""
        try:
            result = find_method(call.method, self.version)(self, call)
            return await result if isawaitable(result) else result
        except ApiError as error:
            return error
        finally:
            call.uploads.clear()

    async def _run_badly(self, call: Call, fault: Fault) -> object:
        released = self._released

        async def wait() -> None:
            await asyncio.sleep(fault.delay)
            if fault.hang:
                await released.wait()

        async def wait_and_run() -> object:
            await wait()
            return await self._run(call)

        if fault.after:
            outcome = await self._run(call)
            await wait()
            return fault.error or outcome
        if not (fault.error or fault.drop):
            return await wait_and_run()
        if fault.late:
            self._in_background(wait_and_run())
        else:
            call.uploads.clear()
            await wait()
        return fault.error

    def _in_background(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _respond(outcome: object) -> web.Response:
    if not isinstance(outcome, ApiError):
        body = json.dumps({"ok": True, "result": outcome})
        return web.Response(body=body.encode(), content_type="application/json")
    refusal = {"ok": False, "error_code": outcome.status, "description": outcome.description}
    headers = {}
    if outcome.parameters:
        refusal["parameters"] = outcome.parameters
    if "retry_after" in outcome.parameters:
        headers["Retry-After"] = str(outcome.parameters["retry_after"])
    return web.json_response(refusal, status=outcome.status, headers=headers)

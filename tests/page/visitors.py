"""People in the table page, as far as its socket can tell."""

import asyncio
import json
from itertools import count

from aiohttp import WSMsgType
from prometheus_client import REGISTRY

from tests.stage import button


def link_on(message):
    return button(message, "🎴").url.partition("=")[2]


class Visitor:
    def __init__(self, stage, user, socket):
        self.stage, self.user, self.socket = stage, user, socket
        self.frames, self.closed_with = [], None
        self._ids = (f"{id(self)}-{number}" for number in count())
        self.reading = asyncio.create_task(self._read())

    @property
    def tables(self):
        return [frame["table"] for frame in self.frames if "table" in frame]

    @property
    def table(self):
        return self.tables[-1]

    @property
    def home(self):
        return [frame["home"] for frame in self.frames if "home" in frame][-1]

    @property
    def labels(self):
        return [action["label"] for action in self.table["actions"]]

    async def ask(self, **frame):
        """Its answer, once every page has been sent all that came of it."""
        frame, start = {"id": next(self._ids)} | frame, len(self.frames)
        await self.socket.send_json(frame)

        def answer():
            return next((f for f in self.frames[start:] if f.get("id") == frame["id"]), None)

        await self.stage.until(answer)
        await self.stage.settle()
        return answer()

    async def move(self, move, **more):
        return await self.ask(**{"move": move, "revision": self.table["revision"]} | more)

    async def tap(self, label):
        actions = [*self.table["actions"], *self.table.get("menu", ())]
        actions += [option for row in self.table.get("options", ()) for option in row]
        return await self.ask(**next(a for a in actions if label in a["label"])["send"])

    async def caught_up(self):
        await self.ask(do="ping")
        return self.table

    async def leave(self):
        others = _open_sockets() - (not self.socket.closed)
        await self.socket.close()
        await self.stage.until(lambda: _open_sockets() <= others)
        await self.stage.settle()

    async def _read(self):
        while (message := await self.socket.receive()).type is WSMsgType.TEXT:
            self.frames.append(json.loads(message.data))
        self.closed_with = message.data if message.type is WSMsgType.CLOSE else 0


class Visitors:
    def __init__(self, stage, session):
        self.stage, self.session, self.url = stage, session, stage.options["app_url"]
        self._all = []

    async def open(self, user, link=None, **greeting):
        visitor = await self.connect(user)
        auth = self.stage.sandbox.init_data(user, link)
        await visitor.socket.send_json({"auth": auth} | greeting)
        await self.stage.until(lambda: visitor.frames or visitor.closed_with is not None)
        await self.stage.settle()
        return visitor

    async def connect(self, user=None):
        socket = await self.session.ws_connect(f"{self.url}/socket")
        self._all.append(Visitor(self.stage, user, socket))
        return self._all[-1]

    async def close(self):
        for visitor in self._all:
            await visitor.socket.close()
            await visitor.reading


def _open_sockets():
    return REGISTRY.get_sample_value("fapai_sockets")

"""A running sandbox with a hand-stepped clock, and python-telegram-bot pointed at it."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

import pytest
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.sandbox import Chat, Sandbox, User


@dataclass
class Clock:
    time: float = 1_800_000_000.1

    def __call__(self) -> float:
        return self.time


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
async def sandbox(clock: Clock) -> AsyncIterator[Sandbox]:
    sandbox = Sandbox(now=clock, flood=False)
    await sandbox.start()
    yield sandbox
    await sandbox.stop()


@pytest.fixture
async def api(sandbox: Sandbox) -> AsyncIterator[Bot]:
    # Loading certificates would take longer than most of these tests.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    base_url = f"{sandbox.url}/bot"
    async with Bot(sandbox.token, base_url, request=request, get_updates_request=request) as api:
        yield api


@pytest.fixture
def ann(sandbox: Sandbox) -> User:
    return sandbox.add_user("Ann")


@pytest.fixture
def bo(sandbox: Sandbox) -> User:
    return sandbox.add_user("Bo", language="zh-hans", started=False)


@pytest.fixture
def group(sandbox: Sandbox, ann: User, bo: User) -> Chat:
    return sandbox.add_group("Friday", [ann, bo], admins=[ann])

import asyncio

import pytest
from aiohttp import ClientSession
from telegram.error import NetworkError, RetryAfter, TimedOut

from bot.sandbox import Fault

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


def must_wait(seconds):
    return pytest.raises(RetryAfter, match=f"Retry in {seconds} seconds")


async def until(condition):
    async with asyncio.timeout(5):
        while not condition():
            await asyncio.sleep(0.002)


async def test_a_chat_takes_three_in_three_seconds(api, sandbox, clock, ann):
    sandbox.flood = True
    sent = [await api.send_message(ann.id, text) for text in "abc"]
    clock.time += 1.5
    with must_wait(2):
        await api.send_message(ann.id, "d")
    await sent[0].delete()
    clock.time += 1.5
    await api.send_message(ann.id, "d")


@pytest.mark.parametrize("shared", [True, False])
async def test_a_group_takes_twenty_sends_and_edits_a_minute(api, sandbox, clock, ann, shared):
    sandbox.flood, sandbox.ephemeral_spends_budget = True, shared
    group = sandbox.add_group("Busy", [ann], bot_admin=True)
    table = await api.send_message(group.id, "0")
    for move in range(1, 20):
        clock.time += 1
        await table.edit_text(str(move))
    clock.time += 1
    with must_wait(40):
        await api.send_message(group.id, "result")
    private = api.send_message(group.id, "cards", api_kwargs={"receiver_user_id": ann.id})
    (outcome,) = await asyncio.gather(private, return_exceptions=True)
    assert isinstance(outcome, RetryAfter) == shared
    clock.time += 40
    await api.send_message(group.id, "result")
    with must_wait(1):
        await table.edit_text("the window slides")


async def test_the_bot_sends_thirty_a_second(api, sandbox, ann):
    sandbox.flood = True
    for _ in range(30):
        await api.send_message(sandbox.add_user("Fan").id, "hi")
    url = f"{sandbox.url}/bot{sandbox.token}/sendmessage"
    async with ClientSession() as http:
        response = await http.post(url, json={"chat_id": ann.id, "text": "hi"})
        assert (response.status, response.headers["Retry-After"]) == (429, "1")
        assert await response.json() == {
            "ok": False,
            "error_code": 429,
            "description": "Too Many Requests: retry after 1",
            "parameters": {"retry_after": 1},
        }
        assert (await http.get(f"{sandbox.url}/bot1:wrong/getMe")).status == 401


async def test_calls_are_recorded(api, sandbox, clock, ann):
    await api.send_message(ann.id, "7", disable_notification=True)
    call = sandbox.calls[-1]
    assert (call.method, call.chat_id, call.status, call.at) == (
        "sendMessage",
        ann.id,
        200,
        clock(),
    )
    assert call.params == {"chat_id": ann.id, "text": "7", "disable_notification": True}


@pytest.mark.parametrize(
    ("fault", "error", "arrives"),
    [
        (Fault(502, "Bad Gateway"), NetworkError, False),
        (Fault(502, "Bad Gateway", after=True), NetworkError, True),
        (Fault(retry_after=9), RetryAfter, False),
        (Fault(drop=True), NetworkError, False),
        (Fault(drop=True, after=True), NetworkError, True),
        (Fault(hang=True), TimedOut, False),
        (Fault(hang=True, after=True), TimedOut, True),
    ],
)
async def test_a_fault_strikes_before_or_after_the_effect(api, sandbox, ann, fault, error, arrives):
    sandbox.fault = lambda call: fault
    with pytest.raises(error):
        await api.send_message(ann.id, "hi", read_timeout=0.1 if fault.hang else 5)
    assert bool(ann.dm.messages) == arrives


@pytest.mark.parametrize("fault", [Fault(hang=True), Fault(drop=True, hang=True, late=True)])
async def test_a_failed_send_can_arrive_late(api, sandbox, ann, fault):
    sandbox.fault = lambda call: fault
    with pytest.raises(NetworkError):
        await api.send_message(ann.id, "hi", read_timeout=0.1)
    assert not ann.dm.messages
    sandbox.release()
    await until(lambda: ann.dm.messages)


async def test_the_server_can_go_down_and_come_back(api, sandbox, ann):
    await sandbox.stop()
    with pytest.raises(NetworkError):
        await api.get_me()
    await sandbox.start(int(sandbox.url.rpartition(":")[2]))
    await api.get_me()

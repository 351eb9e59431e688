"""One person can't take the computer's time, or the bot's calls, from the others."""

import asyncio
import os
import signal
import threading

import pytest

from bot.sessions import questions, thinking
from tests.page.visitors import link_on


async def played_by_computers(stage, user):
    await stage.dm(user, "/deal ddz")
    await stage.dm(user, "/auto")
    await stage.until(lambda: stage.is_over(user.dm))


@pytest.fixture
def judged(monkeypatch, thinking_here):
    """Each move that is judged. It waits for `judged.may_go`."""

    class Moves(list):
        may_go = threading.Event()

    moves, judge = Moves(), questions.judge

    def watched(*asked):
        moves.append(asked)
        moves.may_go.wait(30)
        return judge(*asked)

    monkeypatch.setattr(questions, "judge", watched)
    yield moves
    moves.may_go.set()


async def test_a_review_is_worked_out_once_for_the_page_and_the_chat(stage, pages, judged):
    await played_by_computers(stage, stage.ann)
    judged.may_go.set()
    page = await pages.open(stage.ann)
    for _ in range(2):
        assert "done" in await page.ask(**page.home["recent"][0]["send"])
    await stage.dm(stage.ann, "/review")
    assert 1 < len(judged) == len(set(judged))


async def test_a_review_is_dropped_with_its_page_and_holds_up_no_computer(stage, pages, judged):
    await played_by_computers(stage, stage.ann)
    page = await pages.open(stage.ann)
    await page.socket.send_json(page.home["recent"][0]["send"])
    await stage.until(lambda: judged)
    stage.hung_calls = 1
    await played_by_computers(stage, stage.bo)
    stage.hung_calls = 0
    await page.leave()
    judged.may_go.set()
    await played_by_computers(stage, stage.cy)
    assert len(judged) == 1


async def test_thinking_beyond_a_persons_share_is_refused_until_it_has_grown_back(
    stage, pages, monkeypatch
):
    monkeypatch.setattr(thinking, "SHARE", thinking.Share(1, 0.1))
    await stage.restart(pacing=True)
    await stage.deal("zjh")
    await stage.wait(5)
    page = await pages.open(stage.on_turn())
    for _ in range(2):
        assert "ideas" in await page.ask(do="hint")
    await page.move("look")
    assert "Wait a few seconds" in (await page.ask(do="hint"))["refused"]
    await stage.wait(10)
    assert "ideas" in await page.ask(do="hint")


async def test_a_stranger_who_keeps_tapping_join_costs_ten_calls(stage, pages):
    await stage.say(stage.ann, "/deal zjh")
    stranger = await pages.open(stage.sandbox.add_user("Eve"), link_on(stage.table()))
    for _ in range(30):
        assert "Only members" in (await stranger.ask(do="join"))["refused"]
    assert sum(call.method == "getChatMember" for call in stage.sandbox.calls) == 10


async def test_computers_play_on_after_their_process_is_killed(stage, caplog):
    pid = await thinking.FOR_MOVES.run(os.getpid)
    os.kill(pid, signal.SIGKILL)
    await asyncio.gather(*(played_by_computers(stage, user) for user in stage.people))
    assert "has died" in caplog.text
    assert await thinking.FOR_MOVES.run(os.getpid) != pid

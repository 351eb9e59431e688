import time

import pytest

from bot.runtime.clock import Clock
from bot.sandbox.flood import Flood
from tools.rig.process import BotProcess, until


@pytest.mark.parametrize("restarted", [False, True])
async def test_time_that_goes_back_an_hour_silences_nothing(paced, caplog, restarted):
    stage, sandbox = paced, paced.sandbox
    await stage.deal("zjh")
    await stage.wait(10)
    user, sandbox._flood = stage.on_turn(), Flood()  # it shares the clock that goes back
    if restarted:
        await stage.stop()
    stage.clock.time -= 3600
    stage.clock.sleepers.update(dict.fromkeys(stage.clock.sleepers, stage.clock.time))
    if restarted:
        await stage.start()
    await stage.wait(2)
    assert "time has gone back" in caplog.text
    await stage.say(stage.ann, "/help")
    assert "Getting a game going" in stage.last().text
    await stage.wait(45)
    assert f"{user.name} ran out of time" in stage.table().text


def test_setting_the_hosts_clock_does_not_move_a_running_bots(monkeypatch):
    clock, real = Clock(), time.time
    monkeypatch.setattr(time, "time", lambda: real() - 3600)
    assert clock.now() == pytest.approx(real(), abs=60)


@pytest.mark.parametrize("fast_by", [180, -3600])
async def test_a_wrong_host_clock_gives_way_to_telegrams(telegram, tmp_path, fast_by):
    telegram.now = lambda: time.time() - fast_by
    ann = telegram.add_user("Ann")
    group = telegram.add_group("Friday", [ann])
    telegram.say(ann, group, "/deal")
    async with BotProcess(telegram, tmp_path) as bot:
        await until(lambda: group.history)
    lobby = group.history[0]
    [closes] = [dict(e.details) for e in lobby.body.entities if e.type == "date_time"]
    assert closes["unix_time"] == pytest.approx(lobby.at + 600, abs=10)
    assert "from Telegram's" in "".join(bot.log)

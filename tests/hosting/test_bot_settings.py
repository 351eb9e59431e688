"""Allowing groups, privacy mode, and what `fapai check` says of the ways in."""

import pytest

from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Fault, methods


def changes(sandbox):
    return [call.params for call in sandbox.calls if call.method == "setMySettings"]


async def test_a_start_allows_groups_once_and_leaves_privacy_mode_on(unstarted):
    stage, sandbox = unstarted, unstarted.sandbox
    sandbox.version, sandbox.can_join_groups = "10.5", False
    group = sandbox.add_group("New", stage.people, with_bot=False)
    with pytest.raises(ValueError, match="can't be added"):
        sandbox.add_bot(group, by=stage.ann)
    await stage.start()
    await stage.restart()
    sandbox.add_bot(group, by=stage.ann)
    assert changes(sandbox) == [{"can_join_groups": True}]
    assert sandbox.privacy_mode


@pytest.mark.parametrize("version", ["10.3", "10.5"])
async def test_where_groups_cannot_be_allowed_it_starts_and_says_so(unstarted, caplog, version):
    sandbox = unstarted.sandbox
    sandbox.version, sandbox.can_join_groups = version, False
    if version == "10.5":
        sandbox.fault = lambda call: Fault(400) if call.method == "setMySettings" else None
    await unstarted.start()
    assert "/setjoingroups at @BotFather" in caplog.text


async def test_one_command_turns_privacy_mode_off_and_on(unstarted, host):
    sandbox = unstarted.sandbox
    sandbox.version = "10.5"
    assert "add it again" in (await host("privacy", "OFF")).out
    assert not sandbox.privacy_mode
    assert "already off" in (await host("privacy", "off")).out
    assert (await host("privacy", "on")).status == 0
    assert sandbox.privacy_mode and sandbox.can_join_groups


async def test_an_older_server_sends_the_host_to_botfather(host):
    complaint = (await host("privacy", "off")).complaint
    assert "no setMySettings" in complaint and "/setprivacy at @BotFather" in complaint


async def test_an_ok_that_changed_nothing_is_not_believed(host, monkeypatch):
    monkeypatch.setitem(methods._BY_VERSION["10.3"], "setmysettings", lambda *_: True)
    assert "does not show it" in (await host("privacy", "off")).complaint


async def test_check_names_the_commands_and_changes_nothing(unstarted, host):
    sandbox = unstarted.sandbox
    sandbox.version, sandbox.can_join_groups = "10.5", False
    said = (await host("check", FAPAI_PORT="8123")).out
    for way in ("fapai run", "fapai privacy off", "funnel --bg 8123", "http://127.0.0.1:8123"):
        assert way in said
    assert changes(sandbox) == []


async def test_check_warns_of_a_main_app_that_may_be_stale(unstarted, host):
    url = unstarted.sandbox.main_web_app = f"http://{LOOPBACK}:{free_port()}"
    for app, main, verdict in ((url, url, "ok  "), (f"{url}/b", url, "warn"), ("", "", "warn")):
        outcome = await host("check", FAPAI_APP_URL=app, FAPAI_MAIN_APP_URL=main)
        assert f"{verdict}  main Mini App" in outcome.out

"""Updates that arrive in one poll run together, in order for each chat and each sender."""

import sqlite3

from bot.chat.handlers.runner import Runner
from bot.runtime.errors import StorageDown
from bot.sandbox import Fault


def fail_while(monkeypatch, is_down):
    run = Runner.run

    async def run_or_fail(self, intent, update_id):
        if is_down(intent):
            raise StorageDown("a row stayed locked")
        await run(self, intent, update_id)

    monkeypatch.setattr(Runner, "run", run_or_fail)


def count_parked(database_file):
    with sqlite3.connect(database_file) as db:
        return db.execute("SELECT count(*) FROM parked_updates").fetchone()[0]


async def test_a_join_waits_for_its_deal_and_other_chats_do_not(stage, monkeypatch, database_file):
    stuck = [stage.ann.id]
    fail_while(monkeypatch, lambda intent: intent.sender.id in stuck)
    stage.sandbox.say(stage.ann, stage.group, "/deal")
    stage.sandbox.say(stage.bo, stage.group, "/join")
    stage.sandbox.say(stage.bo, stage.bo.dm, "/rules")
    stage.sandbox.say(stage.cy, stage.cy.dm, "/help")
    answers = len(stage.said(stage.cy.dm))
    stage.hung_calls = 3
    await stage.settle()
    await stage.until(lambda: len(stage.said(stage.cy.dm)) > answers)
    assert count_parked(database_file) == 3
    assert stage.said() == []
    stuck.clear()
    stage.hung_calls = 0
    await stage.settle()
    assert "2·Bo" in stage.table().text
    assert count_parked(database_file) == 0


async def test_a_command_waits_for_its_groups_upgrade(stage, monkeypatch):
    old = stage.group = stage.sandbox.add_group("Old", stage.people, supergroup=False)
    await stage.say(stage.ann, "/deal")
    failures = iter([True])
    fail_while(monkeypatch, lambda intent: intent.chat_id == old.id and next(failures, False))
    stage.group = stage.sandbox.upgrade(old)
    await stage.say(stage.bo, "/join")
    assert "2·Bo" in stage.table().text


async def test_a_move_overtakes_a_slow_admin_check_in_its_own_chat(stage, monkeypatch):
    monkeypatch.setattr("bot.chat.intake.members.ADMIN_CHECK_SECONDS", 600)
    await stage.deal("showdown")
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.method == "getChatMember" else None
    stage.hung_calls = 1
    stage.sandbox.say(stage.cy, stage.group, "/show")
    stage.sandbox.say(stage.ann, stage.group, "/settings")
    await stage.say(stage.bo, "/show")
    await stage.until(lambda: "✅ 2·Bo" in stage.table().text)
    stage.hung_calls = 0
    stage.sandbox.release()
    await stage.settle()
    assert "Settings" in stage.last().text

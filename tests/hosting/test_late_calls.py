from bot.sandbox import Fault
from bot.store.outbox import LATE_SECONDS


async def test_an_edit_that_lands_late_does_not_leave_the_table_stale(stage):
    await stage.deal("zjh")
    faults = [Fault(status=504, late=True, hang=True)]
    stage.sandbox.fault = lambda c: faults.pop() if faults and c.chat_id == stage.group.id else None
    await stage.say(stage.on_turn(), "/call")
    await stage.wait(1)
    await stage.say(stage.on_turn(), "/call")
    assert "Pot 5" in stage.table().text
    stage.sandbox.release()
    await stage.until(lambda: "Pot 4" in stage.table().text)
    await stage.wait(LATE_SECONDS)
    assert "Pot 5" in stage.table().text

"""One person can't hurt the rest, and a bot that is short of calls spends them on turns."""

import pytest


def calls(stage, method):
    return [call for call in stage.sandbox.calls if call.method == method]


async def burst(stage, user, chat, *texts):
    for text in texts:
        stage.sandbox.say(user, chat, text)
    await stage.settle()


async def test_tables_that_were_never_shown_need_no_notice(paced):
    await burst(paced, paced.ann, paced.group, *["/deal", "/leave"] * 14)
    await paced.deal("showdown", [paced.bo, paced.cy])
    await paced.wait(8)
    assert "2·Cy" in paced.last().text
    await paced.wait(30)
    assert len(paced.said()) <= 4


async def test_a_flood_of_commands_is_cut_off_once_told_and_soon_forgiven(paced, caplog):
    await paced.dm(paced.ann, "/deal ddz")
    await paced.wait(20)
    await burst(paced, paced.ann, paced.ann.dm, *["/hint"] * 300)
    await paced.dm(paced.bo, "/deal zjh")
    await paced.wait(5)
    assert "Your turn" in paced.panel(paced.bo).text
    assert sum("skipped some" in m.text for m in paced.said(paced.ann.dm)) == 1
    assert caplog.text.count("over their share") == 1
    await paced.dm(paced.ann, "/help")
    assert "Getting a game going" in paced.last(paced.ann.dm).text


async def test_a_noisy_group_uses_up_its_share_but_never_a_players_move(paced):
    await paced.deal("zjh")
    await paced.wait(5)
    user, table = paced.on_turn(), paced.table()
    for number in range(5):
        await burst(paced, paced.newcomer(f"N{number}"), paced.group, *["/join"] * 25)
    assert "skipped some" in (await paced.press(paced.newcomer(), table, "top:::")).text
    assert "Your cards" in (await paced.tap(user, table, "My cards")).text
    await paced.wait(1)
    await paced.tap(user, table, "Call")
    await paced.wait(10)
    assert "Pot 4" in paced.table().text


async def test_a_backlog_is_no_flood(paced):
    await paced.deal("zjh")
    await paced.wait(5)
    user = paced.on_turn()
    await paced.stop()
    for text in (*["/hand"] * 40, "/call"):
        paced.clock.time += 60
        paced.sandbox.say(user, paced.group, text)
    await paced.start()
    await paced.wait(10)
    assert "Pot 4" in paced.table().text


async def test_repeated_commands_do_not_repeat_their_calls(stage):
    before = len(calls(stage, "setMyCommands"))
    await burst(stage, stage.bo, stage.bo.dm, *["/start"] * 200)
    await burst(stage, stage.bo, stage.group, *["/cancel"] * 200)
    assert len(calls(stage, "setMyCommands")) == before + 1
    assert len(calls(stage, "getChatMember")) == 1


async def test_a_day_old_backlog_keeps_its_moves_and_drops_its_questions(stage):
    await stage.deal("zjh")
    user = stage.on_turn()
    await stage.stop()
    for text in ("/help", "/top", "/call", "/call", "/join", "/rules"):
        stage.sandbox.say(user, stage.group, text)
    await stage.restart(down_for=23 * 3600)
    assert stage.said() == [stage.table()]
    assert "Pot 4" in stage.table().text
    assert len(stage.said(user.dm)) == 1


async def test_under_pressure_turns_go_first_as_text_and_nothing_starves(unstarted, caplog):
    stage = unstarted
    await stage.start(pacing=True, calls_per_second=2, turn_seconds=120)
    groups = {}
    for number in range(14):
        chat = stage.sandbox.add_group(f"G{number}", [])
        groups[chat] = [stage.newcomer(f"P{seat}", chat) for seat in range(2)]
        await stage.deal("zjh", groups[chat], chat)
    await stage.wait(60)
    start, on_turn = len(stage.sandbox.calls), {}
    for chat, players in groups.items():
        mover = stage.on_turn(chat=chat)
        on_turn[chat] = players[1 - players.index(mover)]
        await stage.dm(mover, "/call")
    await stage.wait(40)
    sent = [c for c in stage.sandbox.calls[start:] if c.method.startswith(("send", "edit"))]
    kinds = ["table" if c.chat_id < 0 else c.method[:4] for c in sent[2:]]
    assert kinds == sorted(kinds, key=["send", "table", "edit"].index)
    assert len(sent) == 3 * 14
    assert min(b.at - a.at for a, b in zip(sent, sent[2:], strict=False)) >= 1
    assert [stage.panel(user).photo is None for user in on_turn.values()][::13] == [False, True]
    assert "the bot is full" in caplog.text


async def three_with_no_dm(stage):
    players = [stage.newcomer(name, started=False) for name in "ABC"]
    await stage.deal("zjh", players)
    for user in players:
        await stage.wait(4)
        await stage.tap(user, stage.table(), "My cards")
    await stage.wait(4)
    return players, players.index(stage.on_turn())


async def test_where_panels_in_the_group_are_free_they_follow_at_once(paced):
    paced.sandbox.ephemeral_spends_budget = False
    players, first = await three_with_no_dm(paced)
    for turn in range(first, first + 25):
        await paced.say(players[turn % 3], "/call")
        assert "Your turn" in paced.ephemeral(players[(turn + 1) % 3]).text
        await paced.wait(1)
    assert paced.refused_calls(429) == []


async def test_where_they_are_not_one_429_is_enough_even_across_a_restart(paced):
    players, first = await three_with_no_dm(paced)
    for turn in range(first, first + 28):
        await paced.say(players[turn % 3], "/call")
        await paced.wait(2)
        if turn == first + 10:
            await paced.restart()
    assert len(paced.refused_calls(429)) == 1


@pytest.mark.parametrize("has_dm", [True, False])
async def test_answers_come_however_busy_showdown_keeps_the_group(paced, has_dm):
    stage, asker, leaver = paced, *(paced.newcomer(n, started=has_dm) for n in ("Dee", "Eli"))
    await stage.knows_that_ephemeral_counts()
    for hand in range(8):
        for user, text in zip(
            stage.people * 3, ("/deal", "/join", "/join", "/deal", *["/show"] * 3), strict=False
        ):
            await stage.say(user, text)
            await stage.wait(1.5)
        if hand == 4:
            await stage.say(asker, "/top")
            await stage.say(leaver, "/forget yes")
    heard = " ".join(m.text for chat in (stage.group, asker.dm, leaver.dm) for m in chat.history)
    assert "🏆 Ranking" in heard
    assert "are erased" in heard
    assert stage.refused_calls(429) == []

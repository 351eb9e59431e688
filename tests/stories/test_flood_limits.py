import re

import pytest

from bot.sandbox import Fault


@pytest.fixture
async def paced(paced):
    await paced.knows_that_ephemeral_counts()
    return paced


class Bettors:
    """Three people calling in turn, who keep count of the pot themselves."""

    def __init__(self, stage, players, chat=None, thread=None):
        self.stage, self.players, self.chat, self.thread = stage, players, chat, thread
        self.moved_at = {}

    async def deal(self):
        await self.stage.deal("zjh", self.players, self.chat, thread=self.thread)
        await self.stage.wait(10)
        first = self.stage.on_turn(chat=self.chat, thread=self.thread)
        self.turn, self.pot = self.players.index(first), len(self.players)

    async def call(self):
        await self.stage.say(self.players[self.turn], "/call", self.chat, thread=self.thread)
        self.turn, self.pot = (self.turn + 1) % len(self.players), self.pot + 1
        self.moved_at[self.pot] = self.stage.clock.now()

    def lags(self):
        history = [m for m in (self.chat or self.stage.group).history if m.thread == self.thread]
        pots = [(int(p[1]), m.at) for m in history if (p := re.search(r"[Pp]ot \D*(\d+)", m.text))]
        return [min(t for n, t in pots if n >= pot) - at for pot, at in self.moved_at.items()]


def crowd(stage, size, chat=None):
    return [stage.newcomer(f"P{n}", chat) for n in range(size)]


async def test_a_move_a_second_under_spam_is_never_four_seconds_behind(paced):
    stage, table = paced, Bettors(paced, crowd(paced, 10))
    await table.deal()
    for second in range(100):
        await table.call()
        await stage.say(stage.bo, ("/rules", "/table", f"/deal x{second}", "/hand")[second % 4])
        await stage.wait(1)
    await stage.wait(4)
    assert stage.is_over()
    assert max(table.lags()) <= 4
    assert stage.refused_calls(429) == []


async def test_moves_four_seconds_apart_show_at_once(paced):
    stage, table = paced, Bettors(paced, paced.people)
    await table.deal()
    for turn in range(29):
        await table.call()
        for second in range(4):
            await stage.say(stage.cy, "/table" if turn % 2 else f"/deal x{turn}{second}")
            await stage.wait(1)
    assert max(table.lags()) == 0
    assert any("don't know the game" in message.text for message in stage.said())
    assert stage.refused_calls(429) == []


async def test_two_busy_topics_share_the_groups_budget_fairly(paced):
    stage = paced
    forum = stage.sandbox.add_group("Forum", [], forum=True)
    tables = []
    for _ in range(2):
        players = crowd(stage, 8, forum)
        tables.append(Bettors(stage, players, forum, stage.sandbox.add_topic(forum)))
        await tables[-1].deal()
    for _ in range(70):
        for table in tables:
            await table.call()
        await stage.wait(1)
    await stage.wait(8)
    assert max(lag for table in tables for lag in table.lags()) <= 8
    assert stage.refused_calls(429) == []


async def test_many_deals_at_once_stay_under_the_overall_rate(paced):
    stage = paced
    groups = [stage.sandbox.add_group(f"G{n}", []) for n in range(5)]
    players = {group: crowd(stage, 16, group) for group in groups}
    for group in groups:
        await stage.deal("showdown", players[group], group)
    await stage.wait(6)
    assert all(len(stage.cards(user)) == 3 for group in groups for user in players[group])
    assert stage.refused_calls(429) == []


async def test_pacing_survives_a_restart(paced):
    table = Bettors(paced, crowd(paced, 5))
    await table.deal()
    for second in range(40):
        await table.call()
        if second % 5 == 4:
            await paced.restart()
        await paced.wait(1)
    assert paced.refused_calls(429) == []


async def test_replies_that_the_group_has_no_room_for_go_by_dm(paced):
    askers = crowd(paced, 30)
    for number, asker in enumerate(askers):
        await paced.say(asker, f"/deal x{number}")
    await paced.wait(21)
    answered = sum("know the game" in message.text for message in paced.said())
    await paced.wait(120)
    assert 0 < answered == len(paced.said()) - 1 < 10  # and the pointer to the DM
    by_dm = [message.text for asker in askers for message in paced.said(asker.dm)]
    assert len(by_dm) == 30 - answered
    assert all("Friday" in text.partition("\n")[0] for text in by_dm)


async def test_with_no_dm_an_answer_takes_the_place_of_an_edit_whoever_else_is_asking(paced):
    table = Bettors(paced, crowd(paced, 10))
    pest, asker = (paced.newcomer(name, started=False) for name in ("Pest", "Dee"))
    await table.deal()
    for second in range(95):
        await table.call()
        await paced.say(pest, f"/deal x{second}")
        if second == 60:
            asked = await paced.say(asker, "/help")
        await paced.wait(1)
    assert any(message.reply_to == asked.id for message in paced.said())
    assert paced.refused_calls(429) == []


@pytest.mark.parametrize("where", ["group", "dm"])
async def test_a_429_delays_that_chat_alone_and_costs_no_turn(paced, where):
    stage, table = paced, Bettors(paced, paced.people)
    await table.deal()
    follower = stage.people[(table.turn + 1) % 3]
    flooded, start = (stage.group if where == "group" else follower.dm), stage.clock.now()
    faults = [Fault(retry_after=100)]
    stage.sandbox.fault = lambda c: faults.pop() if faults and c.chat_id == flooded.id else None
    await table.call()
    other = stage.newcomer()
    await stage.dm(other, "/help")
    assert stage.said(other.dm)

    await stage.wait(144)
    calls = [c.at - start for c in stage.sandbox.calls if c.chat_id == flooded.id and c.at > start]
    assert min(calls) == 100
    assert stage.on_turn() is follower
    await stage.wait(1)
    assert f"{follower.name} ran out of time" in stage.table().text


async def test_panels_in_the_group_provoke_no_429_once_they_are_known_to_count(paced):
    stage = paced
    table = Bettors(stage, [stage.newcomer(name, started=False) for name in "ABC"])
    await table.deal()
    for turn in range(29):
        press = await stage.tap(table.players[turn % 3], stage.table(), "My cards")
        assert "Your cards" in press.text
        await table.call()
        await stage.wait(2)
    await stage.wait(6)
    assert all(stage.ephemeral(user) for user in table.players)
    assert max(table.lags()) <= 6
    assert stage.refused_calls(429) == []

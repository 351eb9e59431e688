"""On PostgreSQL each transaction locks its own table, and no other."""

import asyncio
import time
from contextlib import contextmanager
from functools import partial

import psycopg
import pytest

from bot.chat.directory import Directory
from bot.chat.handlers import lobby
from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.subjects import Welcome
from bot.runtime.background import Background
from bot.runtime.loopback import LOOPBACK, free_port
from bot.sandbox import Fault
from bot.sessions.play import MakeMove
from bot.sessions.sitting_down import sit_down
from bot.store import chats, outbox, people, scores, tables
from bot.store.announcements import ANY_TABLE
from bot.web.hub import Hub
from bot.web.visitor import Visitor
from core.company import Seat
from core.game import Move
from tests.service import ANN, BO, CY, GROUP, dealt, do, member, on_turn, table_service
from tools.rig.process import until

CALL = Move("call")


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


@pytest.fixture
async def service(database_url):
    async with table_service(database_url) as service:
        yield service


@contextmanager
def locked(database_url, table, chat_id):
    with psycopg.connect(database_url) as connection:
        connection.execute(f"SELECT FROM {table} WHERE chat_id = %s FOR UPDATE", [chat_id])
        yield


async def test_a_table_held_locked_delays_no_other(service, database_url):
    held, free = await dealt(service, "zjh"), await dealt(service, "zjh", GROUP - 1)
    with locked(database_url, "tables", GROUP):
        # More than the pool has connections.
        move = MakeMove(held.id, on_turn(held), CALL)
        waiting = [asyncio.create_task(do(service, move.run)) for _ in range(10)]
        for _ in range(3):
            free = await do(service, MakeMove(free.id, on_turn(free), CALL).run)
        assert free.public.pot == 6
        assert not any(task.done() for task in waiting)
    outcomes = await asyncio.gather(*waiting)
    assert [outcome.public.pot for outcome in outcomes if hasattr(outcome, "public")] == [4]


async def test_under_polling_too_and_its_moves_keep_their_order(stage, database_url):
    others = [stage.newcomer(name) for name in ("Dee", "Eli")]
    other = stage.sandbox.add_group("Sunday", others)
    await stage.deal("zjh")
    await stage.deal("showdown", others, other)
    first = stage.people.index(stage.on_turn())
    with locked(database_url, "tables", stage.group.id):
        for stage.hung_calls, move in ((1, "/raise"), (2, "/call")):
            await stage.say(stage.people[(first + stage.hung_calls - 1) % 3], move)
        for user in others:
            await stage.say(user, "/show", other)
        assert stage.is_over(other)
    stage.hung_calls = 0
    await stage.settle()
    assert "Pot 7 · Stake 2" in stage.table().text


async def test_clocks_and_messages_are_claimed_past_those_that_are_locked(service, database_url):
    _, free = await dealt(service, "zjh"), await dealt(service, "zjh", GROUP - 1)
    now = service.clock.now() + 60
    messages = [OutgoingMessage(chat, "key", Welcome(), Priority.REPLY) for chat in (1, 2)]
    await service.db.write(lambda db: outbox.post(db, [m.posting(now) for m in messages]))
    with locked(database_url, "tables", GROUP), locked(database_url, "outbox", 1):
        claim = partial(tables.claim_due, now=now, until=now + 3, limit=9)
        assert [await service.db.write(claim) for _ in range(2)] == [[free.id], []]
        entries = await service.db.write(lambda db: outbox.claim(db, now, "us", (), 9))
        assert [entry.chat_id for entry in entries] == [2]


async def overlapping(service, *works):
    """Each transaction is still open when the others start."""

    def slowly(work, tx):
        work(tx)
        time.sleep(0.05)

    await asyncio.gather(*(service.transact(partial(slowly, work)) for work in works))


async def test_two_changes_to_one_person_or_chat_are_both_kept(service):
    await overlapping(
        service,
        lambda tx: Directory(tx.db).change_person(1, name="Ann"),
        lambda tx: Directory(tx.db).change_person(1, language="zh-Hant"),
        lambda tx: Directory(tx.db).change_chat(GROUP, title="Friday"),
        lambda tx: Directory(tx.db).change_chat(GROUP, turn_seconds=20),
    )
    person, chat = await service.read(lambda tx: (people.get(tx.db, 1), chats.get(tx.db, GROUP)))
    assert (person.name, person.language) == ("Ann", "zh-Hant")
    assert (chat.title, chat.turn_seconds) == ("Friday", 20)


async def test_two_hands_that_end_together_are_both_scored(service):
    both = [await dealt(service, "zjh", thread=thread) for thread in (5, 6)]
    for table in both:
        await do(service, MakeMove(table.id, BO.player, Move("fold")).run)
    await overlapping(service, *(MakeMove(t.id, CY.player, Move("fold")).run for t in both))
    by_chat = await service.read(lambda tx: scores.of_person(tx.db, ANN.player))
    assert by_chat == {GROUP: [("zjh", 4, 2, 2, 2, 2, 2)]}


async def test_people_who_deal_at_once_share_one_table(service):
    await overlapping(
        service,
        *(partial(sit_down, chat_id=GROUP, thread=0, who=member(Seat(n))) for n in range(1, 5)),
    )
    [opened] = await service.read(lambda tx: tx.tables.in_chat(GROUP))
    assert sorted(opened.people) == [1, 2, 3, 4]


async def test_a_page_whose_look_is_noted_many_times_at_once_has_one_row(service):
    table, hub = await dealt(service, "zjh"), Hub(service, Background(), "bot", None)
    visitor = Visitor(ANN, "", None, None, table_id=table.id)
    await asyncio.gather(*(hub.note_look(visitor) for _ in range(8)))
    assert await service.read(lambda tx: tx.in_page(table.id)) == {ANN.player}


async def test_two_house_rules_changed_at_once_are_both_kept(unstarted):
    stage, port = unstarted, free_port()
    await stage.start(host=LOOPBACK, port=port, webhook_url=f"http://{LOOPBACK}:{port}/hook")
    stage.group.admins = tuple(stage.people)
    await stage.say(stage.ann, "/settings")
    for admin, rule in zip(stage.people, ("bonus=on", "grab=on", "round_cap=5"), strict=True):
        stage.sandbox.press(admin, stage.last(), f"set:::{rule}")
    await stage.settle()
    rules = (await stage.runner.service.read(lambda tx: chats.get(tx.db, stage.group.id))).rules
    assert (rules.bonus, rules.grab, rules.round_cap) == (True, True, 5)


async def test_another_replica_hears_of_each_revision(service, database_url):
    async with table_service(database_url) as other:
        heard = []
        other.subscribers.append(lambda announcement, _: heard.append(announcement))
        listening = asyncio.create_task(other.hear_other_replicas())
        with psycopg.connect(database_url, autocommit=True) as probe:
            query = "SELECT FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'"
            await until(lambda: probe.execute(f"{query} AND datname = current_database()").rowcount)
        table = await dealt(service, "zjh")
        await until(lambda: len(heard) == 5)
        listening.cancel()
    assert heard[0] is ANY_TABLE
    assert [announcement.table_id for announcement in heard[1:]] == [table.id] * 4


async def test_a_held_message_delays_no_other_chats(stage, database_url):
    other = stage.sandbox.add_group("Sunday", stage.people)
    stage.sandbox.fault = lambda c: Fault(hang=True) if c.chat_id == stage.group.id else None
    stage.hung_calls = 1
    await stage.say(stage.ann, "/deal")
    await stage.until(lambda: any(call.chat_id == stage.group.id for call in stage.sandbox.calls))
    with locked(database_url, "outbox", stage.group.id):
        stage.sandbox.fault, stage.hung_calls = None, 0
        stage.sandbox.release()
        await stage.settle()
        await stage.say(stage.bo, "/deal", other)
        assert "1·Bo" in stage.table(other).text
    await stage.say(stage.cy, "/join")
    assert len(stage.said()) == 1
    assert "2·Cy" in stage.table().text


async def test_asking_for_the_table_as_the_hand_ends_does_not_replace_the_result(
    stage, monkeypatch
):
    await stage.deal("zjh", [stage.ann, stage.bo])
    service, find = stage.runner.service, lobby.find_table
    loop = asyncio.get_running_loop()

    def find_and_be_overtaken(responder):
        table = find(responder)
        fold = do(service, MakeMove(table.id, stage.ann.id, Move("fold")).run)
        asyncio.run_coroutine_threadsafe(fold, loop).result(30)
        return table

    monkeypatch.setattr(lobby, "find_table", find_and_be_overtaken)
    await stage.say(stage.cy, "/table")
    assert any(message.text.startswith("🏆 2·Bo") for message in stage.said())

from dataclasses import asdict

import pytest

from bot.sessions import queries
from bot.sessions.lobby import CloseTable, Leave
from bot.sessions.play import MakeMove, SetAuto
from bot.sessions.refusals import Reason, Refused
from bot.sessions.service import Repeated
from bot.sessions.sitting_down import Join, Rematch, SitDown
from bot.sessions.timeouts import Ring
from bot.sessions.transaction import Closing
from bot.store import scores
from core.doudizhu.moves import Reason as DouDizhuReason
from core.game import Move, Refusal, Stamp, Why
from core.table import Reason as TableReason
from tests.service import ANN, BO, CY, GROUP, dealt, on_turn, table_service

CALL, FOLD = Move("call"), Move("fold")


@pytest.fixture
async def service(database_url):
    async with table_service(database_url) as service:
        yield service


@pytest.fixture
def notes(service):
    return service.front_ends[0]


def current(service, table):
    return service.read(lambda tx: queries.open_table(tx, table.hand_id))


async def ring_after(service, table, seconds):
    service.clock.time += seconds
    return await service.submit(Ring(table.id))


async def test_each_command_makes_one_revision_and_announces_it(service, notes):
    heard = []
    service.subscribers.append(heard.append)
    table = await dealt(service, "zjh")
    table = await service.submit(MakeMove(table.id, on_turn(table), CALL))
    assert (table.revision, table.public.pot) == (5, 4)
    assert [(a.table_id, a.revision) for a in heard] == [(table.id, n) for n in range(1, 6)]
    assert notes.changes[-1].table == table == await current(service, table)
    assert table.id != table.hand_id == table.commitment[:12]


async def test_a_refused_bid_leaves_the_seat_on_auto(service):
    table = await dealt(service, "ddz")
    table = await service.submit(SetAuto(table.id, on_turn(table), True))
    refusal = await service.submit(MakeMove(table.id, on_turn(table), Move("bid", "4")))
    assert refusal == Refusal(DouDizhuReason.BAD_BID, "1 / 2 / 3")
    assert await current(service, table) == table


async def test_a_refusal_undoes_what_went_before_it_in_the_transaction(service):
    table = await dealt(service, "zjh")

    def call_twice(tx):
        for _ in range(2):
            MakeMove(table.id, on_turn(table), CALL).run(tx)

    with pytest.raises(Refused):
        await service.transact(call_twice)
    assert await current(service, table) == table


async def test_an_id_is_answered_once_even_if_it_was_refused(service):
    table = await dealt(service, "zjh")
    first, second = on_turn(table), table.seats[(table.waiting[0] + 1) % 3].player
    assert await service.submit(MakeMove(table.id, second, CALL), "a") == Refusal(Why.NOT_YOUR_TURN)
    await service.submit(MakeMove(table.id, first, CALL), "b")
    for command_id in "ab":
        with pytest.raises(Repeated):
            await service.submit(MakeMove(table.id, second, CALL), command_id)
    assert (await current(service, table)).public.pot == 4


async def test_commands_are_refused_with_their_reason(service):
    table = await dealt(service, "zjh")
    for command, reason in [
        (MakeMove(table.id, 9, CALL), Reason.NOT_SEATED),
        (MakeMove("nowhere", ANN.player, CALL), Reason.TABLE_GONE),
        (MakeMove(table.id, on_turn(table), CALL, Stamp(7, 1)), TableReason.TURN_OVER),
        (Join(table.id, ANN), TableReason.ALREADY_SEATED),
        (SitDown(GROUP, 0, ANN), TableReason.ALREADY_DEALT),
        (CloseTable(table.id, lobby_only=True), TableReason.ALREADY_DEALT),
        (Leave(table.id, ANN.player, lobby_only=True), TableReason.ALREADY_DEALT),
    ]:
        assert (await service.submit(command)).reason == reason


async def test_the_public_view_holds_no_card_and_a_seats_only_its_own(service):
    def cards(value):
        if isinstance(value, dict):
            return [value] if "suit" in value else cards(list(value.values()))
        return [c for item in value for c in cards(item)] if isinstance(value, list | tuple) else []

    table = await dealt(service, "ddz")
    mine = await service.read(lambda tx: queries.as_player(tx, table.hand_id, on_turn(table)))
    assert (len(cards(asdict(table))), len(cards(asdict(mine)))) == (0, 17)
    assert list(map(str, mine.own.public.open_bids)) == ["bid 1", "bid 2", "bid 3"]


async def test_a_hand_is_scored_kept_and_followed_by_one_that_its_winner_deals(service):
    table = await dealt(service, "zjh")
    for person in (ANN, CY):
        ended = await service.submit(MakeMove(table.id, person.player, FOLD))
    assert ended.result.points == (-1, 2, -1)
    [score] = (await service.read(lambda tx: scores.of_person(tx.db, BO.player)))[GROUP]
    assert score == ("zjh", 2, 1, 1, 1, 1, 2)
    kept = await service.read(lambda tx: queries.finished_table(tx, table.hand_id))
    assert kept.public == ended.public
    with pytest.raises(Refused):
        await service.read(lambda tx: queries.proof(tx, table.hand_id))  # sealed for an hour
    for person in (BO, ANN, CY):
        again = await service.submit(Rematch(table.hand_id, person))
    assert again.seats[again.public.dealer] == BO


async def test_the_clock_runs_from_when_the_turn_was_shown(service, notes):
    table = await dealt(service, "zjh")
    notes.shown_at = service.clock.now() + 30
    await ring_after(service, table, 23)
    assert len(notes.half_times) == 1
    assert (await ring_after(service, table, 22)).deadline == notes.shown_at + 45
    assert (await ring_after(service, table, 29)).waiting == table.waiting
    assert table.waiting[0] not in (await ring_after(service, table, 1)).public.active


async def test_a_turn_that_is_never_shown_closes_the_table_with_no_result(service, notes):
    table, notes.shown_at = await dealt(service, "zjh"), None
    assert (await ring_after(service, table, 550)).is_open
    assert (await ring_after(service, table, 50)).result is None
    assert notes.changes[-1].closed == Closing.UNSHOWN

from dataclasses import asdict

import pytest

from bot.sessions import lobby, opening, queries
from bot.sessions.play import MakeMove, set_auto
from bot.sessions.progress import advance
from bot.sessions.refusals import Reason, Refused
from bot.sessions.service import Repeated
from bot.sessions.sitting_down import again, join, sit_down
from bot.sessions.timeouts import ClockCommand
from bot.store import chats, history, scores
from core.company import Kind
from core.doudizhu.moves import Reason as DouDizhuReason
from core.fair import Deal
from core.game import Move, Refusal, Stamp
from core.games import GAMES
from core.series import Closing, Single
from core.table import Reason as TableReason
from tests.service import ANN, BO, CY, GROUP, dealt, do, member, on_turn, table_service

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
    await service.transact(ClockCommand(table.id).run)
    return await current(service, table)


async def test_each_command_makes_one_revision_and_announces_it(service, notes):
    heard = []
    service.subscribers.append(lambda announcement, _: heard.append(announcement.table_id))
    table = await dealt(service, "zjh")
    table = await do(service, MakeMove(table.id, on_turn(table), CALL).run)
    assert (table.revision, table.public.pot) == (5, 4)
    assert heard == [table.id] * 5
    assert notes.changes[-1].table == table == await current(service, table)
    assert len({table.id, table.hand_id, table.series.id, table.commitment[:12]}) == 4


async def test_a_refused_bid_leaves_the_seat_on_auto(service):
    table = await dealt(service, "ddz")
    table = await do(service, set_auto, table.id, on_turn(table), True)
    refusal = await do(service, MakeMove(table.id, on_turn(table), Move("bid", "4")).run)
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


async def test_an_id_counts_once(service):
    table = await dealt(service, "zjh")
    first, second = on_turn(table), table.seats[(table.waiting[0] + 1) % 3].player
    await do(service, MakeMove(table.id, first, CALL).run, command_id="a")
    with pytest.raises(Repeated):
        await do(service, MakeMove(table.id, second, CALL).run, command_id="a")
    assert (await current(service, table)).public.pot == 4


async def test_commands_are_refused_with_their_reason(service):
    table = await dealt(service, "zjh")
    for reason, *command in [
        (Reason.NOT_SEATED, MakeMove(table.id, 9, CALL).run),
        (Reason.TABLE_GONE, MakeMove("nowhere", ANN.player, CALL).run),
        (TableReason.TURN_OVER, MakeMove(table.id, on_turn(table), CALL, Stamp(7, 1)).run),
        (TableReason.ALREADY_SEATED, join, table.id, member(ANN)),
        (TableReason.ALREADY_DEALT, sit_down, GROUP, 0, member(ANN)),
        (TableReason.ALREADY_DEALT, lobby.close_as_admin, table.id, True),
        (TableReason.ALREADY_DEALT, lobby.leave, table.id, ANN.player, True),
    ]:
        assert (await do(service, *command)).reason == reason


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
        ended = await do(service, MakeMove(table.id, person.player, FOLD).run)
    assert ended.result.points == (-1, 2, -1)
    [score] = (await service.read(lambda tx: scores.of_person(tx.db, BO.player)))[GROUP]
    assert score == ("zjh", 2, 1, 1, 1, 1, 2)
    kept = await service.read(lambda tx: queries.finished_table(tx, table.hand_id))
    assert kept.public == ended.public
    with pytest.raises(Refused):
        await service.read(lambda tx: queries.proof(tx, table.hand_id))  # sealed for an hour
    for person in (BO, ANN, CY):
        second = await do(service, again, table.hand_id, member(person))
    assert (second.id, second.seats[second.public.dealer]) == (table.id, BO)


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
    assert await ring_after(service, table, 50) is None
    assert (notes.changes[-1].table.closed, notes.changes[-1].table.result) == (
        Closing.UNSHOWN,
        None,
    )


async def test_one_deal_is_played_at_two_tables_with_given_seats(service):
    deal = Deal("ab" * 32, ("cut",))

    def open_in(tx, chat_id):
        chat, seats = chats.get(tx.db, chat_id, lock=True), (ANN, BO, CY)
        game, series = GAMES["zjh"], Single(str(chat_id))
        return advance(
            tx, opening.new_table(tx, Kind.GROUP, chat, 0, game, series, seats, deal).dealt()
        )

    both = [await do(service, open_in, chat_id) for chat_id in (GROUP, GROUP - 1)]
    for table, folding in zip(both, [(ANN, BO), (BO, CY)], strict=True):
        for person in folding:
            await do(service, MakeMove(table.id, person.player, FOLD).run)
    first, second = await service.read(lambda tx: history.by_deal(tx.db, deal.id))
    assert {first.id, second.id} == {table.hand_id for table in both}
    assert first.proof == second.proof
    assert {first.sole_winner, second.sole_winner} == {CY.player, ANN.player}

import pytest

from core.zhajinhua import HandType, classify
from tests.deals import seed_where
from tests.stage import button, cards_in, labels


@pytest.fixture
async def dealt(stage, seeds):
    """Cy deals, so Ann is first. Ann has a high card, Bo a pair and Cy a flush."""
    kinds = [HandType.HIGH_CARD, HandType.PAIR, HandType.FLUSH]
    wanted = lambda deal: deal.drawn_seat == 2 and [*map(classify, deal.hands)] == kinds  # noqa: E731
    seeds.append(seed_where("zjh", 3, wanted))
    await stage.deal("zjh")
    return stage


async def test_a_whole_hand_from_the_ante_to_the_ranking(dealt):
    stage, (ann, bo, cy) = dealt, dealt.people
    assert stage.cards(ann) == ()
    await stage.tap(ann, stage.table(), "Call 1")
    await stage.tap(bo, stage.panel(bo), "Look")
    await stage.tap(bo, stage.panel(bo), "Raise to 2 (−4)")
    await stage.dm(cy, "/call")
    assert "Pot 10 · Stake 2 · Round 2/10" in stage.table().text
    await stage.say(ann, "/compare 2")
    assert "1·Ann challenged 2·Bo and lost" in stage.table().text
    assert stage.public_cards() == set()
    await stage.say(bo, "/compare")

    assert stage.points() == [-4, -9, 13]
    assert stage.public_cards() == {*stage.cards(bo), *stage.cards(cy)}
    assert len(stage.cards(ann)) == 3
    await stage.say(cy, "/score")
    assert "Zha Jin Hua  +13 · won 1 of 1" in stage.last().text
    await stage.say(cy, "/top")
    assert [line.split()[1] for line in stage.last().text.splitlines()[2:5]] == ["Cy", "Ann", "Bo"]


async def test_the_winner_deals_next(dealt):
    await dealt.say(dealt.bo, "/fold")
    await dealt.say(dealt.cy, "/fold")
    assert dealt.public_cards() == set()
    for _ in range(3):
        await dealt.deal("zjh")
        assert dealt.on_turn() is dealt.bo
        await dealt.say(dealt.bo, "/fold")
        await dealt.say(dealt.cy, "/fold")


async def test_a_late_tap_never_acts_on_a_later_turn_even_after_a_restart(dealt):
    stage = dealt
    table, call = stage.table(), button(stage.table(), "Call").data
    await stage.press(stage.ann, table, call)
    await stage.say(stage.bo, "/call")
    await stage.say(stage.cy, "/call")
    await stage.restart()
    assert (await stage.press(stage.ann, table, call)).text == "That turn is over."
    assert "Pot 6" in stage.table().text


async def test_a_tap_never_pays_more_than_it_said(dealt):
    stage = dealt
    table, call = stage.table(), button(stage.table(), "Call 1").data
    await stage.tap(stage.ann, table, "Look")
    assert "price has changed" in (await stage.press(stage.ann, table, call)).text
    assert "Call 2" in labels(stage.table())


async def test_one_players_look_never_voids_anothers_call(dealt):
    stage = dealt
    table, call = stage.table(), button(stage.table(), "Call 1").data
    look = await stage.tap(stage.cy, table, "Look")
    assert look.alert
    assert cards_in(look.text) == stage.cards(stage.cy)
    await stage.press(stage.ann, table, call)
    assert stage.on_turn() is stage.bo


async def test_each_turn_replaces_the_panel_with_a_new_one(dealt):
    before = dealt.panel(dealt.bo).id
    await dealt.say(dealt.ann, "/call")
    [panel] = dealt.said(dealt.bo.dm)
    assert panel.id > before
    assert "Your turn" in panel.text
    assert labels(dealt.panel(dealt.ann)) == ["Look", "⏳", "Fold", "Hint", "Auto-play", "Rules"]


async def test_looking_and_asking_leave_the_clock_alone(dealt):
    await dealt.wait(30)
    await dealt.say(dealt.ann, "/hand")
    assert cards_in(dealt.ephemeral(dealt.ann).text) == ()
    for command in ("/look", "/hint", "/rules", "/table"):
        await dealt.say(dealt.ann, command)
    await dealt.wait(14)
    assert dealt.on_turn() is dealt.ann
    await dealt.wait(1)
    assert "1·Ann ran out of time" in dealt.table().text


@pytest.mark.parametrize(
    ("who", "command", "why"),
    [
        ("bo", "/call", "not your turn"),
        ("ann", "/raise 3", "2 / 5 / 10"),
        ("ann", "/compare 2", "round 2"),
        ("ann", "/pass", "not a move in this game"),
    ],
)
async def test_a_refused_move_says_why_privately_and_changes_nothing(dealt, who, command, why):
    user, shown = getattr(dealt, who), len(dealt.group.history)
    await dealt.say(user, command)
    assert why in dealt.last(user.dm).text
    assert len(dealt.group.history) == shown


async def test_rivals_with_one_name_or_none_can_be_told_apart(stage):
    twins = [stage.newcomer(name) for name in ("Li", "Li", "\u3164")]
    players = [stage.ann, *twins]
    await stage.deal("zjh", players)
    while "Round 1/" in stage.table().text or stage.on_turn() is not stage.ann:
        await stage.say(stage.on_turn(), "/call")
    rivals = [label.rpartition(" ")[2] for label in labels(stage.table()) if "⚔" in label]
    assert rivals == ["2·Li", "3·Li", "4·Player"]
    await stage.say(stage.ann, "/compare li")
    assert "2 / 3 / 4" in stage.last(stage.ann.dm).text
    await stage.say(stage.ann, "/compare ３")
    assert "1·Ann challenged 3·Li" in stage.table().text


async def test_a_player_with_no_dm_is_mentioned_once_at_half_clock(stage, seeds):
    seeds.append(seed_where("zjh", 2, lambda deal: deal.drawn_seat == 0))
    dee = stage.newcomer(started=False)
    await stage.deal("zjh", [stage.ann, dee])

    def mentions():
        return [m for m in stage.group.history if "tg://user?id=" in m.html]

    await stage.wait(22)
    assert mentions() == []
    await stage.wait(22)
    assert [f"id={dee.id}" in m.html for m in mentions()] == [True]
    await stage.say(dee, "/call")
    assert stage.said() == [stage.table()]  # the reminder went with its turn
    await stage.wait(44)
    assert len(mentions()) == 1


async def test_leaving_the_group_or_blocking_the_bot_never_stalls_the_table(dealt):
    dealt.sandbox.block(dealt.bo)
    dealt.sandbox.leave(dealt.ann, dealt.group)
    await dealt.settle()
    assert dealt.on_turn() is dealt.bo
    await dealt.wait(45)
    assert dealt.points() == [-1, -1, 2]


async def test_everyone_still_in_shows_after_the_last_round(dealt):
    for _ in range(10):
        for user in dealt.people:
            await dealt.say(user, "/call")
    assert dealt.points() == [-11, -11, 22]
    assert len(dealt.public_cards()) == 9


async def test_a_late_tap_on_the_lobby_neither_folds_nor_closes_the_hand(stage):
    await stage.say(stage.ann, "/deal zjh")
    await stage.say(stage.bo, "/join")
    table = stage.table()
    late = [button(table, label).data for label in ("Leave", "Close")]
    await stage.say(stage.bo, "/deal")
    for data in late:
        assert "already out" in (await stage.press(stage.ann, table, data)).text
    assert "Pot 2" in stage.table().text


async def test_a_blind_player_with_no_dm_can_see_their_cards_afterwards(stage):
    dee = stage.newcomer(started=False)
    await stage.deal("zjh", [stage.ann, dee])
    await stage.say(dee, "/fold")
    cards = cards_in((await stage.tap(dee, stage.table(), "My cards")).text)
    assert len({*cards, *stage.cards(stage.ann)}) == 6
    assert cards_in((await stage.tap(stage.cy, stage.table(), "My cards")).text) == ()
    await stage.say(dee, "/hand")
    assert cards_in(stage.ephemeral(dee).text) == cards
    assert stage.public_cards() == set()


async def test_bare_words_are_moves_in_private_and_chatter_in_the_group_unless_a_reply_on_turn(
    dealt,
):
    dealt.sandbox.privacy_mode = False
    await dealt.say(dealt.ann, "fold")
    await dealt.say(dealt.bo, "fold", reply_to=dealt.table())
    for user, words in zip(dealt.people, ("跟注", "Raise to 5", "棄牌"), strict=True):
        await dealt.dm(user, words)
    await dealt.dm(dealt.ann, "/compare 2·Bo")
    assert dealt.points() == [-7, 8, -1]

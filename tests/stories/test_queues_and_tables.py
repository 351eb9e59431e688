from tests.evening import PAUSE, show_all, starting, totals_in
from tests.stage import labels


async def play_out(stage, players):
    """The first to speak bids 3, and everyone taps their first button."""
    results = len(starting("🏆", stage))
    await stage.dm(stage.on_turn(), "/bid 3")
    while len(starting("🏆", stage)) == results:
        await stage.tap(player := stage.on_turn(), stage.panel(player), "")
    return totals_in(starting("🏆", stage)[-1])


def table_named(stage, name):
    return [m for m in starting("🃏", stage) if name in m.text.partition("\n")[0]][-1]


async def test_the_biggest_loser_makes_way_for_the_queue(stage):
    dee, eve = stage.newcomer(), stage.newcomer("Eve")
    await stage.deal("ddz")
    assert "number 1 in the queue" in (await stage.tap(dee, stage.table(), "Play next")).text
    await stage.say(eve, "/join")
    await stage.restart()
    assert "Next up: Dee & Eve" in stage.table().text
    points = await play_out(stage, stage.people)
    loser = min(stage.people, key=lambda person: points[person.name])
    assert "Dee, you have a seat" in stage.last(dee.dm).text
    for person in stage.people:
        await stage.tap(person, starting("🏆", stage)[-1], "Again")
    assert stage.table().text.count("17 cards") == 3
    assert f"Next up: Eve & {loser.name}" in stage.table().text


async def test_a_bystanders_again_takes_no_seat_until_its_holder_stays_away(stage):
    ann, bo, _ = stage.people
    await stage.deal("ddz")
    await play_out(stage, stage.people)
    result, dee = stage.table(), stage.newcomer()
    assert "in the queue" in (await stage.tap(dee, result, "Again")).text
    for person in (ann, bo):
        await stage.tap(person, result, "Again")
    assert "17 cards" not in stage.table().text
    await stage.wait(121)
    assert "3·Dee" in stage.table().text


async def test_a_rematch_deals_once_the_last_one_awaited_bows_out(stage):
    await stage.deal("showdown")
    await show_all(stage, stage.people)
    for person in (stage.ann, stage.bo):
        await stage.tap(person, starting("🏆", stage)[0], "Again")
    await stage.say(stage.cy, "/leave")
    assert "Pot 2" in stage.table().text


async def test_a_person_takes_a_computers_seat_in_a_match(stage):
    ann, bo, cy = stage.people
    for person, command in ((ann, "/deal ddz 3"), (bo, "/join"), (ann, "/addbot"), (cy, "/join")):
        await stage.say(person, command)
    for person in (ann, bo):
        await stage.dm(person, "/auto")
    await stage.wait(PAUSE)
    assert "Hand 2 of 3" in stage.table().text
    assert len(stage.cards(cy)) == 17
    assert "🤖Mochi" not in stage.table().text


async def test_a_computer_can_be_unseated(stage):
    for command in ("/deal zjh", "/addbot", "/addbot", "/kick ３"):
        await stage.say(stage.ann, command)
    await stage.tap(stage.ann, stage.table(), "✖️ 2")
    assert "1 of 10" in stage.table().text


async def test_a_command_means_the_table_replied_to_else_ones_own_else_the_lobby_else_asks(stage):
    ann, bo, cy = stage.people
    dee, eve, fay = (stage.newcomer(name) for name in ("Dee", "Eve", "Fay"))
    await stage.deal("showdown", [ann, bo])
    await stage.deal("zjh", [cy, dee])
    first, second = table_named(stage, "Showdown"), table_named(stage, "Zha Jin Hua · Table 2")
    assert "already at another table" in (await stage.tap(ann, second, "Play next")).text
    await stage.say(eve, "/join", reply_to=first)
    await stage.say(fay, "/join")
    assert "Which one" in stage.last().text
    await stage.tap(fay, stage.last(), next(x for x in labels(stage.last()) if "Table 2" in x))
    assert "Next up: Eve" in table_named(stage, "Showdown").text
    assert "Next up: Fay" in table_named(stage, "Table 2").text
    await stage.say(cy, "/fold")
    await stage.say(dee, "/fold")
    assert "Zha Jin Hua · Table 2" in starting("🏆", stage)[0].text
    await show_all(stage, [ann, bo])
    assert {*totals_in(starting("🏆", stage)[1])} == {"Ann", "Bo"}


async def test_a_group_has_four_tables_at_most(stage):
    for n in range(4):
        await stage.deal("showdown", [stage.newcomer(f"A{n}"), stage.newcomer(f"B{n}")])
    await stage.say(stage.ann, "/deal")
    assert "4 tables here already" in stage.last().text


async def test_two_busy_tables_share_the_groups_budget(paced):
    stage, tables = paced, []
    for names in ("ABC", "DEF"):
        tables.append([stage.newcomer(name) for name in names])
        await stage.deal("ddz", tables[-1])
        await stage.wait(30)
    before = len(stage.group.history)
    for _ in range(15):
        for person in (*tables[0], *tables[1]):
            if "Your turn" in (panel := stage.panel(person)).text:
                choice = next(x for x in ("Bid 3", "Pass", labels(panel)[0]) if x in labels(panel))
                await stage.tap(person, panel, choice)
        await stage.wait(2)
    drawn = [m.text.partition("\n")[0] for m in stage.group.history[before:]]
    second = sum("Table 2" in title for title in drawn)
    assert second >= 5
    assert abs(len(drawn) - 2 * second) <= 2
    assert stage.refused_calls(429) == []


async def test_a_waiting_panel_shows_the_live_table(stage):
    await stage.deal("ddz")
    await stage.dm(first := stage.on_turn(), "/bid 1")
    await stage.dm(second := stage.on_turn(), "/bid 2")
    await stage.wait(2)
    assert f"{second.name} bid 2" in stage.panel(first).text
    assert f"{stage.on_turn().name} to play" in stage.panel(first).text


async def test_a_buried_table_comes_down_when_it_next_changes(stage):
    await stage.deal("ddz")
    for _ in range(46):
        await stage.say(stage.cy, "haha")
    await stage.say(stage.on_turn(), "/bid 1")
    assert stage.group.messages[-1] is stage.table()
    assert len(starting("🃏", stage)) == 1
    for _ in range(46):
        await stage.say(stage.cy, "privacy mode keeps this from the bot")
    for bid in ("/bid 2", "/pass"):
        await stage.wait(30)
        await stage.dm(stage.on_turn(), bid)
    assert stage.group.messages[-1] is stage.table()


async def test_again_keeps_each_tables_players_together(stage):
    ann, bo, cy = stage.people
    dee = stage.newcomer()
    await stage.deal("showdown", [ann, bo])
    await stage.deal("showdown", [cy, dee])
    await show_all(stage, [ann, bo, cy, dee])
    first, second = starting("🏆", stage)
    for person, result in ((ann, first), (cy, second), (bo, first), (dee, second)):
        await stage.tap(person, result, "Again")
    await show_all(stage, [ann, bo, cy, dee])
    assert [{*totals_in(m)} for m in starting("🏆", stage)[2:]] == [{"Ann", "Bo"}, {"Cy", "Dee"}]


async def test_a_newcomer_can_neither_fill_nor_switch_away_the_seats_that_are_kept(stage):
    dee = stage.newcomer()
    await stage.deal("ddz")
    await stage.say(dee, "/join")
    await play_out(stage, stage.people)
    for command in ("/addbot", "/deal zjh"):
        await stage.say(dee, command)
        assert "are being kept" in stage.last().text
    await stage.say(stage.newcomer("Eve"), "/deal zjh")
    assert "Zha Jin Hua · Table 2" in stage.table().text


async def test_a_lobby_too_big_for_another_game_does_not_block_a_second_table(stage):
    await stage.say(stage.ann, "/deal zjh")
    for person in (stage.bo, stage.cy):
        await stage.say(person, "/join")
    await stage.say(stage.newcomer(), "/deal ddz")
    assert "Dou Dizhu · Table 2" in stage.table().text


async def test_someone_awaited_leaves_before_they_are_forgotten(stage):
    await stage.deal("showdown")
    await show_all(stage, stage.people)
    await stage.tap(stage.ann, stage.table(), "Again")
    await stage.dm(stage.bo, "/forget")
    assert "still at a table" in stage.last(stage.bo.dm).text
    await stage.dm(stage.bo, "/leave")
    assert "Bo" not in stage.table().text

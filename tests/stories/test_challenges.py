"""Challenge a friend."""

from tests.contests import (
    DAY,
    easy,
    hard,
    leading_seed,
    play,
    play_daily,
    table_of,
    timid,
    to_next_day,
)
from tests.evening import exported
from tests.stage import labels


async def challenge(stage, game="pdk", choose=hard):
    """Ann's link."""
    stage.seeds.chosen.append(leading_seed())
    await stage.dm(stage.ann, f"/deal {game}")
    await play(stage, stage.ann, choose=choose)
    await stage.tap(stage.ann, stage.last(stage.ann.dm), "Challenge a friend")
    return link_in(stage.last(stage.ann.dm))


def link_in(message):
    return f"/start {message.text.partition('start=')[2].split()[0]}"


async def test_a_friend_gets_the_same_seat_rules_and_computers_once(stage, host):
    ann, bo, _ = stage.people
    await stage.dm(ann, "/settings computers=easy")
    await stage.dm(ann, "/settings doubling=on")
    link = await challenge(stage, "laizi")
    await stage.dm(bo, link)
    await stage.dm(bo, link)
    await play(stage, bo)
    first, second = await exported(host)
    assert (first["series"], second["series"]) == ("single", "challenge")
    assert all(first[key] == second[key] for key in ("deal", "rules", "moves", "record"))
    assert [seat["level"] for seat in second["seats"]] == [None, "easy", "easy"]
    assert "share the best result" in stage.last(bo.dm).text and "▶ Ann" in labels(
        stage.last(bo.dm)
    )
    assert "▶ Bo" in labels(stage.last(ann.dm))
    await stage.dm(bo, link)
    assert await table_of(stage, bo) is None and "Ann" in stage.last(bo.dm).text
    await stage.dm(bo, "/challenge")
    assert link_in(stage.last(bo.dm)) == link


async def test_giving_up_or_being_forgotten_gives_no_second_try(stage):
    bo, link = stage.bo, await challenge(stage)
    await stage.dm(bo, link)
    await stage.dm(bo, "/cancel")
    await stage.tap(bo, stage.last(bo.dm), "Give up")
    await stage.dm(bo, link)
    assert await table_of(stage, bo) is None
    await stage.dm(bo, "/forget yes")
    await stage.dm(bo, link)
    assert "You had your try" in stage.last(bo.dm).text and await table_of(stage, bo) is None


async def test_a_hint_or_auto_play_is_shown(stage, seeds):
    ann, bo, cy = stage.people
    seeds.append(leading_seed())
    await stage.dm(ann, "/deal pdk")
    await stage.dm(ann, "/hint")
    await play(stage, ann)
    await stage.dm(ann, "/challenge")
    link = link_in(stage.last(ann.dm))
    await stage.dm(bo, link)
    await stage.dm(bo, "/auto")
    await stage.dm(cy, link)
    await play(stage, cy, choose=easy)
    text = stage.last(cy.dm).text
    assert "Ann 💡" in text and "Bo 💡" in text and "You 💡" not in text


async def test_the_maker_is_told_at_most_once_in_ten_minutes(stage):
    link = await challenge(stage)
    before = len(stage.ann.dm.history)
    for friend in (stage.bo, stage.cy, stage.newcomer()):
        await stage.dm(friend, link)
        await play(stage, friend, choose=timid)
    assert len(stage.ann.dm.history) == before + 1
    await stage.skip(601)
    assert len(stage.ann.dm.history) == before + 2 and "Dee" in stage.last(stage.ann.dm).text


async def test_a_link_lasts_a_week_or_until_its_maker_is_forgotten(stage):
    link = await challenge(stage)
    await stage.skip(7 * DAY)
    await stage.dm(stage.bo, link)
    assert "challenge is over" in stage.last(stage.bo.dm).text
    await stage.dm(stage.ann, "/challenge")
    assert "challenge is over" in stage.last(stage.ann.dm).text
    link = await challenge(stage)
    await stage.dm(stage.ann, "/forget yes")
    await stage.dm(stage.bo, link)
    assert "challenge is over" in stage.last(stage.bo.dm).text


async def test_a_days_deal_is_a_challenge_only_once_it_has_closed(stage):
    ann, bo, cy = stage.people
    await stage.dm(ann, "/challenge")
    assert "First finish a hand" in stage.last(ann.dm).text
    for person in (ann, bo):
        await play_daily(stage, person, "pdk")
    await stage.dm(ann, "/challenge")
    assert "once the day has closed" in stage.last(ann.dm).text
    await to_next_day(stage)
    await stage.dm(ann, "/challenge")
    link = link_in(stage.last(ann.dm))
    for person in (bo, cy):
        await stage.dm(person, link)
    assert "share the best" in stage.last(bo.dm).text and await table_of(stage, cy)


async def test_a_hand_that_a_group_has_seen_is_no_challenge(stage):
    for command in ("/deal pdk", "/addbot", "/addbot"):
        await stage.say(stage.ann, command)
    await play(stage, stage.ann)
    await stage.dm(stage.ann, "/challenge")
    assert "First finish a hand" in stage.last(stage.ann.dm).text

import json
from collections import Counter

import pytest

from bot.locales.translator import LANGUAGES
from core.climbing.ranks import ranks_of
from core.record import check_record
from tests.deals import seed_where
from tests.stage import cards_in, labels


def ann_leads_with_a_two(deal):
    """She also has the ♠3, two 9s and three 5s; Bo has an ace, and nobody a bomb."""
    ann, bo, *_ = counts = [Counter(ranks_of(cards)) for cards in deal.hands]
    has_no_bomb = all(4 not in held.values() for held in counts)
    is_hers = "♠3" in map(str, deal.hands[0]) and (ann[15], ann[9], ann[5]) == (1, 2, 3)
    return is_hers and has_no_bomb and bo[14] > 0


@pytest.fixture
def known(seeds):
    def for_seats(seats):
        seeds.append(seed_where("pdk", seats, ann_leads_with_a_two))

    return for_seats


async def play_out(stage):
    while not stage.is_over():
        panel = stage.panel(user := stage.on_turn())
        assert "Pass" not in labels(panel) + labels(stage.table())
        await stage.tap(user, panel, labels(panel)[0])


async def test_two_deal_and_play_by_buttons_and_the_deal_is_proved(stage, host):
    ann, bo, _ = stage.people
    await stage.say(ann, "/start")
    await stage.tap(ann, stage.last(), "🃏 Deal")
    for label in ("⇄", "⇄ Pao De Kuai"):
        await stage.tap(ann, stage.table(), label)
    await stage.tap(bo, stage.table(), "Join")
    assert "2 of 3 seats" in stage.table().text
    await stage.tap(bo, stage.table(), "Deal")
    dealt = [stage.cards(ann), stage.cards(bo)]
    assert [*map(len, dealt)] == [16, 16] and "holds the lowest card" in stage.table().text
    await play_out(stage)
    left = len(cards_in(stage.table().text))
    bombs = stage.table().text.count("unbeaten bomb")
    assert bombs == 0 and sorted(stage.points()) == [-left * (left > 1), left * (left > 1)]
    assert stage.public_cards() <= {*dealt[0], *dealt[1]}

    await stage.say(ann, "/verify")
    record = check_record(stage.last().text)
    assert len({*cards_in(record["kitty"]), *dealt[0], *dealt[1]}) == 48
    [hand] = map(json.loads, (await host("export")).out.splitlines())
    assert hand["game"] == "pdk"
    assert {(m["move"] == "pass", m["by"]) for m in hand["moves"]} == {(1, "auto"), (0, "player")}
    await stage.say(ann, "/top pdk")
    assert "Pao De Kuai" in stage.last().text and "won 1 of 1" in stage.last().text


async def test_a_forced_pass_costs_no_tap_and_one_who_can_beat_is_told_why_they_must(stage, known):
    known(3)
    await stage.deal("跑得快")
    await stage.dm(stage.ann, "2")
    assert stage.on_turn() is stage.ann and stage.table().text.count("can't beat it") == 2
    await stage.dm(stage.ann, "555")
    assert "takes any two more cards" in stage.last(stage.ann.dm).text
    await stage.dm(stage.ann, "3")
    assert "You can beat it, so you must" in stage.panel(stage.bo).text
    await stage.dm(stage.bo, "不要")
    assert "so you must" in stage.last(stage.bo.dm).text and stage.on_turn() is stage.bo
    for text in ("what?", "/play", " ".join(card.face for card in stage.cards(stage.bo))):
        await stage.dm(stage.bo, text)
        assert "pass" not in stage.last(stage.bo.dm).text.lower()


async def test_a_play_sent_twice_counts_once_though_nobody_could_beat_it(paced, seeds):
    def ann_has_the_aces(deal):
        ann, bo = (Counter(ranks_of(cards)) for cards in deal.hands)
        return (
            "♠3" in map(str, deal.hands[0]) and ann[14] == 3 and not bo[15] and max(bo.values()) < 4
        )

    seeds.append(seed_where("pdk", 2, ann_has_the_aces))
    await paced.deal("pdk", paced.people[:2])
    await paced.wait(5)
    for _ in range(2):
        await paced.dm(paced.ann, "A")
        await paced.wait(1)
    await paced.wait(5)
    assert "came twice" in " ".join(m.text for m in paced.said(paced.ann.dm))
    assert len(paced.cards(paced.ann)) == 15


async def test_the_house_rules_are_on_the_games_own_page_of_the_settings(stage, known):
    await stage.say(stage.ann, "/settings")
    page = stage.last()
    assert len(page.buttons) <= 8
    assert "Only an admin" in (await stage.tap(stage.bo, page, "Pao De Kuai")).text
    await stage.tap(stage.ann, page, "Pao De Kuai")
    await stage.tap(stage.ann, stage.last(), "Passing")
    assert labels(stage.last()) == ["Passing: allowed", "AAA is only a trio", "‹ Back"]
    await stage.tap(stage.ann, stage.last(), "‹ Back")
    assert "Hints: on" in labels(stage.last())

    known(3)
    await stage.deal("pdk")
    await stage.dm(stage.ann, "3")
    await stage.tap(stage.bo, stage.panel(stage.bo), "Pass")
    assert stage.on_turn() is stage.cy and "Bo passed" in stage.table().text


async def test_the_clock_plays_the_hint_and_then_the_computer_takes_over(stage, known):
    known(2)
    await stage.deal("pdk", stage.people[:2])
    await stage.dm(stage.ann, "/hint")
    hinted = labels(stage.panel(stage.ann))[0].removeprefix("💡 ")
    await stage.wait(46)
    assert f"Ann played {hinted}" in stage.table().text and "out of time" in stage.table().text
    await stage.wait(200)
    await stage.until(stage.is_over)


async def test_in_a_match_the_last_winner_leads_even_after_a_restart(stage):
    await stage.deal("pdk 3")
    for _ in range(2):
        while stage.stored(stage.table()).hand:
            panel = stage.panel(user := stage.on_turn())
            await stage.tap(user, panel, labels(panel)[0])
        await stage.restart()
        await stage.wait(30)
        assert stage.on_turn() is user and "won the last hand, and leads" in stage.table().text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_alone_against_computers_with_a_review(stage, known, language):
    known(3)
    stage.ann.language = language.lower()
    await stage.dm(stage.ann, "/deal 跑得快")
    while not stage.is_over(stage.ann.dm):
        panel = stage.panel(stage.ann)
        await stage.tap(stage.ann, panel, labels(panel)[0])
    assert sum(stage.points(stage.ann.dm)) == 0 and len(stage.points(stage.ann.dm)) == 3
    await stage.dm(stage.ann, "/review")
    assert len(cards_in(stage.last(stage.ann.dm).text)) == 48 and stage.last(stage.ann.dm).photo


async def test_two_friends_by_invitation(stage):
    await stage.dm(stage.ann, "/invite pdk")
    token = stage.table(stage.ann.dm).text.partition("?start=")[2].split()[0]
    await stage.dm(stage.bo, f"/start {token}")
    await stage.tap(stage.ann, stage.table(stage.ann.dm), "Deal")
    while not stage.is_over(stage.ann.dm):
        panel = stage.panel(user := stage.on_turn(chat=stage.ann.dm))
        await stage.tap(user, panel, labels(panel)[0])
    assert stage.points(stage.ann.dm) == stage.points(stage.bo.dm)

import re
from collections import Counter

import pytest

from core.climbing.ranks import ranks_of
from core.doudizhu import legal_plays
from tests.deals import seed_where
from tests.stage import button, cards_in, labels


def suits_the_stories(deal):
    """Ann speaks first, and holds three 6s, a pair of 3s, a 4 and no king; Bo has a 3."""
    ann = Counter(ranks_of(deal.hands[0] + deal.rest))
    wanted = (ann[6], ann[3], ann[13]) == (3, 2, 0) and ann[4] and 3 in ranks_of(deal.hands[1])
    return wanted and deal.drawn_seat == 0


@pytest.fixture
async def bidding(stage, seeds):
    seeds.append(seed_where("ddz", 3, suits_the_stories))
    await stage.deal("ddz")
    return stage


@pytest.fixture
async def playing(bidding):
    await bidding.say(bidding.ann, "/bid 3")
    return bidding


def assert_scored_by_the_rules(stage, bid):
    log = " ".join(m.text for m in stage.group.history)
    stake = int(re.search(r"(\d+) \(bid", stage.table().text)[1])
    assert sorted(map(abs, stage.points())) == [stake, stake, 2 * stake]
    assert sum(stage.points()) == 0
    assert (stake > bid) == any(word in log for word in ("Bomb", "Rocket", "spring"))


async def test_a_whole_hand_by_buttons_alone(stage):
    ann, bo, cy = stage.people
    await stage.say(ann, "/start")
    await stage.tap(ann, stage.last(), "🃏 Deal")
    for label in ("⇄", "⇄ Dou Dizhu"):
        await stage.tap(ann, stage.table(), label)
    for user in (bo, cy):
        await stage.tap(user, stage.table(), "Join")
    assert [len(stage.cards(user)) for user in stage.people] == [17, 17, 17]
    await stage.tap(landlord := stage.on_turn(), stage.table(), "Bid 2")
    for _ in range(2):
        await stage.tap(stage.on_turn(), stage.table(), "Pass")
    kitty = stage.public_cards()
    assert len(kitty) == 3
    assert len(stage.cards(landlord)) == 20
    assert kitty < set(stage.cards(landlord))
    while not stage.is_over():
        assert stage.public_cards() - set(cards_in("🃏B 🃏R")) <= kitty
        for left, warning in re.findall(r"(\d+) left( ⚠️)?", stage.table().text):
            assert bool(warning) == (int(left) <= 2)
        panel = stage.panel(user := stage.on_turn())
        await stage.tap(user, panel, labels(panel)[0])
    assert_scored_by_the_rules(stage, bid=2)
    for user in stage.people:
        if "Your cards" in stage.panel(user).text:
            assert " ".join(map(str, stage.cards(user))) in stage.table().text


async def test_a_whole_hand_by_typing_alone(bidding):
    stage, last, passes = bidding, None, 0
    for user, words in zip(stage.people, ("1分", "不叫", "pass"), strict=True):
        await stage.dm(user, words)
    while not stage.is_over():
        user = stage.on_turn()
        plays = legal_plays(ranks_of(stage.cards(user)), last if passes < 2 else None)
        if plays:
            last, passes = max(plays, key=lambda play: len(play.ranks)), 0
            await stage.dm(user, " ".join(str(last).lower()[::-1]).replace("t", "10"))
        else:
            passes += 1
            await stage.say(user, "不要", reply_to=stage.table())
    assert_scored_by_the_rules(stage, bid=1)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3?", "can't read “?”"),
        ("X", "different cards"),
        ("KK", "Missing: K K"),
        ("34", "3 4 is not a play"),
        ("不要", "can't pass"),
        ("3" * 201, "200 characters"),
    ],
)
async def test_a_refusal_names_its_cause_to_the_player_alone(playing, text, why):
    public = len(playing.group.history)
    await playing.say(playing.ann, f"/play {text}", ephemeral=False)
    assert why in playing.last(playing.ann.dm).text
    assert len(playing.group.history) == public


async def test_too_low_and_the_wrong_kind_are_told_apart(playing):
    await playing.dm(playing.ann, "4")
    await playing.dm(playing.bo, "3")
    assert "Too low" in playing.last(playing.bo.dm).text
    for user in (playing.bo, playing.cy):
        await playing.say(user, "/pass")
    await playing.dm(playing.ann, "对3")
    await playing.dm(playing.bo, "3")
    assert "a higher pair" in playing.last(playing.bo.dm).text


async def test_group_chatter_is_never_a_move(playing):
    stage, ann = playing, playing.ann
    stage.sandbox.privacy_mode = False
    shown = len(stage.group.history)
    await stage.say(ann, "33")
    await stage.say(stage.bo, "good luck", reply_to=stage.table())
    await stage.say(stage.bo, "3", reply_to=stage.table())
    assert len(stage.said(stage.bo.dm)) == len(stage.said(ann.dm)) == 1
    await stage.say(ann, "６６６", reply_to=stage.table())
    assert len(stage.group.history) == shown
    await stage.say(ann, "/play 666")
    assert "To beat: 666" in stage.table().text


async def test_a_reply_to_the_reminder_is_a_move(stage, seeds):
    seeds.append(seed_where("ddz", 3, suits_the_stories))
    dee = stage.newcomer(started=False)
    await stage.deal("ddz", [dee, stage.bo, stage.cy])
    for typed, shown in (("3分", "Dee · landlord"), ("对3", "To beat: 33")):
        await stage.wait(23)
        [reminder] = [m for m in stage.said() if m.text.startswith("⏰")]
        assert shown not in stage.table().text
        await stage.say(dee, typed, reply_to=reminder)
        assert shown in stage.table().text


async def test_the_counter_says_nothing_of_the_kitty(bidding):
    unseen = re.search("Unseen: (.*)", bidding.panel(bidding.ann).text)[1]
    assert len(re.findall(r"10|[2-9JQKA]|🃏small|🃏big", unseen)) == 54 - 17
    assert bidding.public_cards() == set()


async def test_three_rounds_of_passes_make_the_first_speaker_landlord(bidding):
    stage, hands = bidding, set()
    for _ in range(3):
        hands.add(tuple(stage.cards(user) for user in stage.people)[1])
        first = stage.on_turn()
        for _ in range(3):
            await stage.say(stage.on_turn(), "/pass")
    assert len(hands) == 3
    assert f"{first.name} · landlord · 20 left" in stage.table().text
    assert "Bid 1 · Multiplier ×1" in stage.table().text


async def test_grabbing_doubles_and_the_caller_has_the_last_word(stage):
    await stage.choose("grab=on")
    await stage.deal("ddz")
    await stage.say(caller := stage.on_turn(), "/bid")
    await stage.tap(stage.on_turn(), stage.table(), "Grab")
    await stage.dm(stage.on_turn(), "不抢")
    await stage.dm(caller, "抢")
    assert f"{caller.name} · landlord" in stage.table().text
    assert "Bid 1 · Multiplier ×4" in stage.table().text


async def test_two_missed_turns_hand_the_seat_to_the_computer_until_its_owner_acts(playing):
    stage = playing
    for _ in range(2):
        assert "auto" not in stage.table().text
        await stage.wait(45)
        assert "1·Ann played" in stage.table().text
        if "auto" not in stage.table().text:
            await stage.say(stage.bo, "/pass")
            await stage.say(stage.cy, "/pass")
    assert re.search("1·Ann .* auto", stage.table().text)
    await stage.tap(stage.ann, stage.panel(stage.ann), "Take my seat back")
    assert "auto" not in stage.table().text


def ann_holds_the_rocket(deal):
    no_bombs = all(max(Counter(ranks_of(hand)).values()) < 4 for hand in deal.hands)
    return deal.drawn_seat == 0 and {16, 17} <= {*ranks_of(deal.hands[0])} and no_bombs


async def lead_what_bo_cannot_beat(stage, seeds, play="大王"):
    seeds.append(seed_where("ddz", 3, ann_holds_the_rocket))
    await stage.deal("ddz")
    await stage.dm(stage.ann, "3")
    await stage.dm(stage.ann, play)


async def test_after_the_rocket_everyone_passes_at_once(stage, seeds):
    await lead_what_bo_cannot_beat(stage, seeds, "王炸")
    assert "×2" in stage.table().text
    assert stage.on_turn() is stage.ann
    assert "Your turn" in stage.panel(stage.ann).text


async def test_whoever_asks_is_passed_for_after_a_pause(unstarted, seeds):
    stage = unstarted
    await stage.start()
    await lead_what_bo_cannot_beat(stage, seeds)
    rows = stage.panel(stage.bo).buttons
    assert [row[0].text for row in rows[:2]] == ["Pass", "Always pass when stuck"]
    await stage.tap(stage.bo, stage.panel(stage.bo), "Always pass")
    await stage.dm(stage.cy, "/autopass")
    await stage.wait(11)
    assert stage.on_turn() is stage.ann
    await stage.restart(pacing=True)
    await stage.dm(stage.cy, "/autopass off")
    await stage.dm(stage.ann, "小王")
    await stage.wait(1.9)
    assert stage.on_turn() is stage.bo
    await stage.wait(20)
    assert stage.on_turn() is stage.cy


async def test_the_bot_never_passes_early_for_someone_who_cannot_beat_the_play(stage, seeds):
    await lead_what_bo_cannot_beat(stage, seeds)
    await stage.wait(44)
    assert stage.on_turn() is stage.bo
    await stage.wait(1)
    assert "2·Bo passed" in stage.table().text


async def test_someone_who_leaves_keeps_the_hands_result(playing):
    for user in playing.people:
        await playing.say(user, "/leave")
    assert playing.is_over()
    points = playing.points()
    await playing.say(playing.ann, "/score")
    assert f"{points[0]:+}".replace("-", "−") in playing.last().text


async def test_a_folder_leads_to_more_plays_and_back(playing):
    stage, ann = playing, playing.ann
    top = labels(stage.panel(ann))
    await stage.tap(ann, stage.panel(ann), "Trio+1 …")
    await stage.tap(ann, stage.panel(ann), "‹ Back")
    assert labels(stage.panel(ann)) == top
    await stage.tap(ann, stage.panel(ann), "Trio+1 …")
    await stage.tap(ann, stage.panel(ann), "666 4")
    assert "To beat: 666 4" in stage.table().text


async def test_a_tap_from_before_a_redeal_does_not_bid_on_the_new_cards(bidding):
    table, bid = bidding.table(), button(bidding.table(), "Bid 3").data
    for _ in range(3):
        await bidding.say(bidding.on_turn(), "/pass")
    assert (await bidding.press(bidding.on_turn(), table, bid)).text == "That turn is over."


async def test_a_move_takes_the_seat_back_and_a_refused_one_does_not(unstarted):
    stage = unstarted
    await stage.start(pacing=True)
    await stage.deal("ddz")
    await stage.wait(5)
    user = stage.on_turn()
    other = next(person for person in stage.people if person is not user)
    for person in (other, user):
        await stage.say(person, "/auto")
        await stage.say(person, "/bid 3")
    await stage.wait(10)
    assert f"{user.name} · landlord · 20 left" in stage.table().text
    assert re.findall(r"\d·(\w+) .* auto", stage.table().text) == [other.name]  # refused


async def test_a_late_no_bid_is_not_a_pass_and_a_shown_play_can_be_typed_back(playing):
    await playing.dm(playing.ann, "/play 3·3")
    await playing.dm(playing.bo, "/bid 0")
    assert "bidding is over" in playing.last(playing.bo.dm).text
    await playing.dm(playing.bo, "/playKKKKK")
    assert "that many" in playing.last(playing.bo.dm).text
    assert playing.on_turn() is playing.bo

"""Trying a turn again, puzzles, guided hands and a first real hand."""

import re
from dataclasses import replace

import pytest

from bot.locales.translator import LANGUAGES, signed
from core.doudizhu import parse_ranks, solve
from core.doudizhu.puzzles import puzzles
from core.games import GAMES
from tests.contests import hard, last_hand, play, table_of, tables_of, timid, to_next_day
from tests.deals import seed_where
from tests.evening import exported
from tests.stage import button, cards_in, labels
from tests.stories.test_review import ann_is_strong


async def throw_a_hand_away(stage):
    """Ann leads the rocket, among friends. Gives her review."""
    stage.seeds.chosen.append(seed_where("ddz", 3, ann_is_strong))
    await stage.deal("ddz")
    for typed in ("3", "王炸"):
        await stage.dm(stage.ann, typed)
    await play(stage, *stage.people)
    await stage.dm(stage.ann, "/review")
    return stage.last(stage.ann.dm)


async def test_a_lesson_is_tried_again_from_its_turn_for_no_score(stage, host):
    ann, review = stage.ann, await throw_a_hand_away(stage)
    real, in_group = stage.stored(stage.table()), len(stage.group.history)
    await stage.dm(ann, "/score")
    score = stage.last(ann.dm).text

    await stage.tap(ann, review, "🔁")
    assert "Practice, for no score" in stage.panel(ann).text and len(stage.cards(ann)) == 20
    await stage.restart()
    await play(stage, ann)
    result = stage.last(ann.dm)
    tried = stage.stored(result).hand
    assert tried.setup == real.hand.setup and tried.moves[0] == real.hand.moves[0]
    assert "played that turn well" in result.text
    for name, hand in (("The real hand: 🃏small 🃏big", real.hand), ("This time: .*", tried)):
        assert re.search(f"{name} +{re.escape(signed(hand.state.result.points[0]))}", result.text)

    await stage.dm(ann, "/score")
    assert stage.last(ann.dm).text == score and len(stage.group.history) == in_group
    await stage.dm(ann, "/challenge")
    assert "challenge-" not in stage.last(ann.dm).text
    assert [hand["series"] for hand in await exported(host)] == ["single", "practice"]
    await stage.dm(ann, "/again")
    assert "Practice, for no score" in stage.last(ann.dm).text and len(stage.cards(ann)) == 20


async def test_a_lesson_comes_back_on_later_days_until_it_is_played_well(stage):
    ann = stage.ann
    await stage.dm(ann, "/practice")
    assert "no lessons waiting" in stage.last(ann.dm).text
    await stage.tap(ann, await throw_a_hand_away(stage), "🔁")
    await play(stage, ann)
    for with_hint in (True, False):
        await stage.dm(ann, "/practice")
        assert "One lesson comes back tomorrow" in stage.last(ann.dm).text
        await to_next_day(stage)
        await stage.dm(ann, "/practice")
        await stage.dm(ann, "/hint" if with_hint else "/practice")
        await play(stage, ann, choose=hard)
    await stage.dm(ann, "/review")
    await to_next_day(stage)
    await stage.dm(ann, "/practice")
    assert "Lessons learnt: 1" in stage.last(ann.dm).text and not await table_of(stage, ann)


async def test_a_move_that_the_clock_made_is_no_lesson_of_ones_own(stage):
    stage.seeds.chosen.append(seed_where("ddz", 3, ann_is_strong))
    await stage.deal("ddz")
    await stage.wait(46)  # so she passes, with a hand that was worth a bid
    await play(stage, *stage.people)
    await stage.dm(stage.ann, "/review")
    assert "Your time ran out" in stage.last(stage.ann.dm).text
    await stage.dm(stage.ann, "/practice")
    assert "no lessons waiting" in stage.last(stage.ann.dm).text


async def test_a_game_that_the_host_has_turned_off_has_no_drills(unstarted):
    await unstarted.start(games="guandan")
    for typed in ("/puzzle", "/learn pdk"):
        await unstarted.dm(unstarted.ann, typed)
        assert "turned that game off" in unstarted.last(unstarted.ann.dm).text


async def test_practice_is_only_of_ones_own_turns_and_one_at_a_time(stage):
    ann, dee = stage.ann, stage.newcomer()
    data = button(review := await throw_a_hand_away(stage), "🔁").data
    await stage.dm(dee, "/start")
    assert "Only those who" in (await stage.press(dee, stage.last(dee.dm), data)).text
    for place in (2, 999):
        assert "no turn of yours" in (await stage.press(ann, review, f"{data[:-1]}{place}")).text
    for place in (1, 0, 1):
        await stage.press(ann, review, f"{data[:-1]}{place}")
        [table] = await tables_of(stage, ann)
        assert len(table.hand.moves) == place
    await stage.dm(ann, "/cancel")
    assert await tables_of(stage, ann) == []

    opens = (await stage.press(ann, stage.table(), data)).url
    await stage.dm(ann, f"/start {opens.partition('start=')[2]}")
    assert len(stage.cards(ann)) == 20


async def test_practising_a_days_deal_opens_its_record_no_sooner(stage):
    ann = stage.ann
    await stage.dm(ann, "/daily")
    await play(stage, ann, choose=timid)
    real = stage.stored(stage.last(ann.dm))
    place = next(n for n, played in enumerate(real.hand.moves) if played.seat == 0)
    await stage.press(ann, stage.last(ann.dm), f"practice:::{real.hand_id} {place}")
    await play(stage, ann)
    assert (await last_hand(stage, ann)).id != real.hand_id
    await stage.dm(ann, "/verify")
    await stage.dm(ann, f"/verify {real.deal.id}")
    assert all(real.deal.seed not in message.text for message in ann.dm.history)


async def test_a_puzzle_refutes_a_wrong_try_and_is_solved_after_a_take_back(stage):
    ann, (_, hand, rival) = stage.ann, puzzles()[0]
    [win] = solve(parse_ranks(hand), parse_ranks(rival))
    await stage.dm(ann, "/puzzle")
    board = stage.last(ann.dm)
    assert "Puzzle 1 · Quick" in board.text and len({*cards_in(board.text)}) == len(hand + rival)
    wrong = next(b for row in board.buttons for b in row if not b.data.endswith(f" {win}"))
    await stage.press(ann, board, wrong.data)
    refuted = board.text
    assert "Now nothing wins" in refuted or "went out first" in refuted
    await stage.wait(2)
    await stage.press(ann, board, wrong.data)  # a late tap, meant for the position before
    assert board.text == refuted

    await stage.restart()
    await stage.tap(ann, board, "↩")
    await stage.dm(ann, f"出{win}")
    while "Solved" not in (board := stage.last(ann.dm)).text:
        assert "still winning" in board.text
        await stage.tap(ann, board, "Hint")
        await stage.tap(ann, board, re.search("💡 (.*) wins", board.text)[1])
    await stage.tap(ann, board, "My progress")
    progress = stage.last(ann.dm).text
    assert re.search(r"Quick +1 / 120", progress) and "take-back: 0" in progress
    await stage.tap(ann, board, "Next puzzle")
    assert "Puzzle 2" in stage.last(ann.dm).text
    assert "start%3Dpuzzle-1&" in button(board, "Share").url


@pytest.mark.parametrize("words", ["Take back", "undo", "take it back!", "悔棋", "悔一步"])
async def test_a_puzzles_buttons_can_be_typed_and_hand_shows_it_again(stage, words):
    dee = stage.newcomer(language="en" if words.isascii() else "zh-hans")
    await stage.dm(dee, "/puzzle")
    start = stage.last(dee.dm)
    await stage.dm(dee, start.buttons[0][0].text)
    assert stage.last(dee.dm).text != start.text
    for typed in (words, "/hand"):
        asked = await stage.dm(dee, typed)
        assert stage.last(dee.dm).text == start.text and stage.last(dee.dm).id > asked.id


async def test_a_typed_hint_names_a_puzzles_one_winning_move(stage):
    await stage.dm(stage.ann, "/puzzle")
    await stage.dm(stage.ann, "/hint")
    move = re.search(r"💡 (.+) wins", stage.last(stage.ann.dm).text)[1]
    await stage.dm(stage.ann, f"/play {move}")
    assert "Take back" in " ".join(labels(stage.last(stage.ann.dm)))


async def test_a_finished_drills_buttons_can_be_typed(stage):
    for typed in ("/learn ddz", "4", "2", "99", "next hand"):
        await stage.dm(stage.ann, typed)
    assert "2 of 3" in stage.last(stage.ann.dm).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("/start puzzle-301", "Puzzle 301 · Fiendish"),
        ("/puzzle 第１７题", "Puzzle 17"),
        ("残局", "Puzzle 1"),
        ("残局 200", "Puzzle 200"),
        ("殘局第２０題", "Puzzle 20"),
        ("Puzzle #45", "Puzzle 45"),
        ("puzzle", "Puzzle 1"),
        ("puzzle 9999", "from 1 to 312"),
        ("/puzzle 9999", "from 1 to 312"),
        ("/puzzle x", "from 1 to 312"),
        ("/learn 掼蛋", "Guandan · 1 of 3"),
        ("/learn laizi", "Dou Dizhu · 1 of 3"),
        ("/learn zjh", "I teach these games"),
        ("/learn", "Which game?"),
    ],
)
async def test_ways_to_ask(stage, typed, answer):
    await stage.dm(stage.ann, typed)
    assert answer in stage.last(stage.ann.dm).text


async def test_a_typed_move_goes_to_whichever_is_newer_a_drill_or_a_turn(stage):
    ann = stage.ann
    stage.seeds.chosen.append(seed_where("ddz", 3, ann_is_strong))
    await stage.dm(ann, "/deal ddz")
    panel = stage.panel(ann)
    await stage.wait(1)
    await stage.dm(ann, "/learn ddz")
    await stage.dm(ann, "2")
    assert "That is allowed, but" in stage.last(ann.dm).text
    assert not (await table_of(stage, ann)).hand.moves
    await stage.wait(1)
    await stage.dm(ann, "3", reply_to=panel)
    await stage.dm(ann, "2")
    assert [str(p.move) for p in (await table_of(stage, ann)).hand.moves[:2]] == ["bid 3", "play 2"]

    await stage.say(ann, "/puzzle")
    assert "DM" in stage.last().text and not stage.public_cards()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_guided_hand_is_won_by_doing_as_it_says_and_each_wrong_move_is_explained(
    stage, language
):
    dee = stage.newcomer(language=language.lower())
    for game in ("ddz", "guandan", "pdk"):
        await stage.dm(dee, f"/learn {game}")
        for _ in GAMES[game].guided:
            board = stage.last(dee.dm)
            while moves := [b for row in board.buttons for b in row if b.data.startswith("drill")]:
                said = re.findall(
                    "<b>(.*?)</b>", board.html.rpartition("→")[2].split("\n\n", 1)[-1]
                )
                [right] = [b for b in moves if b.text.replace(" ", "") == said[-1].replace(" ", "")]
                for wrong in (b for b in moves if b is not right and language == "en"):
                    await stage.press(dee, board, wrong.data)
                    assert "✋" in board.text
                await stage.press(dee, board, right.data)
                assert "✋" not in board.text
            assert "🎉" in board.text
            await stage.tap(dee, board, labels(board)[0])
        assert (await tables_of(stage, dee))[-1].game_key == game
        await stage.dm(dee, "/cancel")
    await stage.dm(dee, "/learn")
    assert stage.last(dee.dm).text.count("3 / 3") == 3


async def test_a_first_hand_names_its_goal_shows_the_bidding_and_offers_to_teach_once(stage):
    ann = stage.ann
    stage.seeds.chosen.append(seed_where("ddz", 3, _second_is_strong))
    await stage.dm(ann, "/deal ddz")
    panel = stage.panel(ann)
    assert "Mochi bid 3" in panel.text and "Be first out of cards" in panel.text
    assert "Kitty: three spare cards" in panel.text and "🎓 Learn" in labels(panel)
    await play(stage, ann)
    for game in ("ddz", "laizi"):
        await stage.dm(ann, f"/deal {game}")
        assert "🎯" not in stage.panel(ann).text and "🎓 Learn" not in labels(stage.panel(ann))
        await stage.dm(ann, "/cancel")
    await stage.dm(ann, "/deal guandan")
    assert "Wild ✨: the level's two hearts" in stage.panel(ann).text


def _second_is_strong(deal):
    return deal.drawn_seat == 1 and ann_is_strong(replace(deal, hands=deal.hands[1:], drawn_seat=0))

"""The page and the chat allow the same moves, judged by the frames and buttons that each sends."""

from collections import Counter
from random import Random

import pytest

from bot.chat.intents import Action
from core.cards import parse_cards
from core.game import Move, Refusal
from core.games import GAMES
from core.guandan.ladder import Ladder
from tests.deals import ann_holds, at_levels, guandan_seed

TURNS = 24
PICKS = 5  # of the chat's plays in a turn, picked on the page


async def stored_table(stage, page):
    return await stage.runner.service.read(lambda tx: tx.tables.by_id(page.table["id"]))


def chat_buttons(stage, person):
    buttons = [b for row in stage.panel(person).buttons for b in row if b.data]
    return [(Action.from_data(b.data), b.data) for b in buttons]


def chat_moves(stage, person, game):
    offered = (action for action, _ in chat_buttons(stage, person))
    return {str(Move(each.verb, each.arg)) for each in offered if each.verb in game.verbs}


async def browsed_moves(stage, person, game, dice):
    """Those on the panel, and in one of its folders."""
    moves = chat_moves(stage, person, game)
    if folders := [data for action, data in chat_buttons(stage, person) if action.verb == "menu"]:
        await stage.press(person, stage.panel(person), dice.choice(folders))
        moves |= chat_moves(stage, person, game)
    return moves


def page_buttons(table):
    actions = [*table["actions"], table["turn_over"] or {}]
    actions += [choice for action in actions for choice in action.get("choices", ())]
    return {action["send"]["move"] for action in actions if "move" in action.get("send", ())}


def outcome(table, seat, move, cards=()):
    """What the move does, but for the suits that it takes. None if it is refused."""
    read = table.read(
        seat, Move.parse(move, tuple(parse_cards(" ".join(cards), 2)) if cards else ())
    )
    after = read if isinstance(read, Refusal) else table.apply(seat, read)
    return None if isinstance(after, Refusal) else str(read)


def cards_of(table, seat, move):
    after = table.apply(seat, table.read(seat, Move.parse(move))).hand.state
    if move.startswith("give"):
        return [move.split()[1]]
    return [
        *map(
            str,
            (
                Counter(table.hand.state.view(seat).cards) - Counter(after.view(seat).cards)
            ).elements(),
        )
    ]


async def page_moves(page, table, cards):
    """What the Play button offers for cards picked by hand."""
    answer, seat = await page.ask(do="check", move="play", cards=cards), page.table["seat"]
    if "readings" not in answer:
        return {outcome(table, seat, "play", cards)} if "done" in answer else set()
    names = [each["label"] for each in answer["readings"]]
    assert all(names) and len({*names}) == len(names), answer
    for each in answer["readings"]:
        assert await means(page, table, each["move"], cards) == each["label"]
    return {each["move"] for each in answer["readings"]}


async def means(page, table, move, cards):
    """The page's name for a move that names its reading, which must be the one played."""
    answer = await page.ask(do="check", move=move, cards=cards)
    assert "done" in answer, (move, cards, answer)
    assert outcome(table, page.table["seat"], move.lower(), cards) == move
    return answer["reads"]


async def typed_moves(stage, person, table, seat, cards):
    """What the chat offers for the same cards, typed with their suits."""
    if made := outcome(table, seat, f"play {' '.join(cards)}"):
        return {made}  # typing it would play it
    await stage.dm(person, f"/play {' '.join(cards)}")
    assert "Which play" in stage.panel(person).text, cards
    return chat_moves(stage, person, table.game)


def wildest(moves, dice):
    """Those with a reading first, since that is where the two could differ."""
    shuffled = dice.sample(sorted(moves), len(moves))
    return sorted(shuffled, key=lambda move: "=" not in move)


@pytest.mark.parametrize("key", GAMES)
async def test_page_and_chat_offer_the_same_moves(stage, pages, seeds, key):
    game, dice, people = GAMES[key], Random(key), stage.people
    if key == "guandan":
        seeds.append(guandan_seed("♠5 ♠6 ♠7 ♠8 ♥2"))
        people = [*people, stage.newcomer()]
        await stage.say(stage.ann, "/deal guandan 2")
        await at_levels(stage, Ladder((2, 2), finishers=(1, 2, 3)))
        for person in people[1:]:
            await stage.say(person, "/join")
    else:
        seeds.extend([ann_holds("88997")] * (key == "laizi"))
        await stage.choose("doubling=on", "reveal=on", "passing=on")
        await stage.deal(key)
    watcher, verbs, choices = await pages.open(stage.ann), set(), 0
    for _ in range(TURNS):
        if (await watcher.caught_up())["result"]:
            break
        seat, table = watcher.table["waiting"][0], await stored_table(stage, watcher)
        person = people[seat]
        await stage.dm(person, "/hand")
        in_chat = await browsed_moves(stage, person, game, dice)
        with_cards = {move for move in in_chat if move.startswith(("play", "give"))}
        # A page that is not looked at leaves the DM following the table.
        page = await pages.open(person, looking=False)
        assert page_buttons(page.table) == in_chat - with_cards
        assert page.table["picks"] or not with_cards
        if pickable := page.table["pickable"]:
            assert {f"give {card}" for card in pickable} == with_cards
        for move in wildest(with_cards, dice)[:PICKS]:
            cards = cards_of(table, seat, move)
            on_page = await page_moves(page, table, cards)
            assert move in on_page
            assert on_page == await typed_moves(stage, person, table, seat, cards)
            choices += len(on_page) > 1
        ideas = (await page.ask(do="hint"))["ideas"] if with_cards else []
        flushes = [each for each in page.table["sets"] or () if outcome(table, seat, each["move"])]
        for each in ideas + flushes:
            if each["cards"]:
                await means(page, table, each["move"], each["cards"])
        verbs |= {move.split()[0] for move in in_chat}
        # Nobody folds or ends the bidding without a landlord, so that the hand goes on.
        move = dice.choice(sorted(with_cards or in_chat - {"fold", "pass"} or in_chat))
        assert "done" in await page.move(
            move, cards=cards_of(table, seat, move) if with_cards else []
        )
        await page.socket.close()
    assert verbs == set(game.verbs)
    assert choices or key not in ("laizi", "guandan")


async def test_four_suited_cards_and_a_wild_are_four_plays_in_both(stage, pages, seeds):
    cards = ["♠5", "♠6", "♠7", "♠8", "♥2"]
    seeds.append(guandan_seed(" ".join(cards)))
    await stage.deal("guandan", [*stage.people, stage.newcomer()])
    page = await pages.open(stage.ann, looking=False)
    answer = await page.ask(do="check", move="play", cards=cards)
    assert len(answer["readings"]) == 4
    await stage.dm(stage.ann, " ".join(cards))
    # A button can't carry the cards, so it spells their suits if it would take others.
    in_chat = chat_moves(stage, stage.ann, GAMES["guandan"])
    assert {move.replace("♠5♠6♠7♠8", "5678") for move in in_chat} == {
        reading["move"] for reading in answer["readings"]
    }
    assert "Choose a play" in (await page.move("play", cards=cards))["refused"]


async def test_whoever_has_folded_is_not_told_what_blind_play_costs(stage, pages):
    await stage.deal("zjh")
    ann = await pages.open(stage.ann)
    assert "pay half" in ann.table["about"]
    await ann.move("fold")
    assert ann.table["about"] == "You're out of this hand."

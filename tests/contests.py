"""Playing the day's deals, challenges and club nights in a story."""

from random import Random

from bot.chat.intents import Action
from bot.sessions import queries
from core.game import Level
from tests.deals import seed_where
from tests.stage import button

DAY = 24 * 3600
GAP = 6  # between a night's rounds, and a moment more
PAUSE = 11  # between a round's deals, likewise


def at_level(level):
    return lambda table, seat: table.game.choose(table.hand.state.view(seat), Random(0), level)


hard, easy = at_level(Level.HARD), at_level(Level.EASY)


def leading_seed():
    """For a hand of 跑得快 against computers in which the person has a move."""
    return seed_where("pdk", 3, lambda dealt: "♠3" in map(str, dealt.hands[0]))


def timid(table, seat):
    """Passes whenever it may."""
    moves = table.hand.state.legal_moves(seat)
    return next((move for move in moves if move.verb == "pass"), moves[0])


async def tables_of(stage, user):
    return await stage.runner.service.read(lambda tx: tx.tables.seating(user.id))


async def table_of(stage, user):
    return next(iter(await tables_of(stage, user)), None)


async def move(stage, user, table, choose):
    made = choose(table, table.seat_of(user.id))
    data = Action(made.verb, made.arg, table.hand_id, table.hand.state.stamp).data
    stage.sandbox.press(user, stage.last(user.dm), data)


async def play(stage, *users, choose=hard, moves=1000):
    """Until none of them has a turn. `choose` may be a mapping by person."""
    while moves := moves - 1:
        moved = False
        for user in users:
            table = await table_of(stage, user)
            is_in = table and table.hand and user.id not in table.leaving
            if is_in and table.seat_of(user.id) in table.hand.state.waiting:
                await move(stage, user, table, choose if callable(choose) else choose[user.id])
                moved = True
        await stage.settle()
        if not moved:
            return


async def play_daily(stage, user, game="", choose=hard, deals=1):
    """The last result."""
    for _ in range(deals):
        await stage.dm(user, f"/daily {game}")
        await play(stage, user, choose=choose)
    return stage.last(user.dm)


async def to_next_day(stage, more=10):
    await stage.skip(DAY - stage.clock.time % DAY - 1)
    await stage.wait(1 + more)


async def follow(stage, user, message, label):
    """A button that leads to the bot, as an app would."""
    found = button(message, label)
    url = found.url or (await stage.tap(user, message, label)).url
    await stage.dm(user, f"/start {url.partition('start=')[2]}")


async def last_hand(stage, user):
    return await stage.runner.service.read(lambda tx: queries.last_hand_of(tx, user.id))


def club(stage, count):
    """Ann, Bo, Cy and more."""
    more = (stage.newcomer(f"P{number}") for number in range(3, count))
    return [*stage.people, *more]


def sign_up(stage, chat=None):
    return [m for m in stage.said(chat) if "club night" in m.text.partition("\n")[0]][-1]


async def start_night(stage, people, what):
    await stage.say(people[0], f"/event {what}")
    for person in people[1:]:
        await stage.tap(person, sign_up(stage), "Enter")
    await stage.tap(people[0], sign_up(stage), "Start")
    await stage.wait(2)


async def play_round(stage, people, deals=3, choose=easy):
    for deal in range(deals):
        await play(stage, *people, choose=choose)
        await stage.wait(GAP if deal == deals - 1 else PAUSE)

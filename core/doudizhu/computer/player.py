"""The computer's Dou Dizhu, from one seat's view: its moves, its hints and its judgements."""

from core.climbing.ranks import TWO
from core.climbing.tricks import PASS
from core.doudizhu.computer.bidding import (
    BID_CHANCES,
    choose_bid,
    grab_chance,
    landlord_chance,
    wants_landlord,
)
from core.doudizhu.computer.chances import chance_of
from core.doudizhu.computer.coach import DouDizhuCoach
from core.doudizhu.computer.doubling import choose_double
from core.doudizhu.computer.habits import casual_play
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.moves import DOUBLES, play_move, play_of
from core.doudizhu.views import GRAB, SEATS, SeatView
from core.game import MOST_IDEAS, Ground, Idea, Judgement, Level, Move, Refusal


def choose(view: SeatView, level: Level) -> Move:
    """The levels differ only in how they play the cards."""
    table = view.public
    if table.landlord is None:
        return _bid(view)
    if table.undecided:
        return DOUBLES[choose_double(view)]
    if view.is_stuck:
        return PASS
    play = Rater.of(view).best_first()[0].play if level == Level.HARD else casual_play(view, level)
    return play_move(play, table.wild)


def ideas(view: SeatView) -> list[Idea]:
    table = view.public
    if table.landlord is None:
        return [_bid_idea(view)]
    if table.undecided:
        return [Idea(choose(view, Level.HARD), None, _strength(view))]
    rater, coach = Rater.of(view), DouDizhuCoach(view)
    return [
        coach.idea(each.play, chance_of(each.log_odds, table, rater.position))
        for each in rater.best_first()[:MOST_IDEAS]
    ]


def judge(view: SeatView, move: Move) -> Judgement | None:
    table = view.public
    if table.landlord is None:
        return _judge_bid(view, move)
    if not table.is_playing or move.verb not in ("play", "pass"):
        return None
    play = None if move.verb == "pass" else play_of(move, view)
    if isinstance(play, Refusal):
        return None
    rater = Rater.of(view)
    rated = rater.best_first()
    best = rated[0]
    made = next((each for each in rated if each.play == play), None) or rater.rate(play)
    chance, best_chance = (chance_of(each.log_odds, table, rater.position) for each in (made, best))
    peasants = {view.seat} if view.partner is not None else {*range(SEATS)} - {view.seat}
    lost = best.worth - made.worth
    loss = lost * sum(map(table.stake_of, peasants))
    return DouDizhuCoach(view).judgement(play, best.play, (chance, best_chance), lost / 2, loss)


def _bid_idea(view: SeatView) -> Idea:
    chance = Ground("as-landlord", number=round(100 * landlord_chance(view.ranks)))
    return Idea(_bid(view), None, (chance, *_strength(view)))


def _strength(view: SeatView) -> tuple[Ground]:
    return (Ground("high-cards", number=sum(rank >= TWO for rank in view.ranks)),)


def _judge_bid(view: SeatView, move: Move) -> Judgement:
    """Its cost is half as much as the hand's chance would have to differ for it to be right."""
    table, best, chance = view.public, _bid_idea(view), landlord_chance(view.ranks)
    if move == best.move:
        return Judgement(Idea(move), None)
    if table.rules.grab:
        edge = grab_chance(table.grabs if table.highest_bid else -1)
    elif (bid := int(move.arg or table.highest_bid)) > int(best.move.arg or table.highest_bid):
        edge = BID_CHANCES[bid - 1]
    else:
        edge = BID_CHANCES[bid]
    return Judgement(best, None, abs(chance - edge) / 2)


def _bid(view: SeatView) -> Move:
    table = view.public
    if table.rules.grab:
        grabs = table.grabs if table.highest_bid else -1
        return GRAB if wants_landlord(view.ranks, grabs) else PASS
    bid = choose_bid(view.ranks, table.highest_bid)
    return Move("bid", str(bid)) if bid else PASS

"""The computer's Dou Dizhu, from one seat's view: its moves, its hints and its judgements."""

from core.climbing.tricks import PASS
from core.doudizhu.computer.bidding import choose_bid, wants_landlord
from core.doudizhu.computer.chances import chance_of
from core.doudizhu.computer.doubling import choose_double
from core.doudizhu.computer.habits import casual_play
from core.doudizhu.computer.ratings import Rater
from core.doudizhu.computer.reasons import reasons_for
from core.doudizhu.moves import DOUBLES, cards_for, play_move, play_of
from core.doudizhu.views import GRAB, SeatView
from core.game import MOST_IDEAS, Idea, Judgement, Level, Move, Refusal


def choose(view: SeatView, level: Level) -> Move:
    """The levels differ only in how they play the cards."""
    table = view.public
    if table.landlord is None:
        return _bid(view)
    if table.undecided:
        return DOUBLES[choose_double(view)]
    if view.is_stuck:
        return PASS
    play = Rater(view).best_first()[0].play if level == Level.HARD else casual_play(view, level)
    return play_move(play, table.wild)


def ideas(view: SeatView) -> list[Idea]:
    table = view.public
    if not table.is_playing:
        return [Idea(choose(view, Level.HARD))]
    rater = Rater(view)
    rated = rater.best_first()[:MOST_IDEAS]
    reasons = reasons_for(view, [play for play, _ in rated])
    found, chance = [], 1.0
    for (play, log_odds), reason in zip(rated, reasons, strict=True):
        # A hopeless bomb comes last for its price, and must not look better than the rest.
        chance = min(chance, chance_of(log_odds, table, rater.position))
        cards = cards_for(play, view.cards) if play else ()
        found.append(Idea(play_move(play, table.wild)._replace(cards=cards), chance, reason or ""))
    return found


def judge(view: SeatView, move: Move) -> Judgement | None:
    """The best move is the made one itself wherever that is as good."""
    table = view.public
    if not table.is_playing or move.verb not in ("play", "pass"):
        return None
    play = None if move.verb == "pass" else play_of(move, view)
    if isinstance(play, Refusal):
        return None
    rater = Rater(view)
    rated = rater.best_first()
    known = {play_move(choice, table.wild): log_odds for choice, log_odds in rated}
    made = play_move(play, table.wild)
    chance = chance_of(known[made] if made in known else rater.rate(play), table, rater.position)
    best, best_chance = rated[0].play, chance_of(rated[0].log_odds, table, rater.position)
    if chance >= best_chance:
        return Judgement(best_chance, made, best_chance)
    return Judgement(chance, play_move(best, table.wild), best_chance)


def _bid(view: SeatView) -> Move:
    table = view.public
    if table.rules.grab:
        grabs = table.grabs if table.highest_bid else -1
        return GRAB if wants_landlord(view.ranks, grabs) else PASS
    bid = choose_bid(view.ranks, table.highest_bid)
    return Move("bid", str(bid)) if bid else PASS

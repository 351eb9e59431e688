"""The computer's moves, hints and judgements, from one seat's view."""

from math import inf, tanh

from core.cards import Card
from core.climbing.tricks import PASS
from core.deck import without
from core.game import MOST_IDEAS, Ground, Idea, Judgement, Level, Move, Refusal
from core.guandan.computer import packed
from core.guandan.computer.advice import Adviser
from core.guandan.computer.by_rule import NEAR_OUT, by_rule
from core.guandan.computer.coach import GuandanCoach
from core.guandan.computer.packing import move_of, packed_position
from core.guandan.ladder import partner_of
from core.guandan.moves import give_move, play_move, play_of
from core.guandan.views import SeatView

# The rating also counts the partner's place, so the chance of going out first is steeper.
CHANCE_OFFSET, CHANCE_SLOPE = -0.08, 1.37
UNNOTICED = 0.08  # the loss of chance that the normal level puts up with
WHOLE_SWING = 4  # points, between a usual win and a usual loss


def choose(view: SeatView, level: Level) -> Move:
    if view.public.givers:
        return give_move(_gift(view))
    adviser = adviser_for(view)
    if level == Level.HARD or len(adviser.choices) == 1:
        return play_move(adviser.play(adviser.best()))
    move = by_rule(adviser.position, adviser.choices)
    if level == Level.NORMAL:
        move = _on_second_thoughts(view, adviser, move)
    return play_move(adviser.play(move))


def _on_second_thoughts(view: SeatView, adviser: Adviser, usual: packed.Move) -> packed.Move:
    """Once a rival is out there is nothing to save a bomb for, as the other's place is all."""
    table, rated = view.public, adviser.best_first()
    if table.finishers and table.finishers[0] % 2 != view.seat % 2:
        plays = [move for _, move in rated if move.cards]
        is_rivals = table.to_beat and table.to_beat.seat % 2 != view.seat % 2
        is_last_call = is_rivals and table.cards_left[partner_of(table.finishers[0])] <= NEAR_OUT
        return plays[0] if is_last_call and any(move.tier for move in plays) else rated[0][1]
    rating = next(rating for rating, choice in rated if choice == usual)
    return rated[0][1] if chance_of(rated[0][0]) - chance_of(rating) > UNNOTICED else usual


def ideas(view: SeatView) -> list[Idea]:
    """Once someone is out the hand's winners are known, so there is no chance to give."""
    coach = GuandanCoach(view)
    if view.public.givers:
        card = _gift(view)
        plays = len(coach.groups(without(view.cards, (card,))))
        grounds = (Ground("leaves-plays", number=plays),) * bool(plays)
        return [Idea(give_move(card)._replace(cards=(card,)), None, grounds)]
    adviser, is_open = adviser_for(view), not view.public.finishers
    return [
        coach.idea(adviser.play(move), chance_of(rating) if is_open else None)
        for rating, move in adviser.best_first()[:MOST_IDEAS]
    ]


def judge(view: SeatView, move: Move) -> Judgement | None:
    """Once someone is out, by the levels that the later places win or save."""
    if move.verb == "give":
        return None
    play = None if move == PASS else play_of(move, view)
    if isinstance(play, Refusal):
        return None
    out = view.public.finishers
    if play and len(play.cards) == len(view.cards):
        return Judgement(Idea(move, None if out else 1), None if out else 1)
    adviser, coach = adviser_for(view), GuandanCoach(view)
    best = adviser.best()
    rating, made = adviser.rate([best, move_of(play)])
    rating = inf if best.number == len(view.cards) and not out else rating
    if out:
        has_won = out[0] % 2 == view.seat % 2
        loss = _points(rating, has_won) - _points(made, has_won)
        return coach.judgement(play, adviser.play(best), (None, None), loss / WHOLE_SWING, loss)
    chances = chance_of(made), chance_of(rating)
    return coach.judgement(play, adviser.play(best), chances, chances[1] - chances[0])


def _points(rating: float, has_won: bool) -> float:
    """The network's reward is 3/4 for a win by one level, and 1/8 more for each other."""
    reward = 0.5 + 0.5 * tanh((rating if has_won else -rating) / 2)
    return min(max(8 * reward - 5, 1), 3) * (1 if has_won else -1)


def adviser_for(view: SeatView) -> Adviser:
    history = ((turn.seat, turn.play) for turn in view.public.turns)
    return Adviser(view.cards, view.public.level, history, view.seat)


def chance_of(rating: float) -> float:
    return 0.5 + 0.5 * tanh((CHANCE_OFFSET + CHANCE_SLOPE * rating) / 2)


def _gift(view: SeatView) -> Card:
    """The card that is least missed. Of equals, a partner gets the highest, a rival the lowest."""
    table = view.public
    to_partner = any(gift.giver == partner_of(view.seat) for gift in table.tributes)

    def cost(card: Card) -> tuple[int, int]:
        burden = packed_position(without(view.cards, (card,)), table.level, []).burden
        return burden, -card.rank if to_partner else card.rank

    return min(view.givable, key=cost)

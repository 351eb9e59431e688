"""The computer's moves, hints and judgements, from one seat's view."""

from math import tanh

from core.cards import Card
from core.climbing.tricks import PASS
from core.deck import without
from core.game import MOST_IDEAS, Idea, Judgement, Level, Move, Refusal
from core.guandan.computer import packed
from core.guandan.computer.advice import Adviser
from core.guandan.computer.by_rule import by_rule
from core.guandan.computer.packing import move_of, packed_position
from core.guandan.computer.position import PARTNER
from core.guandan.ladder import partner_of
from core.guandan.moves import give_move, play_move, play_of
from core.guandan.views import SeatView

# The rating also counts the partner's place, so the chance of going out first is steeper.
CHANCE_OFFSET, CHANCE_SLOPE = -0.08, 1.37
UNNOTICED = 0.08  # the loss of chance that the normal level puts up with


def choose(view: SeatView, level: Level) -> Move:
    if view.public.givers:
        return give_move(_gift(view))
    adviser = adviser_for(view)
    if level == Level.HARD or len(adviser.choices) == 1:
        return play_move(adviser.play(adviser.best()))
    move = by_rule(adviser.position, adviser.choices)
    if level == Level.NORMAL:
        rated = adviser.best_first()
        usual = next(rating for rating, choice in rated if choice == move)
        move = rated[0][1] if chance_of(rated[0][0]) - chance_of(usual) > UNNOTICED else move
    return play_move(adviser.play(move))


def ideas(view: SeatView) -> list[Idea]:
    """Once someone is out the hand's winners are known, so there is no chance to give."""
    if view.public.givers:
        card = _gift(view)
        return [Idea(give_move(card)._replace(cards=(card,)))]
    adviser, is_open = adviser_for(view), not view.public.finishers
    return [
        Idea(
            play_move(adviser.play(move)),
            chance_of(rating) if is_open else None,
            _reason(adviser, move),
        )
        for rating, move in adviser.best_first()[:MOST_IDEAS]
    ]


def judge(view: SeatView, move: Move) -> Judgement | None:
    """The best move is the made one itself wherever that is as good."""
    if move.verb == "give" or view.public.finishers:
        return None
    play = None if move == PASS else play_of(move, view)
    if isinstance(play, Refusal):
        return None
    if play and len(play.cards) == len(view.cards):
        return Judgement(1, move, 1)
    adviser = adviser_for(view)
    best = adviser.best()
    rating, made = adviser.rate([best, move_of(play)])
    best_chance = 1 if best.number == len(view.cards) else chance_of(rating)
    if best == move_of(play) or chance_of(made) >= best_chance:
        return Judgement(best_chance, move, best_chance)
    return Judgement(chance_of(made), play_move(adviser.play(best)), best_chance)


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


def _reason(adviser: Adviser, move: packed.Move) -> str:
    position = adviser.position
    if move.cards == position.hand:
        return "last-cards"
    if move.cards:
        return ""
    if position.last_by == PARTNER:
        return "partner-is-winning"
    plays = [choice for choice in adviser.choices if choice.cards]
    if not plays:
        return "cannot-beat"
    return "keeps-bomb" if all(play.tier for play in plays) else ""

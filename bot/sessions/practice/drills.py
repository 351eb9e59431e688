"""Puzzles and guided hands: a position on the real rules, with no table and no clock."""

from dataclasses import replace
from functools import lru_cache

from bot.sessions import admission, opening, questions
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.thinking import Question
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView, table_view
from bot.store import drills
from bot.store.drills import PUZZLE, Drill
from core.company import Seat
from core.doudizhu.definition import GAME as PUZZLE_GAME
from core.doudizhu.game import DouDizhu
from core.doudizhu.guided import holding
from core.doudizhu.puzzles import Position, puzzles
from core.fair import Deal
from core.game import Game, HandState, Move, Refusal, Setup
from core.games import GAMES
from core.hand import Hand
from core.house import STANDARD
from core.table import Table

SEAT = 0
BACK, HINT = Move("back"), Move("hint")


def has_puzzles(tx: Transaction) -> bool:
    return PUZZLE_GAME.key in tx.options.games


def game_of(drill: Drill) -> Game:
    return GAMES[PUZZLE_GAME.key if drill.kind == PUZZLE else drill.kind]


@lru_cache(maxsize=256)
def state_of(drill: Drill) -> HandState:
    """After its moves. One request asks several times."""
    if drill.kind == PUZZLE:
        state: HandState = holding(*puzzles()[drill.number - 1][1:])
    else:
        state = game_of(drill).guided[drill.number - 1].start
    for move in drill.moves:
        state = allowed(state.apply(state.waiting[0], Move.parse(move)))
    return state


def as_table(drill: Drill, who: Seat) -> TableView:
    """So that its game's presenter can word it."""
    state = state_of(drill)
    seats = (who, *map(Seat, range(-1, -len(state.dealt.hands), -1)))
    hand = Hand("", game_of(drill).key, Setup(len(seats), STANDARD, Deal("")), state)
    return table_view(Table.around(hand, seats))


def choices(drill: Drill) -> tuple[Move, ...]:
    """At a guided hand's turn, the right move and then some wrong ones."""
    return game_of(drill).guided[drill.number - 1].script[len(drill.moves)]


def how_many(kind: str) -> int:
    return len(puzzles() if kind == PUZZLE else GAMES[kind].guided)


def begin(tx: Transaction, person: int, kind: str, number: int | None = None) -> None:
    """With no `number`, the one that they are in the middle of, or the next that is not done."""
    admission.admit_alone(tx, person)
    if not (last := how_many(kind)):
        raise Refused(Reason.NOTHING_TO_LEARN)
    if number is not None and not 1 <= number <= last:
        raise Refused(Refusal(Reason.NO_SUCH_PUZZLE, str(last)))
    drill, at = Drill(kind, number or 1), drills.get(tx.db, person)
    opening.offered(tx, game_of(drill))
    at = at if at and at.kind == kind else None
    if at and number in (None, at.number) and not is_won(at):
        drill = at
    elif number is None:
        done, after = drills.done(tx.db, person, kind), at.number if at else 0
        in_turn = [*range(after + 1, last + 1), *range(1, after + 1)]
        drill = Drill(kind, next((n for n in in_turn if n not in done), in_turn[0]))
    _save(tx, person, drill if kind == PUZZLE else _up_to_own_turn(drill))


def act(tx: Transaction, person: int, stamp: str, move: Move) -> None:
    """A move, `BACK` or `HINT`. One that was meant for another position does nothing."""
    admission.admit_alone(tx, person)
    drill = drills.get(tx.db, person)
    if drill is None or drill.stamp != stamp or is_won(drill):
        return
    drill = replace(drill, refusal=None, is_astray=False, hint=None)
    if drill.kind == PUZZLE and move in (BACK, HINT):
        _save(tx, person, _helped(tx, person, drill, move))
    elif (state := state_of(drill)).waiting:
        own = state.view(SEAT)
        _save(tx, person, _after(tx, person, drill, game_of(drill).read(move, own, ())))


def say(tx: Transaction, person: int, text: str) -> None:
    """A typed move, for the drill that they are at."""
    admission.admit_alone(tx, person)
    if (drill := drills.get(tx.db, person)) and (state := state_of(drill)).waiting:
        drill = replace(drill, refusal=None, is_astray=False, hint=None)
        if (move := game_of(drill).read_bare(text, state.view(SEAT), False)) is not None:
            _save(tx, person, _after(tx, person, drill, move))


def is_won(drill: Drill) -> bool:
    result = state_of(drill).result
    return result is not None and SEAT in result.winners


def _after(tx: Transaction, person: int, drill: Drill, move: Move | Refusal) -> Drill:
    state = state_of(drill)
    after = state.apply(SEAT, move) if isinstance(move, Move) else move
    if isinstance(after, Refusal):
        return replace(drill, refusal=(after.reason, after.detail))
    assert isinstance(move, Move)
    if drill.kind == PUZZLE:
        return _answered(tx, person, replace(drill, moves=(*drill.moves, str(move))))
    right = choices(drill)[0]
    if str(move) != str(game_of(drill).read(right, state.view(SEAT), ())):
        return replace(drill, is_astray=True)
    return _up_to_own_turn(replace(drill, moves=(*drill.moves, str(right))))


def _up_to_own_turn(drill: Drill) -> Drill:
    while state_of(drill).waiting not in ((), (SEAT,)):
        drill = replace(drill, moves=(*drill.moves, str(choices(drill)[0])))
    return drill


def _answered(tx: Transaction, person: int, drill: Drill) -> Drill:
    if is_won(drill):
        return drill
    is_lost, (answer, *rest) = _line(tx, person, drill)
    return replace(drill, moves=(*drill.moves, answer), refutation=tuple(rest) if is_lost else ())


def _helped(tx: Transaction, person: int, drill: Drill, asked: Move) -> Drill:
    if asked == BACK:
        drill = replace(
            drill, moves=drill.moves[:-2], was_helped=drill.was_helped or bool(drill.moves)
        )
    elif not state_of(drill).waiting:
        return drill
    wins, line = _line(tx, person, drill)
    if wins and asked == HINT:
        return replace(drill, hint=line[0], was_helped=True)
    return replace(drill, refutation=() if wins else tuple(line))


def _line(tx: Transaction, person: int, drill: Drill) -> tuple[bool, list[str]]:
    state = state_of(drill)
    assert isinstance(state, DouDizhu)
    own, other = (state.view(seat).ranks for seat in (state.public.turn, 1 - state.public.turn))
    position = Position(0, own, other, state.public.play_to_beat)
    [(wins, line)] = tx.ask([Question(questions.line_of_play, (position,))], person)
    return wins, [*map(str, line)]


def _save(tx: Transaction, person: int, drill: Drill) -> None:
    drills.save(tx.db, person, replace(drill, touched_at=tx.now))
    if is_won(drill):
        drills.note_done(tx.db, person, drill)

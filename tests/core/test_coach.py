"""Each reason that the coach gives is true, by the rules and by the cards that were really held."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from core.climbing.ranks import ranks_of
from core.climbing.tricks import PASS
from core.deck import without
from core.doudizhu import parse_ranks
from core.doudizhu.computer.coach import DouDizhuCoach
from core.doudizhu.guided import holding
from core.game import LEAST_COST, Level, Move, Setup
from core.games import GAMES
from core.guandan.computer.coach import GuandanCoach
from core.guandan.guided import guided_hand
from core.house import STANDARD
from core.paodekuai.computer.coach import PaoDeKuaiCoach
from tools.arena.hands import applied, deal_for

COACHES = {
    "ddz": DouDizhuCoach,
    "laizi": DouDizhuCoach,
    "guandan": GuandanCoach,
    "pdk": PaoDeKuaiCoach,
}
HANDS = {"ddz": 12, "laizi": 5, "guandan": 3, "pdk": 8}


class Case:
    """A seat on turn, and one move of its. Everything is worked out through the rules alone."""

    def __init__(self, key, state, move):
        self.game, self.state, self.move, self.table = GAMES[key], state, move, state.public
        self.seat = seat = self.table.turn
        self.after = applied(state, seat, move)
        self.turn, self.rest = self.after.public.turns[-1], self.after.hands[seat]
        self.play, self.left = self.turn.play, self.table.cards_left
        self.partner = (
            (seat + 2) % 4 if key == "guandan" else getattr(state.view(seat), "partner", None)
        )

    def leads(self, cards, last=None):
        """What these cards could play."""
        table = replace(self.table, to_beat=last and self.turn._replace(play=last))
        table = replace(table, cards_left=(9,) * len(self.left))
        return replace(self.state.view(self.seat), cards=cards, public=table).plays

    def answers_to(self, play):
        """From the hands that the others really hold."""
        others = (cards for seat, cards in enumerate(self.state.hands) if seat != self.seat)
        return [answer for cards in others for answer in self.leads(cards, play)]

    def named(self, move, cards):
        """The play, if those cards hold it, and what it leaves of them."""
        hands = tuple(cards if s == self.seat else h for s, h in enumerate(self.state.hands))
        table = replace(self.table, to_beat=None, cards_left=(30,) * len(self.left))
        turn = replace(self.state, hands=hands, public=table).turn_of(self.seat, move)
        return (turn.play, without(cards, turn.cards)) if hasattr(turn, "play") else (None, cards)

    def goes_in(self, cards, plays):
        coach = COACHES[self.game.key](self.state.view(self.seat))
        groups = coach.groups(cards)
        for group in groups:
            picked = getattr(group, "cards", ())
            play, cards = self.named(coach.move_for(group)._replace(cards=picked), cards)
            assert play
        return len(groups) == plays and not cards

    def is_rival(self, seat):
        return seat not in (self.seat, self.partner)

    def spends_wild(self):
        return any(card in self.table.wilds for card in self.turn.cards)

    def only_bombs_beat(self, play):
        return all(answer.tier for answer in self.answers_to(play))

    def each_answer(self):
        moves = (move for move in self.state.legal_moves(self.seat) if move.verb == "play")
        return [Case(self.game.key, self.state, move) for move in moves]

    def breaks(self, move):
        hand = self.state.hands[self.seat]
        if self.game.key == "pdk":  # where a last play may be short of kickers
            named = Counter(parse_ranks(move.arg))
            return named <= Counter(ranks_of(hand)) and not named <= Counter(ranks_of(self.rest))
        return self.named(move, hand)[0] and not self.named(move, self.rest)[0]


TRUE_IF = {
    "goes-out": lambda c, g: not c.rest,
    "clears-the-way": lambda c, g: not c.answers_to(c.play) and not c.named(g.move, c.rest)[1],
    "leaves-plays": lambda c, g: c.goes_in(c.rest, g.number),
    "keeps-plays": lambda c, g: c.goes_in(c.rest, g.number),
    "blocks-last-card": lambda c, g: c.is_rival(g.seat) and c.left[g.seat] == 1 < len(c.play),
    "feeds-partner": lambda c, g: g.seat == c.partner and c.left[g.seat] == g.number == len(c.play),
    "stops": lambda c, g: (
        c.is_rival(g.seat) and c.table.to_beat.seat == g.seat and c.left[g.seat] == g.number
    ),
    "nothing-beats": lambda c, g: not c.answers_to(c.play),
    "only-a-bomb-beats": lambda c, g: c.only_bombs_beat(c.play),
    "wins-it-back": lambda c, g: (
        (kept := c.named(g.move, c.rest)[0]).beats(c.play) and c.only_bombs_beat(kept)
    ),
    "keeps-wilds": lambda c, g: not c.spends_wild() and {*c.rest} & {*c.table.wilds},
    "cannot-beat": lambda c, g: c.state.legal_moves(c.seat) == (PASS,),
    "partner-is-winning": lambda c, g: c.table.to_beat.seat == c.partner,
    "keeps-bomb": lambda c, g: (
        all(each.play.tier for each in c.each_answer()) and c.named(g.move, c.rest)[0].tier
    ),
    "keeps-whole": lambda c, g: any(each.breaks(g.move) for each in c.each_answer()),
    "keeps-master": lambda c, g: c.only_bombs_beat(c.named(g.move, c.rest)[0]),
    "partner-may-answer": lambda c, g: (
        c.left[c.partner]
        and c.partner not in (t.seat for t in c.table.turns[_place_to_beat(c.table) :])
    ),
    "lets-through": lambda c, g: (
        c.is_rival(g.seat) and c.table.to_beat.seat == g.seat and c.left[g.seat] == g.number
    ),
    "wastes-doubling": lambda c, g: not c.rest and not c.play.tier,
    "beats-partner": lambda c, g: c.play and c.table.to_beat.seat == c.partner,
    "feeds-rival": lambda c, g: c.is_rival(g.seat) and c.left[g.seat] == g.number == len(c.play),
    "breaks-up": lambda c, g: c.breaks(g.move),
    "spends-bomb": lambda c, g: c.play.tier,
    "spends-wild": lambda c, g: c.spends_wild(),
    "spends-master": lambda c, g: c.only_bombs_beat(c.play),
}


def _place_to_beat(table):
    return max(place for place, turn in enumerate(table.turns) if turn.play)


@cache
def reasons_given(key):
    """For a few of the moves at every turn of some hands, and against them."""
    game, rng, found = GAMES[key], Random(key), []
    for number in range(HANDS[key]):
        state = game.start(Setup(game.solo_seats, STANDARD, deal_for(7, number)))
        while state.waiting:
            view = state.view(seat := state.waiting[0])
            made = game.choose(view, rng, Level.NORMAL)
            if state.public.is_playing:
                coach, best = COACHES[key](view), Case(key, state, made)
                for move in (made, rng.choice(state.legal_moves(seat))):
                    case = Case(key, state, move)
                    faults = coach.judgement(case.play, best.play, (0, 1), 1).faults
                    found += [(case, g) for g in (*coach.idea(case.play, None).grounds, *faults)]
            state = applied(state, seat, made)
    return found


@pytest.mark.parametrize("key", COACHES)
def test_every_reason_is_true(key):
    for case, ground in reasons_given(key):
        assert TRUE_IF[ground.name](case, ground), (ground, case.move, case.state.hands)


def test_every_kind_of_reason_is_tried():
    given = {ground.name for key in COACHES for _, ground in reasons_given(key)}
    assert given | {"wastes-doubling", "feeds-partner"} == {*TRUE_IF}


def test_what_only_a_bomb_beats_allows_for_cards_that_were_not_seen():
    state = holding("3AA222", "456", "456")
    coach = DouDizhuCoach(state.view(0))
    named = {str(play): coach.idea(play, None).grounds[0].name for play in coach.answers()}
    assert named["AA"] == named["22"] == "only-a-bomb-beats" != named["2"]


def test_a_lead_feeds_a_partner_with_as_many_cards():
    state = holding("36A", "9", "345", landlord=2)
    for seat, move in ((2, "play 3"), (0, "play A"), (1, "pass"), (2, "pass")):
        state = applied(state, seat, Move.parse(move))
    case = Case("ddz", state, Move("play", "3"))
    [ground, _] = DouDizhuCoach(state.view(0)).idea(case.play, None).grounds
    assert ground.name == "feeds-partner" and TRUE_IF[ground.name](case, ground)


def test_guandans_fight_for_the_later_places_is_judged_in_levels():
    cases = {case.state: case for case, _ in reasons_given("guandan") if case.table.finishers}
    judged = [
        GAMES["guandan"].judge(state.view(case.seat), move)
        for state, case in cases.items()
        for move in state.legal_moves(case.seat)[-2:]
    ]
    assert all(each.chance is None and 0 <= each.loss <= 2 for each in judged)
    assert any(each.cost >= LEAST_COST and each.best.grounds for each in judged)


def test_a_normal_guandan_computer_bombs_rather_than_let_both_rivals_go_out():
    state = guided_hand("♠3 ♥3 ♣3 ♦3 ♠4 ♠6 ♦8 ♠J, ♠9, ♠5 ♦7, ♣A ♣K", "-", first=1).start
    for seat, move in ((1, "play 9"), (2, "pass"), (3, "play A")):
        state = applied(state, seat, Move.parse(move))
    assert GAMES["guandan"].choose(state.view(0), Random(0), Level.NORMAL).arg == "3333"

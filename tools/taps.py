"""Taps a turn in the chat's picker, for a player who plays as the hint does.

python -m tools.taps
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.games.registry import in_chat
from bot.locales.translator import Translator
from bot.sessions.views import table_view
from core.company import Kind, Seat
from core.fair import SEED_BYTES, Deal
from core.game import AnySeatView, Game, Level, Move, Refusal
from core.games import GAMES
from core.house import STANDARD
from core.series import Single
from core.table import Clocks, Table


def taps_to(move: Move, table: Table, own: AnySeatView) -> int | None:
    """None for a choice of suits or kickers that the picker leaves to typing."""
    scene, paths = in_chat(Translator("en"), table_view(table)), [""]
    for taps in range(1, 5):
        offered = [key.move for path in paths for row in scene.panel_keys(own, path) for key in row]
        if str(move) in map(str, offered):
            return taps
        paths = [each.arg for each in offered if each.verb == "menu" and each.arg not in paths]
    return None


def taps_in_a_hand(game: Game, rng: Random) -> Iterator[int | None]:
    place = Table(
        id="",
        hand_id="",
        kind=Kind.GROUP,
        chat_id=-1,
        game_key=game.key,
        rules=STANDARD,
        turn_seconds=0,
        series=Single(""),
        deal=Deal(rng.randbytes(SEED_BYTES).hex()),
        clocks=Clocks(0, 0),
    )
    table = replace(place, seats=tuple(Seat(n + 1) for n in range(game.solo_seats))).dealt()
    while table.hand and (waiting := table.hand.state.waiting):
        own = table.hand.state.view(waiting[0])
        move = game.choose(own, rng, Level.HARD)
        if move.verb == "play":
            yield taps_to(move, table, own)
        after = table.apply(own.seat, move)
        assert not isinstance(after, Refusal)
        table = after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands, rng = parser.parse_args().hands, Random(1)
    for game in (game for game in GAMES.values() if "play" in game.verbs):
        taps = Counter(n for _ in range(hands) for n in taps_in_a_hand(game, rng))
        shares = (f"{n or 'typed'}: {times / taps.total():.1%}" for n, times in taps.most_common())
        print(f"{game.key}, {taps.total():,} plays, by taps:", ", ".join(shares))


if __name__ == "__main__":
    main()

"""The commands that need neither Telegram nor a database: `deal` and `verify`."""

import codecs
import secrets
import sys
from pathlib import Path

from bot.runtime.errors import StartupError
from core.cards import format_cards
from core.deck import deal_round, shuffled
from core.fair import RANKS, Dealt
from core.game import Game
from core.games import GAMES
from core.record import MAX_TEXT, RecordError, check_record, dealt_again


def deal(game: Game, players: int | None, show_deck: bool) -> None:
    players = max(3, game.seats[0]) if players is None else players
    if players not in game.seats:
        seats = " to ".join(dict.fromkeys(map(str, (game.seats[0], game.seats[-1]))))
        raise StartupError(f"{game.key} takes {seats} players, not {players}")
    deck = shuffled(game.deck, secrets.randbelow)
    if show_deck:
        print(f"Deck before: {format_cards(game.deck)}")
        print(f"Deck after: {format_cards(deck)}")
    dealt = Dealt(1, *deal_round(deck, players, game.hand_size), 0, secrets.choice(RANKS))
    for number, hand in enumerate(dealt.hands, 1):
        print(f"Player {number}: {format_cards(hand)}  {game.name_hand(hand)}".rstrip())
    _print_extras(game, dealt)


def verify(source: str) -> None:
    try:
        record = check_record(source if "{" in source else _read(source))
    except RecordError as error:
        raise StartupError(f"the record does not check: {error}") from None
    print("The record checks: its seed fits the commitment, and with its cuts gives these cards.")
    game, _, dealt = dealt_again(record)
    deals = {key: (g.deck, g.hand_size, g.extras) for key, g in GAMES.items()}
    alike = [key for key in deals if deals[key] == deals[game.key]]
    unsure = (
        f"which of {' and '.join(alike)} was played, as they deal alike; " if len(alike) > 1 else ""
    )
    print(f"Not checked: {unsure}who sat where, the moves and the points.")
    print(f"Game, as the record names it: {game.key}")
    print(f"Commitment, to compare with the one shown before the deal: {record['commitment']}")
    print(f"Cuts: {', '.join(map(repr, record['cuts'])) or 'none'}")
    for number, hand in enumerate(record["hands"], 1):
        print(f"Seat {number}: {hand}")
    _print_extras(game, dealt)


def _print_extras(game: Game, dealt: Dealt) -> None:
    for extra in game.extras(dealt):
        print(f"{extra.chinese} ({extra.key}): {extra.cards}")


def _read(source: str) -> str:
    limit = 4 * MAX_TEXT + 1
    if source == "-" and sys.stdin.isatty():
        print("Paste the message from /verify, then press Enter and Ctrl-D.", file=sys.stderr)
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            data = file.read(limit)
        if len(data) == limit:
            raise RecordError(f"the text is over {MAX_TEXT} characters")
        saved_by_windows = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if saved_by_windows else "utf-8")
    except OSError as error:
        raise StartupError(f"can't read {source}: {error.strerror}") from None
    except UnicodeError:
        raise StartupError(f"can't read {source}: save it as UTF-8 text") from None

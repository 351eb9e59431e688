"""Sentences about Dou Dizhu."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import prod

from markupsafe import Markup

from bot.locales.translator import WILD_MARK
from bot.wording.table import TableWording
from core.cards import SMALL_JOKER
from core.climbing.tricks import Turn
from core.doudizhu.moves import PASS, plays_named
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import spell_ranks
from core.doudizhu.views import SEATS, Bid, PublicView
from core.doudizhu.wilds import spell_reading
from core.game import Move

GameScene = TableWording[PublicView]
RECENT = 3


def spell(scene: GameScene, ranks: Iterable[int]) -> str:
    """Like ranks stay together: "333 44", "10 J Q K A"."""
    groups = []
    for rank, alike in Counter(ranks).items():
        face = scene.words.joker(rank) if rank >= SMALL_JOKER else spell_ranks([rank])
        groups.append("·".join([face] * alike) if rank == 10 else face * alike)
    return " ".join(groups)


def spell_held(scene: GameScene, ranks: Sequence[int]) -> str:
    """With each wild marked, after the rest."""
    wild = scene.public.wild
    wilds = "".join(WILD_MARK + spell(scene, [rank]) for rank in ranks if rank == wild)
    return f"{spell(scene, (rank for rank in ranks if rank != wild))} {wilds}".strip()


def spell_play(scene: GameScene, play: Play) -> str:
    """As it is held and, if a wild is among other cards, as it is read."""
    held = spell_held(scene, (*play.held_body, *play.kickers))
    return f"{held} = {reading(scene, play)}" if play.stand_ins else held


def reading(scene: GameScene, play: Play) -> str:
    """Its body. A run is given by its ends."""
    return spell_reading(play, lambda ranks: spell(scene, ranks))


def kind_name(scene: GameScene, play: Play) -> str:
    has_tier = scene.public.wild and play.kind is Kind.BOMB
    tier = play.tier.name.lower().replace("_", "-")
    return scene.words.plain(f"bomb-{tier}" if has_tier else f"kind-{play.kind}")


def role(table: PublicView, seat: int) -> str:
    return "landlord" if seat == table.landlord else "peasant"


def recent(scene: GameScene) -> list[Markup]:
    table = scene.public
    if table.turns:
        lines = [_turn_line(scene, turn) for turn in table.turns[-RECENT:]]
    elif table.doubles or table.open_hand:
        opened = [scene.words("ddz-revealed", who=scene.who(table.landlord or 0))]
        return [*doubles_line(scene), *(opened if table.open_hand else ())]
    elif len(table.undecided) in range(1, SEATS):
        return []
    else:
        lines = [_bid_line(scene, bid, table.bids[:n]) for n, bid in enumerate(table.bids)]
    return scene.with_timeouts(lines)


def doubles_line(scene: GameScene) -> list[Markup]:
    chosen = (f"{scene.who(seat)} ×{times}" for seat, times in enumerate(scene.public.doubles))
    return [scene.words("ddz-doubles", doubles=" · ".join(chosen))] if scene.public.doubles else []


def _turn_line(scene: GameScene, turn: Turn[Play]) -> Markup:
    if turn.play is None:
        return scene.words("climb-passed", who=scene.who(turn.seat))
    play, kind = spell_play(scene, turn.play), kind_name(scene, turn.play)
    return scene.words("climb-played", who=scene.who(turn.seat), play=play, kind=kind)


def _bid_line(scene: GameScene, bid: Bid, earlier: tuple[Bid, ...]) -> Markup:
    kind = bid_kind(scene, called=any(other.value for other in earlier))
    line = f"ddz-said-{kind}" if bid.value else f"ddz-said-no-{kind}"
    return scene.words(line, who=scene.who(bid.seat), bid=bid.value)


def bid_kind(scene: GameScene, called: bool) -> str:
    return "bid" if not scene.rules.grab else "grab" if called else "claim"


def move_label(scene: GameScene, move: Move) -> str:
    table = scene.public
    if move.verb == "play":
        [play] = plays_named(move, table.wild)[1]
        return spell_play(scene, play)
    if move.verb in ("double", "reveal"):
        return scene.words.plain(f"button-{move.verb}{move.arg}")
    if table.landlord is not None:
        return scene.words.plain("button-pass")
    kind = bid_kind(scene, called=bool(table.highest_bid))
    return scene.words.plain(
        f"button-no-{kind}" if move == PASS else f"button-{kind}", bid=move.arg
    )


def outcome(scene: GameScene) -> list[Markup]:
    table, words = scene.public, scene.words
    assert scene.result
    landlord_won = table.landlord in scene.result.winners
    factors = [words("ddz-factor-bid", bid=table.base)]
    if table.grabs:
        factors.append(words("ddz-factor-grabs", count=table.grabs, times=2**table.grabs))
    if table.bombs:
        factors.append(words("ddz-factor-bombs", count=len(table.bombs), times=prod(table.bombs)))
    if table.open_hand is not None:
        factors.append(words("ddz-factor-reveal"))
    if table.spring:
        factors.append(words("ddz-factor-spring" if landlord_won else "ddz-factor-anti-spring"))
    line, each = "ddz-landlord-won" if landlord_won else "ddz-lost", table.base * table.multiplier
    if max(table.doubles, default=1) > 1:
        stake = words("ddz-doubled", factors=Markup(" ").join(factors), each=each)
        return [recent(scene)[-1], stake, *doubles_line(scene)]
    return [recent(scene)[-1], words(line, factors=Markup(" ").join(factors), each=each)]

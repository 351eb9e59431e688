"""Dou Dizhu on the page."""

from bot.web.views.parts import Action, Dock, Feat, Middle, SeatLook, faces, on_turn
from bot.wording.doudizhu import GameScene, bid_kind, move_label, role
from core.cards import SMALL_JOKER
from core.deck import Cards
from core.doudizhu.game import PASS, SEATS, PublicView, SeatView, Turn, ranks_of
from core.doudizhu.plays import legal_plays, recognise
from core.doudizhu.ranks import DECK, spell_ranks

EMBLEM = "♠2 🃏B 🃏R"
_HIGH_FIRST = sorted(set(DECK), reverse=True)


def seat(scene: GameScene, seat: int) -> SeatLook:
    table, words = scene.public, scene.words
    look: SeatLook = {"count": table.cards_left[seat]}
    if table.landlord is not None:
        look |= {"role": words.plain(role(table, seat)), "crowned": seat == table.landlord}
    turn = next((turn for turn in _on_the_felt(table) if turn.seat == seat), None)
    if table.leftovers and table.leftovers[seat]:
        look["cards"] = faces(table.leftovers[seat])
    elif turn and turn.play:
        look["cards"] = faces(turn.cards)
    elif turn:
        look["says"] = words.plain("button-pass")
    elif not table.turns and seat not in scene.waiting:
        look["says"] = _last_bid(scene, seat)
    return look


def _on_the_felt(table: PublicView) -> tuple[Turn, ...]:
    """This trick's latest turns. A trick that is won stays until the next lead."""
    if table.to_beat is None:
        return table.turns[-SEATS:]
    is_lead = not any(turn.play for turn in table.turns[-SEATS:-1])
    return table.turns[-1 if is_lead else -2 :]


def _last_bid(scene: GameScene, seat: int) -> str:
    says, called = "", False
    for bid in scene.public.bids:
        if bid.seat == seat:
            kind = bid_kind(scene, called)
            says = scene.words.plain(f"button-{'' if bid.value else 'no-'}{kind}", bid=bid.value)
        called |= bool(bid.value)
    return says


def middle(scene: GameScene) -> Middle:
    table, words = scene.public, scene.words
    facts = [
        (words.plain("page-bid"), str(table.base if table.kitty else table.highest_bid or "–")),
        (words.plain("page-multiplier"), f"×{table.multiplier}"),
    ]
    found: Middle = {"facts": facts, "kitty": faces(table.kitty or [None] * scene.game.kitty_size)}
    if feat := _latest_feat(scene):
        found["feat"] = feat
    return found


def _latest_feat(scene: GameScene) -> Feat | None:
    table, words = scene.public, scene.words
    for number, turn in reversed([*enumerate(table.turns, 1)]):
        if turn.play and turn.play.is_bomb:
            return {"number": number, "kind": "blast", "text": name_of(scene, turn.cards)}
    if table.landlord is not None:
        text = words.plain("page-is-landlord", who=scene.who(table.landlord))
        return {"number": 0, "kind": "news", "text": text}
    if table.deal_number > 1:
        text = words.plain("ddz-redealt", number=table.deal_number)
        return {"number": -table.deal_number, "kind": "news", "text": text}
    return None


def dock(scene: GameScene, own: SeatView) -> Dock:
    table, words, unseen = scene.public, scene.words, own.unseen
    counter = [(_rank_name(scene, rank), unseen[rank]) for rank in _HIGH_FIRST]
    is_mine, last = own.seat in scene.waiting, table.play_to_beat
    passing = on_turn(scene, move_label(scene, PASS), PASS)
    if table.landlord is None:
        bids = [on_turn(scene, move_label(scene, bid), bid, "main") for bid in table.open_bids]
        about = words.plain("ddz-grabbing" if table.rules.grab else "ddz-bidding")
        return Dock([passing, *bids] if is_mine else [], about, counter=counter)
    about = ""
    if is_mine and last is None:
        about = words.plain("ddz-free-lead")
    elif is_mine and not legal_plays(own.ranks, last):
        about, passing["style"] = words.plain("ddz-cannot-beat"), "main"
    idle: Action = {"label": passing["label"]}
    return Dock([passing if is_mine and last else idle], about, picks=True, counter=counter)


def _rank_name(scene: GameScene, rank: int) -> str:
    if rank < SMALL_JOKER:
        return spell_ranks([rank])
    return scene.words.plain("page-small-joker" if rank == SMALL_JOKER else "page-big-joker")


def name_of(scene: GameScene, cards: Cards) -> str:
    play = recognise(ranks_of(cards))
    return scene.words.plain(f"kind-{play.kind}") if play else ""

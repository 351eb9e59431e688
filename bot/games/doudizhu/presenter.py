"""How Dou Dizhu is shown."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import ClassVar

from markupsafe import Markup

from bot.games.climbing.presenter import Climbing
from bot.games.parts import Dock, Emblem, Highlight, Keys, Middle, SeatLook, faces
from bot.locales.translator import WILD_MARK
from core.climbing.picker import Folder, Menu
from core.climbing.ranks import DECK, format_ranks
from core.climbing.tricks import PASS
from core.doudizhu.menu import menu
from core.doudizhu.moves import DOUBLES, REVEAL, play_move, plays_named
from core.doudizhu.plays import Kind, Play
from core.doudizhu.views import KITTY_SIZE, SEATS, PublicView, SeatView
from core.doudizhu.wilds import spell_reading
from core.game import Move

_HIGH_FIRST = {format_ranks([rank]): rank for rank in reversed(DECK)}


class DouDizhu(Climbing[PublicView, SeatView, Play]):
    EMBLEMS: ClassVar = {"ddz": Emblem("♠2 🃏B 🃏R"), "laizi": Emblem("♠2 🃏B 🃏R", wilds=("2",))}

    def _spell(self, ranks: Iterable[int]) -> str:
        return self.spell(format_ranks(ranks))

    def _spell_held(self, ranks: Sequence[int]) -> str:
        """With each wild marked, after the rest."""
        wild = self.public.wild
        wilds = "".join(WILD_MARK + self._spell([rank]) for rank in ranks if rank == wild)
        return f"{self._spell(rank for rank in ranks if rank != wild)} {wilds}".strip()

    def held(self, play: Play) -> str:
        return self._spell_held((*play.held_body, *play.kickers))

    def reading(self, play: Play) -> str:
        return spell_reading(play, self._spell) if play.stand_ins else ""

    def kind_name(self, play: Play) -> str:
        if self.public.wild and play.kind is Kind.BOMB:
            return self.words.plain(f"bomb-{play.tier.name.lower().replace('_', '-')}")
        return super().kind_name(play)

    def plays_named(self, move: Move) -> list[Play]:
        return plays_named(move, self.public.wild)[1]

    def move_for(self, play: Play) -> Move:
        return play_move(play, self.public.wild)

    def menu(self, own: SeatView, path: str) -> Menu[Play]:
        return menu(own.ranks, self.public.play_to_beat, path, self.public.wild)

    def shared_traits(self, folder: Folder[Play]) -> str:
        """In the order of `Play.traits`."""
        play, shared = folder.first, folder.shared
        stand_ins = WILD_MARK * len(play.stand_ins) + self._spell(
            play.stand_ins[: max(shared - 2, 0)]
        )
        wilds = f"({stand_ins})" if shared > 1 and stand_ins else ""
        kickers = self._spell_held(play.kickers[: max(shared - 2 - len(play.stand_ins), 0)])
        return " ".join(filter(None, (self._spell(play.body), wilds, kickers)))

    def unseen(self, own: SeatView) -> dict[str, int]:
        counts = own.unseen
        return {face: counts[rank] for face, rank in _HIGH_FIRST.items()}

    def _role(self, seat: int) -> str:
        landlord = self.public.landlord
        return "bidder" if landlord is None else "landlord" if seat == landlord else "peasant"

    def standing(self, seat: int) -> str:
        return "" if self.public.landlord is None else self.words.plain(self._role(seat))

    def recent(self) -> list[Markup]:
        table, words = self.public, self.words
        if table.turns:
            return super().recent()
        if table.doubles or table.laid_open:
            opened = words("ddz-revealed", who=self.who(table.landlord or 0))
            return [*self._doubles(), *[opened] * bool(table.laid_open)]
        if len(table.undecided) in range(1, SEATS):
            return []
        return self.with_timeouts(self._bid_lines())

    def _bid_lines(self) -> list[Markup]:
        return [self.words(f"ddz-said-{k}", who=self.who(s), bid=n) for s, n, k in self._bids()]

    def _bid_labels(self) -> dict[int, str]:
        return {s: self.words.plain(f"button-{name}", bid=n) for s, n, name in self._bids()}

    @property
    def _bidding_is_news(self) -> bool:
        """Play has begun, but someone has had no turn yet, and may have had none to bid."""
        return 0 < len(self.public.turns) < SEATS

    def _bids(self) -> list[tuple[int, int, str]]:
        """Each with its seat, its value and its name in the catalogues."""
        bids = self.public.bids
        return [
            (seat, value, self._bid_name(bool(value), any(bid.value for bid in bids[:place])))
            for place, (seat, value) in enumerate(bids)
        ]

    def _bid_name(self, is_bid: bool, is_called: bool) -> str:
        return "no-" * (not is_bid) + (
            "bid" if not self.rules.grab else "grab" if is_called else "claim"
        )

    def _doubles(self) -> list[Markup]:
        chosen = [f"{self.who(seat)} ×{times}" for seat, times in enumerate(self.public.doubles)]
        return [self.words("ddz-doubles", doubles=" · ".join(chosen))] if chosen else []

    def _how_to_bid(self) -> str:
        return "ddz-grabbing" if self.rules.grab else "ddz-bidding"

    def move_label(self, move: Move) -> str:
        if move.verb in ("double", "reveal"):
            return self.words.plain(f"button-{move.verb}{move.arg}")
        if move.verb == "play" or self.public.landlord is not None:
            return super().move_label(move)
        name = self._bid_name(move != PASS, bool(self.public.highest_bid))
        return self.words.plain(f"button-{name}", bid=move.arg)

    def outcome(self) -> list[Markup]:
        table, words = self.public, self.words
        assert self.result
        landlord_won = table.landlord in self.result.winners
        factors = [words("ddz-factor-bid", bid=table.base)]
        if table.grabs:
            factors.append(words("ddz-factor-grabs", count=table.grabs, times=2**table.grabs))
        if bombs := table.bombs:
            factors.append(words("ddz-factor-bombs", count=len(bombs), times=prod(bombs)))
        if table.laid_open:
            factors.append(words("ddz-factor-reveal"))
        if table.spring:
            factors.append(words("ddz-factor-spring" if landlord_won else "ddz-factor-anti-spring"))
        doubles = self._doubles() if max(table.doubles, default=1) > 1 else []
        line = "ddz-doubled" if doubles else "ddz-landlord-won" if landlord_won else "ddz-lost"
        stake = words(line, factors=Markup(" ").join(factors), each=table.base * table.multiplier)
        return [self.recent()[-1], stake, *doubles]

    # In the chat.

    def status(self) -> list[Markup]:
        table, words = self.public, self.words
        if table.landlord is None:
            redealt = words("ddz-redealt", number=table.deal_number)
            return [words(self._how_to_bid()), *[redealt] * (table.deal_number > 1)]
        kitty = self.cards(table.kitty)
        lines = [words("ddz-status", kitty=kitty, base=table.base, multiplier=table.multiplier)]
        if table.wild:
            lines.append(words("ddz-wild", rank=self._spell([table.wild])))
        if self._bidding_is_news:
            lines.append(Markup(" · ").join(self._bid_lines()))
        lines += self._doubles() if table.turns else []
        if table.open_hand:
            lines.append(words("ddz-open-hand", cards=self.cards(table.open_hand)))
        if not table.highest_bid and len(table.turns) < SEATS:
            lines.append(words("ddz-forced-landlord", who=self.who(table.landlord)))
        return lines

    def seat_line(self, seat: int) -> Markup:
        who, left = self.with_level(seat), self.public.cards_left[seat]
        return self.words(f"ddz-seat-{self._role(seat)}", who=who, cards=left) + self.warning(left)

    def prompt(self) -> list[Markup]:
        if undecided := self.public.undecided:
            return [self.words("ddz-doubling", who=self.names(undecided))]
        return super().prompt() if self.public.is_playing else []

    def table_keys(self) -> Keys:
        if self.public.landlord is None:
            return [tuple(map(self.key, (*self.public.open_bids, PASS)))]
        if self.public.undecided:
            return [(self.key(DOUBLES[2]), self.key(DOUBLES[4])), (self.key(DOUBLES[1]),)]
        return super().table_keys()

    def panel_keys(self, own: SeatView, path: str) -> Keys:
        if own.seat not in self.waiting:
            return []
        if not self.public.is_playing:
            return self.table_keys()
        return [*super().panel_keys(own, path), (self.key(REVEAL),) * self.public.may_reveal]

    def about_cards(self, own: SeatView) -> list[Markup]:
        if own.double and self.public.undecided:
            return [self.words("ddz-my-double", times=own.double)]
        return super().about_cards(own)

    # On the page.

    def seat(self, seat: int) -> SeatLook:
        table, words, look = self.public, self.words, super().seat(seat)
        look["crowned"] = seat == table.landlord
        if table.doubles and table.doubles[seat] > 1:
            look["role"] += f" ×{table.doubles[seat]}"
        if table.undecided:
            look["says"] = "" if seat in table.undecided else words.plain("page-has-chosen")
        elif table.doubles and not table.turns:
            look["says"] = self.move_label(DOUBLES[table.doubles[seat]])
        elif table.landlord is None and seat not in self.waiting:
            look["says"] = self._bid_labels().get(seat, "")
        elif table.landlord is not None and len(table.turns) < SEATS and not self.result:
            look["note"] = self._bid_labels().get(seat, "")
        return look

    def facts(self) -> Middle:
        table, words = self.public, self.words
        facts = [
            (words.plain("page-bid"), str(table.base if table.kitty else table.highest_bid or "–")),
            (words.plain("page-multiplier"), f"×{table.multiplier}"),
        ]
        causes = {
            "grabs": 2**table.grabs,
            "bombs": prod(table.bombs),
            "open": 1 + bool(table.laid_open),
        }
        facts += [
            (words.plain(f"page-times-{n}"), f"×{times}")
            for n, times in causes.items()
            if times > 1
        ]
        found: Middle = {"facts": facts, "kitty": faces(table.kitty or [None] * KITTY_SIZE)}
        if not table.laid_open or self.result:
            return found
        title = words.plain("page-open-hand", who=self.who(table.landlord or 0))
        return found | {"open": faces(table.open_hand), "open_title": title}

    def highlight(self) -> Highlight | None:
        table, words = self.public, self.words
        if table.landlord is not None:
            news = [words.plain("page-is-landlord", who=self.who(table.landlord))]
            news += [words.plain("ddz-wild", rank=self._spell([table.wild]))] if table.wild else []
            return super().highlight() or {"number": 0, "kind": "news", "text": " · ".join(news)}
        if table.deal_number > 1:
            text = words.plain("ddz-redealt", number=table.deal_number)
            return {"number": -table.deal_number, "kind": "news", "text": text}
        return None

    def dock(self, own: SeatView) -> Dock:
        table, words = self.public, self.words
        usual, is_mine = super().dock(own), own.seat in self.waiting
        if table.landlord is None:
            bids = [self.action(PASS), *(self.action(bid, "main") for bid in table.open_bids)]
            return Dock(bids * is_mine, words.plain(self._how_to_bid()), counter=usual.counter)
        if table.undecided:
            doubles = [*map(self.action, DOUBLES.values())] * is_mine
            mine = words.plain("ddz-my-double", times=own.double) if own.double else ""
            return Dock(doubles, mine or words.plain("page-doubling"), counter=usual.counter)
        if not (is_mine and table.may_reveal):
            return usual
        # It is where Pass usually is, so it asks first.
        confirm = self.action(REVEAL, "risky") | {"label": words.plain("page-reveal-sure")}
        return usual._replace(
            actions=[{"label": f"{self.move_label(REVEAL)} …", "choices": [confirm]}]
        )

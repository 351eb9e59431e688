"""How 跑得快 is shown."""

from typing import ClassVar

from markupsafe import Markup

from bot.games.climbing.presenter import Climbing
from bot.games.parts import Dock, Emblem, Highlight, Middle
from bot.locales.translator import signed
from core.climbing.picker import Folder, Menu
from core.climbing.ranks import THREE, TWO, format_ranks, ranks_of, read_ranks
from core.game import Move
from core.paodekuai.moves import menu, play_move
from core.paodekuai.plays import Play, readings
from core.paodekuai.views import BOMB_POINTS, HAND_SIZE, PublicView, SeatView, owed_for


class PaoDeKuai(Climbing[PublicView, SeatView, Play]):
    EMBLEMS: ClassVar = {"pdk": Emblem("♠3 ♥A ♠2")}

    def held(self, play: Play) -> str:
        return " ".join(
            self.spell(format_ranks(part)) for part in (play.body, play.kickers) if part
        )

    def kind_name(self, play: Play) -> str:
        is_short = len(play.kickers) < play.carries and len(play.body) == 3
        return self.words.plain("pdk-last-trio") if is_short else super().kind_name(play)

    def plays_named(self, move: Move) -> list[Play]:
        """Only a last play can be read in several ways, and which is then of no matter."""
        ranks = read_ranks(move.arg)[0] if move.arg else ranks_of(move.cards)
        return readings(ranks, True, self.rules.aces_bomb)[:1]

    def move_for(self, play: Play) -> Move:
        return play_move(play)

    def menu(self, own: SeatView, path: str) -> Menu[Play]:
        return menu(own, path)

    def shared_traits(self, folder: Folder[Play]) -> str:
        kind, body, kickers = folder.first.kind, folder.first.body, folder.first.kickers
        return self.held(Play(kind, body, kickers[: folder.shared - 1]))

    def unseen(self, own: SeatView) -> dict[str, int]:
        counts = own.unseen
        return {format_ranks([rank]): counts[rank] for rank in range(TWO, THREE - 1, -1)}

    def pass_words(self) -> tuple[str, str]:
        return super().pass_words() if self.rules.passing else ("pdk-passed", "page-cannot-beat")

    def _first_lead(self) -> Markup:
        line = "pdk-winner-leads" if self.public.winner_leads else "pdk-lowest-leads"
        return self.words(line, who=self.who(self.public.turn))

    def recent(self) -> list[Markup]:
        return super().recent() or [self._first_lead()]

    def duty_lines(self, own: SeatView) -> list[Markup]:
        last = self.public.play_to_beat
        must_beat = last is not None and not self.public.may_pass
        is_single = own.faces_last_card and len(own.cards) > 1 and (last is None or len(last) == 1)
        duties = ["pdk-play-highest"] * is_single or ["pdk-must-beat"] * must_beat
        return super().duty_lines(own) or [*map(self.words, duties)]

    def outcome(self) -> list[Markup]:
        table, words = self.public, self.words
        lines = [self.recent()[-1]]
        for seat, left in enumerate(table.cards_left):
            line = {1: "pdk-last-card", HAND_SIZE: "pdk-shut-out"}.get(left, "pdk-pays")
            lines += [words(line, who=self.who(seat), points=owed_for(left))] * bool(left)
        bombs = (words("pdk-bomb", who=self.who(s), points=BOMB_POINTS) for s in table.bombers)
        return [*lines, *bombs]

    def status(self) -> list[Markup]:
        table, seats = self.public, range(len(self.seats))
        points = " · ".join(f"{self.who(seat)} {signed(table.bomb_points(seat))}" for seat in seats)
        return [self.words("pdk-bombs", points=points)] if table.bombers else []

    def seat_line(self, seat: int) -> Markup:
        who, left = self.with_level(seat), self.public.cards_left[seat]
        return self.words("pdk-seat", who=who, cards=left) + self.warning(left)

    def score_note(self, seat: int) -> str:
        is_shut_out = self.public.cards_left[seat] == HAND_SIZE
        bombs = self.public.bomb_points(seat)
        note = self.words.plain("page-shut-out") if is_shut_out else super().score_note(seat)
        return f"{note} · 💣 {signed(bombs)}" if bombs else note

    def facts(self) -> Middle:
        bombs = len(self.public.bombers)
        return {"facts": [(self.words.plain("page-bombs"), str(bombs))] * bool(bombs)}

    def highlight(self) -> Highlight | None:
        """A play that leaves one card is news, as it binds the seat before."""
        table = self.public
        for number, (seat, play, _) in reversed([*enumerate(table.turns, 1)]):
            if play and play.tier:
                return super().highlight()
            if self.result:
                break
            if play and table.cards_left[seat] == 1:
                text = self.words.plain("page-last-card", who=self.who(seat))
                return {"number": number, "kind": "news", "text": text}
        return None

    def dock(self, own: SeatView) -> Dock:
        usual = super().dock(own)
        return usual if self.rules.passing else usual._replace(actions=[])

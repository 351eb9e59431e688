"""How Guandan is shown."""

from contextlib import suppress
from typing import ClassVar

from markupsafe import Markup

from bot.games.climbing.presenter import Climbing
from bot.games.parts import Dock, Emblem, Highlight, Key, Keys, Middle, SeatLook, faces, in_rows
from bot.locales.translator import WILD_MARK, Translator, plain_text
from core.cards import BIG_JOKER, Card, CardError, face_name, parse_cards
from core.climbing.grammar import RanksError
from core.climbing.picker import Folder, Menu
from core.climbing.words import WILD
from core.deck import Cards
from core.game import Carry, Move
from core.guandan.arranging import best_groups
from core.guandan.ladder import SEATS, Ladder, partner_of, rise_for, team_whose_level
from core.guandan.menu import menu
from core.guandan.moves import give_move, play_move, plays_named
from core.guandan.plays import RUNS, Kind, Play, order_at, wild_at
from core.guandan.suits import straight_flushes
from core.guandan.tribute import Gift, payers_after
from core.guandan.views import PublicView, SeatView

MOST_FLUSHES = 3


class Guandan(Climbing[PublicView, SeatView, Play]):
    EMBLEMS: ClassVar = {"guandan": Emblem("♠A ♠A ♥2", wilds=("hearts 2",))}

    def held(self, play: Play) -> str:
        return ("" if play.suit is None else play.suit.sign + " ") + self.spell(play.faces)

    def reading(self, play: Play) -> str:
        return self._body(play) if play.has_stand_in else ""

    def _body(self, play: Play) -> str:
        """With any pair that it carries. A run is given by its ends."""
        carried = [face for face in play.faces if face not in (WILD, *play.body)]
        pair = 2 * (*carried, WILD)[0] if play.kind is Kind.FULL_HOUSE else ""
        groups = self.spell(play.body + pair).split()
        return f"{groups[0]}-{groups[-1]}" if play.kind in RUNS else " ".join(groups)

    def flush_name(self, play: Play) -> str:
        wilds = WILD_MARK * play.faces.count(WILD)
        return f"{'' if play.suit is None else play.suit.sign} {self._body(play)}{wilds}"

    def kind_name(self, play: Play) -> str:
        if play.kind is Kind.BOMB:
            return self.words.plain("guandan-bomb", size=len(play))
        return super().kind_name(play)

    def plays_named(self, move: Move) -> list[Play]:
        return plays_named(move, self.public.level)

    def move_for(self, play: Play) -> Move:
        return play_move(play)

    def menu(self, own: SeatView, path: str) -> Menu[Play]:
        return menu(own.cards, self.public.level, self.public.play_to_beat, path)

    def shared_traits(self, folder: Folder[Play]) -> str:
        return self.spell(folder.first.body)

    def unseen(self, own: SeatView) -> dict[str, int]:
        counts = own.unseen
        return {face: counts[face] for face in (WILD, *reversed(order_at(self.public.level)))}

    def standing(self, seat: int) -> str:
        """Empty while the seat may yet go out. After 双下, both losers are last."""
        out = self.public.finishers
        if seat not in out and not self.result:
            return ""
        return self.words.plain("guandan-place", place=out.index(seat) + 1 if seat in out else 4)

    def lead_line(self) -> Markup:
        return self.words("guandan-inherits") if self.public.inherits_lead else super().lead_line()

    @staticmethod
    def carry_lines(words: Translator, carry: Carry) -> list[Markup]:
        red, blue = map(face_name, (ladder := Ladder.of(carry)).levels)
        line = "match-passed" if ladder.is_passed else "team-levels"
        return [words(line, red=red, blue=blue)]

    def recent(self) -> list[Markup]:
        """The tribute stays in sight until everyone has had a turn."""
        table = self.public
        if len(table.turns) >= SEATS:
            return super().recent()
        refusers = self.names(dict.fromkeys(table.refusers))
        return [
            *([self.words("guandan-refused", who=refusers)] if refusers else ()),
            *(self._gift_line("guandan-paid", gift) for gift in table.tributes),
            *(self._gift_line("guandan-returned", gift) for gift in table.returns),
            *super().recent(),
        ]

    def _gift_line(self, line: str, gift: Gift) -> Markup:
        who, taker = self.who(gift.giver), self.who(gift.taker)
        return self.words(line, who=who, taker=taker, card=self.cards([gift.card]))

    def _giving_advice(self, seat: int) -> Markup:
        """Where two pay, who gets which depends on the cards."""
        table, words = self.public, self.words
        if payers := [gift.giver for gift in table.tributes if gift.taker == seat]:
            return words("guandan-return-what", who=self.who(payers[0]))
        takers = table.ladder.finishers[: len(payers_after(table.ladder.finishers))]
        return words("guandan-pay-what", who=" / ".join(map(self.who, takers)))

    def _giving_verb(self) -> str:
        return self.words.plain("button-give-back" if self.public.tributes else "button-give")

    def move_label(self, move: Move) -> str:
        if move.verb == "give":
            return f"{self._giving_verb()} {self.cards(parse_cards(move.arg))}"
        return super().move_label(move)

    def outcome(self) -> list[Markup]:
        table, words, after = self.public, self.words, self.public.next_ladder
        assert after
        lines = [self.recent()[-1], words("guandan-rise", rise=rise_for(table.finishers))]
        if self.table.match_id is None:
            return lines
        owners = team_whose_level(table.ladder)
        if owners is not None and table.level == "A" and not after.is_passed:
            is_sent_back = after.levels[owners] < table.ladder.levels[owners]
            line = "guandan-sent-back" if is_sent_back else "guandan-failed"
            lines.append(words(line, team=words.plain(f"team-{owners}")))
        return [*lines, *self.carry_lines(words, after.carry)]

    # In the chat.

    def status(self) -> list[Markup]:
        table = self.public
        levels = self.carry_lines(self.words, table.ladder.carry) if self.table.match_id else []
        return [self.words("guandan-level", level=wild_at(table.level).face), *levels]

    def seat_line(self, seat: int) -> Markup:
        line = self.words(f"team-line-{seat % 2}", who=self.with_level(seat))
        if place := self.standing(seat):
            return line + f" · {place}"
        if (left := self.public.count_shown(seat)) is None:
            return line
        return line + self.words("guandan-left", cards=left) + self.warning(left)

    def prompt(self) -> list[Markup]:
        if givers := self.public.givers:
            line = "guandan-returning" if self.public.tributes else "guandan-paying"
            return [self.words(line, who=self.names(givers))]
        return super().prompt()

    def panel_keys(self, own: SeatView, path: str) -> Keys:
        if not (cards := own.givable):
            return super().panel_keys(own, path)
        if len(cards) <= 4:
            return in_rows([self.key(give_move(card)) for card in cards], 2)
        return in_rows([Key(self.cards([card]), give_move(card)) for card in cards], 5)

    def about_cards(self, own: SeatView) -> list[Markup]:
        if self.result:
            return []
        lines = [self.words("guandan-partner", who=self.who(partner_of(own.seat)))]
        if own.gift:
            return [self.words("guandan-my-gift", card=self.cards([own.gift])), *lines]
        if flushes := straight_flushes(own.cards, self.public.level):
            plays = " / ".join(map(self.flush_name, flushes[:MOST_FLUSHES]))
            plays += " …" * (len(flushes) > MOST_FLUSHES)
            lines.append(self.words("guandan-flushes", plays=plays))
        if own.givable:
            return [self._giving_advice(own.seat), *lines]
        return [*lines, *super().about_cards(own)]

    def spell_unseen(self, counts: dict[str, int]) -> str:
        some = (
            self.words("guandan-count", rank=self.spell(f), count=n) for f, n in counts.items() if n
        )
        return Markup("  ").join(some)

    def shown_cards(self, seat: int) -> tuple[Cards, str]:
        """A place says that the seat went out."""
        cards, text = super().shown_cards(seat)
        return cards, text if cards else self.standing(seat)

    # On the page.

    def seat(self, seat: int) -> SeatLook:
        table, words, look = self.public, self.words, super().seat(seat)
        look |= {"team": seat % 2, "crowned": table.finishers[:1] == (seat,)}
        if not table.count_shown(seat):
            del look["count"]
        if len(table.turns) >= SEATS:
            return look
        gift: SeatLook = {}
        if jokers := table.refusers.count(seat):
            gift = {"cards": faces([Card(BIG_JOKER)] * jokers), "says": words.plain("page-refuses")}
            look["note"] = gift["says"]
        for says, gifts in (("page-pays", table.tributes), ("page-returns", table.returns)):
            for _, taker, card in (each for each in gifts if each.giver == seat):
                gift = {"cards": faces([card]), "says": words.plain(says, who=self.who(taker))}
                look["note"] = f"🎁 {self.cards([card])}"
        return look if any(turn.seat == seat for turn in table.turns) else look | gift

    def facts(self) -> Middle:
        table, words, level = self.public, self.words, wild_at(self.public.level).face
        levels = (table.next_ladder or table.ladder).levels if self.table.match_id else ()
        teams = ((words.plain(f"team-{team}"), face_name(rank)) for team, rank in enumerate(levels))
        return {
            "facts": [(words.plain("page-level"), level), *teams],
            "level": level,
            "stacked": True,
        }

    def highlight(self) -> Highlight | None:
        table, number = self.public, len(self.public.turns)
        if not table.turns and (lines := self.recent()[-len(table.returns) :]):
            text = "\n".join(map(plain_text, lines))
            return {"number": -1 - bool(table.returns), "kind": "gift", "text": text}
        if table.inherits_lead:
            text = self.words.plain("page-inherits", who=self.who(table.turn))
            return {"number": number, "kind": "news", "text": text}
        for seat, play, _ in table.turns[-1:]:
            if play and play.tier:
                return super().highlight()
            if seat in table.finishers and not table.is_over:
                text = f"{self.who(seat)} · {self.standing(seat)}"
                return {"number": number, "kind": "news", "text": text}
        return None

    def dock(self, own: SeatView) -> Dock:
        if not own.cards:
            return Dock([], self.words.plain("page-you-are-out"))
        sets = [
            {
                "text": self.flush_name(play),
                "cards": faces(play.cards),
                "move": str(play_move(play)),
            }
            for play in straight_flushes(own.cards, self.public.level)
        ]
        gifts = (*self.public.tributes, *self.public.returns) * (len(self.public.turns) < SEATS)
        received = next((str(gift.card) for gift in gifts if gift.taker == own.seat), None)
        usual = super().dock(own)._replace(sets=sets, received=received)
        if own.givable:
            about, verb = plain_text(self._giving_advice(own.seat)), self._giving_verb()
            return usual._replace(
                actions=[], about=about, play_label=verb, pickable=faces(own.givable)
            )
        if own.gift:
            chosen = self.words.plain("guandan-my-gift", card=self.cards([own.gift]))
            return Dock([], f"{chosen} {plain_text(self.prompt()[0])}", counter=usual.counter)
        return usual._replace(about=plain_text(self.prompt()[0])) if self.public.givers else usual

    def laid_out(self, move: Move) -> Cards:
        with suppress(RanksError):
            return next((play.laid_out() for play in self.plays_named(move)[::-1]), ())
        return ()

    def arranged(self, own: SeatView) -> list[Cards]:
        return best_groups(own.cards, self.public.level)

    def name_of_play(self, move: Move) -> str:
        if not self.public.givers:
            return super().name_of_play(move)
        with suppress(CardError):
            return self.cards(parse_cards(move.arg))
        return ""

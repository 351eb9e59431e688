"""How Zha Jin Hua is shown."""

from typing import ClassVar

from markupsafe import Markup

from bot.games.parts import Action, Dock, Emblem, Key, Keys, Middle, SeatLook, faces, in_rows
from bot.games.three_cards.presenter import ThreeCards
from bot.locales.translator import plain_text
from core.deck import Cards
from core.game import Move
from core.zhajinhua.game import CALL, FOLD, LOOK, Event, PublicView, SeatView

RECENT = 4


class ZhaJinHua(ThreeCards[PublicView, SeatView]):
    EMBLEMS: ClassVar = {"zjh": Emblem("♦A ♣A ♥A")}

    def recent(self) -> list[Markup]:
        events = [*enumerate(self.public.events)][-RECENT:]
        return [self._line(event, place in self.table.timed_out) for place, event in events]

    def _line(self, event: Event, timed_out: bool) -> Markup:
        who, verb = self.who(event.seat), "timeout" if timed_out else event.move.verb
        if event.loser is not None:
            outcome = "lost" if event.loser == event.seat else "won"
            return self.words(f"zjh-compare-{outcome}", who=who, rival=self._rival(event.move))
        blind = "-blind" if event.paid and not event.seen else ""
        return self.words(f"zjh-{verb}{blind}", who=who, paid=event.paid, stake=event.move.arg)

    def _rival(self, compare: Move) -> str:
        return self.who(int(compare.arg) - 1)

    def _state(self, seat: int) -> str:
        table = self.public
        return "out" if seat not in table.active else "seen" if seat in table.seen else "blind"

    def _moves(self, seat: int, verb: str) -> list[Move]:
        return [move for move in self.public.legal_moves(seat) if move.verb == verb]

    def move_label(self, move: Move) -> str:
        price = self.public.price(self.public.turn, move)
        arg = self._rival(move) if move.verb == "compare" else move.arg
        return self.words.plain(f"button-{move.verb}", price=price, arg=arg)

    def outcome(self) -> list[Markup]:
        table = self.public
        capped = len(table.active) > 1
        return [
            self.words("zjh-capped", cap=table.round) if capped else self.recent()[-1],
            *self.upset(dict(table.shown)),
            self.words("zjh-pot", pot=table.pot),
            *(self.words("zjh-bonus", who=self.who(s), points=n) for s, n in table.bonuses),
        ]

    # In the chat.

    def status(self) -> list[Markup]:
        table = self.public
        progress = {"round": table.round, "cap": table.rules.round_cap}
        return [self.words("zjh-status", pot=table.pot, stake=table.stake, **progress)]

    def seat_line(self, seat: int) -> Markup:
        who, paid = self.with_level(seat), self.public.paid[seat]
        return self.words(f"zjh-seat-{self._state(seat)}", who=who, paid=paid)

    def prompt(self) -> list[Markup]:
        table, rounds, lines = self.public, self.rules.blind_rounds, []
        if table.round <= rounds:
            lines.append(self.words("zjh-forced-blind", rounds=rounds))
        if len(compares := self._moves(table.turn, "compare")) > 1:
            lines.append(self.words("zjh-rivals", price=table.price(table.turn, compares[0])))
        return lines

    def table_keys(self) -> Keys:
        return self._keys(self.public.turn, has_looked=False)

    def panel_keys(self, own: SeatView, path: str) -> Keys:
        if own.known and own.seat not in self.public.active:
            return []
        return self._keys(own.seat, has_looked=bool(own.known))

    def _keys(self, seat: int, has_looked: bool) -> Keys:
        words, moves = self.words, self.public.legal_moves(seat)
        # Something harmless takes Look's place, or a doubled tap would land on Call or Fold. Look
        # is there even in a forced blind round: a panel is not redrawn when that ends.
        label, look = ("button-looked", Move("hand")) if has_looked else ("button-look", LOOK)
        wait = Key("⏳", Move("wait"), is_for_turn=False)
        steady = (
            Key(words.plain(label), look, is_for_turn=False),
            self.key(CALL, "primary") if CALL in moves else wait,
            self.key(FOLD, "danger", is_for_turn=False) if FOLD in moves else wait,
        )
        rivals, raises = ([*map(self.key, self._moves(seat, v))] for v in ("compare", "raise"))
        if len(rivals) > 1:  # half a row holds only the name, so the prompt gives the price
            rivals = [
                Key(words.plain("button-rival", who=self._rival(m)), m) for _, m, *_ in rivals
            ]
        # A chat hangs from its bottom edge, so the rows that come and go are above the steady one.
        return [*in_rows(rivals, 2), *in_rows(raises, 2), steady]

    def about_cards(self, own: SeatView) -> list[Markup]:
        lines = [self.describe(own.known)] if own.known else []
        if not (own.known or self.result) and own.seat in self.public.active:
            lines.append(self.words("zjh-blind"))
        return [*lines, *self._how_it_went_out(own.seat)]

    def _how_it_went_out(self, seat: int) -> list[Markup]:
        for place, event in enumerate(self.public.events):
            if event.loser == seat:
                rival = self._rival(event.move) if event.seat == seat else self.who(event.seat)
                return [self.words("zjh-out-compared", rival=rival)]
            if event.seat == seat and event.move == FOLD:
                is_late = place in self.table.timed_out
                return [self.words("zjh-out-timeout" if is_late else "zjh-out-folded")]
        return []

    def shown_cards(self, seat: int) -> tuple[Cards, str]:
        return self.shown(dict(self.public.shown).get(seat, ()))

    # On the page.

    def seat(self, seat: int) -> SeatLook:
        table, shown = self.public, dict(self.public.shown).get(seat)
        own = (event for event in reversed(table.events) if seat in (event.seat, event.loser))
        last = next((event for event in own if event.move != LOOK), None)
        says = self._says(seat, last) if last and seat not in self.waiting else ""
        return {
            "role": self.words.plain(f"page-{self._state(seat)}"),
            "crowned": seat == table.dealer,
            "paid": table.paid[seat],
            "says": self.type_name(shown) if shown else says,
            "cards": faces(shown) if shown else [None] * self.game.hand_size,
            "out": seat not in table.active,
        }

    def _says(self, seat: int, event: Event) -> str:
        words, (verb, stake, _) = self.words, event.move
        if event.loser is not None:
            return words.plain("page-lost-compare" if event.loser == seat else "page-won-compare")
        return words.plain(f"page-said-{verb}", paid=event.paid, stake=stake)

    def middle(self) -> Middle:
        table, words = self.public, self.words
        facts = [
            (words.plain("page-stake"), str(table.stake)),
            (words.plain("page-round"), f"{table.round}/{table.rules.round_cap}"),
        ]
        found: Middle = {"facts": facts} if self.result else {"facts": facts, "pot": table.pot}
        for number, event in enumerate(table.events):
            if event.loser is not None:
                text = plain_text(self._line(event, timed_out=False))
                found["highlight"] = {"number": number, "kind": "duel", "text": text}
        return found

    def dock(self, own: SeatView) -> Dock:
        words, moves = self.words, self.public.legal_moves(own.seat)

        def among(verb: str) -> Action:
            offered = [self.action(move) for move in moves if move.verb == verb]
            return {"label": words.plain(f"page-{verb}"), "choices": offered}

        idle: Action = {"label": words.plain("page-call"), "style": "main"}
        call = self.action(CALL, "main") if CALL in moves else idle
        fold = self.action(FOLD, "risky", is_for_turn=False)
        actions = [fold, among("compare"), among("raise"), call] if FOLD in moves else []
        if own.known:
            return Dock(actions, plain_text(self.describe(own.known)))
        look = self.action(LOOK, is_for_turn=False) if LOOK in moves else None
        if own.seat not in self.public.active:
            return Dock(actions, words.plain("page-out-of-hand"), turn_over=look)
        if look is None:
            return Dock(actions, words.plain("zjh-forced-blind", rounds=self.rules.blind_rounds))
        return Dock(actions, words.plain("zjh-blind"), turn_over=look)

"""Turns a page's request into the service's command."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.sessions import admission, lobby, play, queries, sitting_down
from bot.sessions.admission import Newcomer
from bot.sessions.offers import Act
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.sitting_down import Wish
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import people
from bot.web.frames import PageReason, Request
from bot.web.visitor import Visitor
from core.cards import CardError, parse_cards
from core.deck import MOST_PACKS
from core.game import Level, Move, Refusal
from core.games import GAMES

SITTING_DOWN = (Act.JOIN, Act.PARTNER, Act.AGAIN)


@dataclass
class PageRequest:
    visitor: Visitor
    frame: Request
    in_group: bool | None = None  # the table's; None where Telegram would not say

    @property
    def me(self) -> int:
        return self.visitor.who.player

    @property
    def hand_id(self) -> str:
        return (self.visitor.hand_id if self.frame.hand is None else self.frame.hand) or ""

    def table(self, tx: Transaction) -> TableView:
        """The page's own, if it is still at the hand that the request was made for."""
        table = queries.live_table(tx, self.visitor.table_id or "")
        if table is None or table.hand_id != self.hand_id:
            raise Refused(Reason.TABLE_GONE)
        return table

    def shown_table(self, tx: Transaction) -> TableView:
        """The page may still show a hand that is over."""
        ended = queries.finished_table(tx, self.hand_id)
        return ended if ended and ended.id == self.visitor.table_id else self.table(tx)

    def begin(self, tx: Transaction) -> None:
        """Before any command."""
        allowed(admission.why_barred(tx, 0, self.me))
        tx.sender_in_page = self.me if self.visitor.is_looking else None

    def newcomer(self, tx: Transaction) -> Newcomer:
        """They are remembered only now, as of a spectator we keep nothing."""
        visitor = self.visitor
        code = {"language_code": visitor.language_code} if visitor.language_code else {}
        people.change(tx.db, self.me, name=visitor.who.name, **code)
        return replace(visitor.newcomer, in_group=self.in_group)

    def move(self) -> play.MakeMove:
        frame = self.frame
        try:
            cards = parse_cards(" ".join(frame.cards), MOST_PACKS) if frame.cards else ()
        except CardError:
            raise Refused(Refusal(PageReason.BAD_FRAME, "cards")) from None
        made = Move.parse(" ".join(frame.move.lower().split()), cards)
        table_id = self.visitor.table_id
        return play.MakeMove(table_id or "", self.me, made, None, frame.revision, self.hand_id)

    def level(self) -> Level:
        if self.frame.arg not in list(Level):
            raise Refused(Refusal(PageReason.BAD_FRAME, "arg"))
        return Level(self.frame.arg)

    def wish(self) -> Wish:
        arg = self.frame.arg
        if arg.isdecimal():
            return Wish(hands=int(arg))
        if arg and arg not in GAMES:
            raise Refused(Refusal(PageReason.BAD_FRAME, "arg"))
        return Wish(GAMES.get(arg))

    def other(self) -> int:
        """The player whom it names; the asker, if nobody."""
        arg = self.frame.arg
        return int(arg) if arg.removeprefix("-").isdecimal() else self.me


Handler = Callable[[Transaction, PageRequest], TableView]


def _play_computers(tx: Transaction, asked: PageRequest) -> TableView:
    who, wish = asked.newcomer(tx), asked.wish()
    for table in queries.tables_at(tx, asked.me, 0):
        if table.is_dealt and table.game is wish.game:
            return play.refresh(tx, table.id)
    return sitting_down.sit_down(tx, asked.me, 0, who, wish)


def _join(tx: Transaction, asked: PageRequest) -> TableView:
    wish = Wish(GAMES.get(asked.frame.arg))
    return sitting_down.join(tx, asked.table(tx).id, asked.newcomer(tx), wish)


def _choose(tx: Transaction, asked: PageRequest) -> TableView:
    if asked.me not in (table := asked.table(tx)).people:
        raise Refused(Reason.NOT_SEATED)
    return sitting_down.choose(tx, table.id, asked.newcomer(tx), asked.wish())


def _pick_partner(tx: Transaction, asked: PageRequest) -> TableView:
    return sitting_down.pick_partner(tx, asked.table(tx).id, asked.newcomer(tx), asked.other())


def _again(tx: Transaction, asked: PageRequest) -> TableView:
    hand_id = asked.shown_table(tx).hand_id
    return sitting_down.again(tx, hand_id, asked.newcomer(tx), asked.wish().hands)


def _at_table(
    command: Callable[..., TableView], *parts: Callable[[PageRequest], object]
) -> Handler:
    """`parts` read the command's other arguments from the request."""
    return lambda tx, asked: command(tx, asked.table(tx).id, asked.me, *(p(asked) for p in parts))


BY_NAME: dict[str, Handler] = {
    "move": lambda tx, asked: asked.move().run(tx),
    "computers": _play_computers,
    "invite": lambda tx, asked: sitting_down.invite(tx, asked.newcomer(tx), asked.wish()),
    Act.JOIN: _join,
    Act.PARTNER: _pick_partner,
    Act.AGAIN: _again,
    Act.CHANGE: _choose,
    Act.LEAVE: _at_table(lobby.leave, lambda asked: asked.frame.arg == "lobby"),
    Act.UNSEAT: _at_table(lobby.unseat, PageRequest.other),
    Act.AUTO: _at_table(play.set_auto, lambda asked: asked.frame.arg != "off"),
    Act.SET_LEVEL: _at_table(lobby.set_level, PageRequest.level),
    Act.DEAL: _at_table(lobby.deal),
    Act.ADD_COMPUTER: _at_table(lobby.add_computer),
    Act.FILL: _at_table(lobby.fill),
    Act.DROP: _at_table(lobby.vote_to_drop),
    Act.STOP: _at_table(lobby.vote_to_stop),
    Act.GIVE_UP: _at_table(lobby.give_up),
}

"""Turns a page's request into the service's command, once it is sure who may give it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.sessions import access, lobby, looking
from bot.sessions.play import MakeMove, Refresh, SetAuto
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.sitting_down import Invite, Join, PickPartner, Rematch, SitDown, Wish
from bot.sessions.transaction import Command, Transaction
from bot.sessions.views import TableView
from bot.store import people
from bot.web.frames import PageReason, Request
from bot.web.visitor import Visitor
from core.cards import CardError, parse_cards
from core.deck import MOST_PACKS
from core.game import Level, Move, Refusal
from core.games import GAMES
from core.table import Reason as TableReason

SITTING_DOWN = ("join", "partner", "again")


@dataclass
class Asking:
    visitor: Visitor
    request: Request
    is_member: bool | None = None  # of the table's group; None where Telegram would not say

    @property
    def me(self) -> int:
        return self.visitor.who.player

    @property
    def hand_id(self) -> str:
        return (self.visitor.hand_id if self.request.hand is None else self.request.hand) or ""

    def table(self, tx: Transaction) -> TableView:
        """The page's own, if it is still at the hand that the request was made for."""
        table = looking.open_table(tx, self.hand_id)
        if table is None or table.id != self.visitor.table_id:
            raise Refused(Reason.TABLE_GONE)
        return table

    def shown_table(self, tx: Transaction) -> TableView:
        """The page may still show a hand that is over."""
        return looking.finished_table(tx, self.hand_id) or self.table(tx)

    def chat_id(self, tx: Transaction) -> int:
        return self.shown_table(tx).chat_id

    def run(self, tx: Transaction) -> TableView:
        allowed(access.why_barred(tx, 0, self.me))
        tx.sender_in_page = self.me if self.visitor.is_looking else None
        return BY_NAME[self.request.do](tx, self).run(tx)


def move(tx: Transaction, asking: Asking) -> MakeMove:
    request = asking.request
    try:
        cards = parse_cards(" ".join(request.cards), MOST_PACKS) if request.cards else ()
    except CardError:
        raise Refused(Refusal(PageReason.BAD_FRAME, "cards")) from None
    made = Move.parse(" ".join(request.move.lower().split()), cards)
    table_id = asking.visitor.table_id or ""
    return MakeMove(table_id, asking.me, made, revision=request.revision, hand_id=asking.hand_id)


def _play_computers(tx: Transaction, asking: Asking) -> Command:
    _remember(tx, asking.visitor)
    wish = _wish(asking)
    for table in looking.tables_at(tx, asking.me, 0):
        if table.is_dealt and table.game is wish.game:
            return Refresh(table.id)
    return SitDown(asking.me, 0, asking.visitor.who, wish)


def _invite(tx: Transaction, asking: Asking) -> Command:
    _remember(tx, asking.visitor)
    who, wish = asking.visitor.who, _wish(asking)
    if (waiting := looking.own_invitation(tx, asking.me)) is None:
        return Invite(who, wish)
    if wish.differs_from(waiting.game, waiting.match.length):
        return Join(waiting.id, who, wish)
    return Refresh(waiting.id)


def _join(tx: Transaction, asking: Asking) -> Command:
    return Join(_table_to_sit_at(tx, asking).id, asking.visitor.who)


def _pick_partner(tx: Transaction, asking: Asking) -> Command:
    table = _table_to_sit_at(tx, asking)
    return PickPartner(table.id, asking.visitor.who, _named_player(asking, table))


def _table_to_sit_at(tx: Transaction, asking: Asking) -> TableView:
    table = asking.table(tx)
    if asking.me not in table.people:
        has_token = table.token is not None and table.token == asking.visitor.invitation
        _admit(tx, asking, table.chat_id, is_expected=has_token or asking.me in table.held)
    return table


def _again(tx: Transaction, asking: Asking) -> Command:
    past = looking.finished_table(tx, asking.hand_id)
    if past is None or past.id != asking.visitor.table_id:
        raise Refused(Reason.TABLE_GONE)
    _admit(tx, asking, past.chat_id, is_expected=asking.me in past.people)
    return Rematch(past.hand_id, asking.visitor.who, _wish(asking).hands)


def _choose(tx: Transaction, asking: Asking) -> Command:
    """Another game or length, for someone who is already seated."""
    table, wish = asking.table(tx), _wish(asking)
    if asking.me not in table.people:
        raise Refused(Reason.NOT_SEATED)
    if table.is_dealt:
        raise Refused(TableReason.ALREADY_DEALT)
    return Join(table.id, asking.visitor.who, wish)


def _leave(tx: Transaction, asking: Asking) -> Command:
    return lobby.Leave(asking.table(tx).id, asking.me, lobby_only=asking.request.arg == "lobby")


def _unseat(tx: Transaction, asking: Asking) -> Command:
    table = asking.table(tx)
    return lobby.Unseat(table.id, asking.me, _named_player(asking, table))


def _named_player(asking: Asking, table: TableView) -> int:
    """The asker, if it names nobody."""
    players = {str(player): player for player in (*(s.player for s in table.seats), *table.held)}
    return players.get(asking.request.arg, asking.me)


def _auto(tx: Transaction, asking: Asking) -> Command:
    return SetAuto(asking.table(tx).id, asking.me, asking.request.arg != "off")


def _set_level(tx: Transaction, asking: Asking) -> Command:
    return lobby.SetLevel(asking.table(tx).id, asking.me, level(asking))


def level(asking: Asking) -> Level:
    try:
        return Level(asking.request.arg)
    except ValueError:
        raise Refused(Refusal(PageReason.BAD_FRAME, "arg")) from None


def _plain(command: Callable[[str, int], Command]) -> Callable[[Transaction, Asking], Command]:
    return lambda tx, asking: command(asking.table(tx).id, asking.me)


def _wish(asking: Asking) -> Wish:
    arg = asking.request.arg
    if arg.isdecimal():
        return Wish(hands=int(arg))
    if arg and arg not in GAMES:
        raise Refused(Refusal(PageReason.BAD_FRAME, "arg"))
    return Wish(GAMES.get(arg))


def _admit(tx: Transaction, asking: Asking, chat_id: int, is_expected: bool) -> None:
    """A link only lets its holder watch. `is_expected`: they have played here, or are invited."""
    if chat_id >= 0:
        if not (is_expected or chat_id == asking.me):
            raise Refused(PageReason.NOT_INVITED)
    elif asking.is_member is None:
        if not is_expected or people.has_left(tx.db, asking.me, chat_id):
            raise Refused(PageReason.JOIN_IN_GROUP)
    elif not asking.is_member:
        raise Refused(PageReason.NOT_IN_GROUP)
    _remember(tx, asking.visitor)
    if chat_id < 0:
        people.note_presence(tx.db, asking.me, chat_id)


def _remember(tx: Transaction, visitor: Visitor) -> None:
    """Only once they sit down: of a spectator we keep nothing."""
    code = {"language_code": visitor.language_code} if visitor.language_code else {}
    people.change(tx.db, visitor.who.player, name=visitor.who.name, **code)


BY_NAME: dict[str, Callable[[Transaction, Asking], Command]] = {
    "move": move,
    "computers": _play_computers,
    "invite": _invite,
    "join": _join,
    "partner": _pick_partner,
    "again": _again,
    "choose": _choose,
    "leave": _leave,
    "kick": _unseat,
    "auto": _auto,
    "level": _set_level,
    "deal": _plain(lobby.DealCards),
    "addbot": _plain(lobby.AddComputer),
    "fill": _plain(partial(lobby.AddComputer, fills=True)),
    "drop": _plain(lobby.VoteToDrop),
    "stop": _plain(lobby.VoteToStop),
}

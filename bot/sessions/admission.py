"""Who may sit at a table, whichever way they come to it."""

from dataclasses import dataclass, replace

from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Transaction
from bot.store import blocks, chats, people
from core.company import Company, Seat
from core.game import Refusal


@dataclass(frozen=True)
class Newcomer:
    """Someone who asks to sit, with what the front end knows of their right to."""

    seat: Seat
    in_group: bool | None = None  # the table's; None where Telegram would not say
    token: str = ""  # an invitation that they hold
    has_just_played: bool = False  # there

    @property
    def player(self) -> int:
        return self.seat.player


def admit(tx: Transaction, table: Company, who: Newcomer) -> None:
    allowed(why_barred(tx, table.chat_id, who.player))
    if reason := why_not(table, as_known(tx, table, who)):
        raise Refused(reason)
    if table.in_group and who.in_group:
        people.note_presence(tx.db, who.player, table.chat_id)


def admit_alone(tx: Transaction, person: int) -> None:
    """To something of their own. They are locked, or two devices would each begin it."""
    allowed(why_barred(tx, 0, person))
    people.lock(tx.db, person)


def as_known(tx: Transaction, table: Company, who: Newcomer) -> Newcomer:
    """Where Telegram would not say if they are in the group, we may have seen them leave it."""
    is_unsaid = table.in_group and who.in_group is None
    has_left = is_unsaid and people.has_left(tx.db, who.player, table.chat_id)
    return replace(who, in_group=False) if has_left else who


def why_not(table: Company, who: Newcomer) -> Reason | None:
    """A link to the page only lets its holder watch."""
    is_expected = who.has_just_played or who.player in (*table.members, table.maker)
    if table.is_arranged:
        return Reason.FIXED_SEATS
    if who.player in table.barred:
        return Reason.LINK_EXPIRED
    if not table.in_group:
        is_invited = is_expected or who.player == table.chat_id or who.token == table.token
        return None if is_invited else Reason.NOT_INVITED
    if who.in_group is False:
        return Reason.NOT_IN_GROUP
    return None if who.in_group or is_expected else Reason.JOIN_IN_GROUP


def admit_back(tx: Transaction, table: Company, player: int) -> None:
    """To a hand that they have left, perhaps by being removed from its group."""
    if player not in table.leaving:
        return
    if player in table.barred:
        raise Refused(Reason.REMOVED)
    if table.in_group and people.has_left(tx.db, player, table.chat_id):
        raise Refused(Reason.NOT_IN_GROUP)
    if any(player in other.staying for other in beside(tx, table, player)):
        raise Refused(Reason.SEATED_ELSEWHERE)


def beside(tx: Transaction, table: Company, player: int) -> list[Company]:
    """The person's other tables in the same place."""
    place = (table.chat_id, table.thread)
    others = [t for t in tx.tables.seating(player) if not (t.is_arranged or table.is_arranged)]
    return [t for t in others if t.id != table.id and (t.chat_id, t.thread) == place]


def why_barred(tx: Transaction, chat_id: int, person: int) -> Refusal | None:
    """By the host."""
    blocked = blocks.among(tx.db, chat_id, person)
    if chat_id in blocked and chat_id != person:
        return Refusal(Reason.GROUP_BLOCKED)
    if not is_listed(tx, chat_id):
        return Refusal(Reason.GROUP_NOT_ALLOWED, str(chat_id))
    return Refusal(Reason.BLOCKED) if blocked else None


def is_listed(tx: Transaction, chat_id: int) -> bool:
    """A group that became a supergroup is still listed by its old id."""
    listed = tx.options.allowed_chats
    if not listed or not chats.is_group(chat_id) or chat_id in listed:
        return True
    return not listed.isdisjoint(chats.former_ids(tx.db, chat_id))

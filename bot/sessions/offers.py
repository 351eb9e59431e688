"""What each person may do at a table, apart from moves. Buttons and commands rest on one check."""

from dataclasses import dataclass
from enum import StrEnum

from bot.sessions.refusals import Reason, allowed
from bot.sessions.views import TableView
from core.company import Company
from core.game import Refusal
from core.table import Reason as TableReason

ANYONE = 0  # someone who is not at the table


class Act(StrEnum):
    """Each is also its button's verb, in the chat and on the page."""

    JOIN = "join"  # a seat or, with no room, the queue
    LEAVE = "leave"
    DEAL = "deal"
    ADD_COMPUTER = "addbot"
    FILL = "fill"
    SET_LEVEL = "level"
    CHANGE = "choose"  # the game, or its length
    PARTNER = "partner"
    UNSEAT = "kick"
    SHARE = "share"
    DROP = "drop"
    STOP = "stop"
    CLOSE = "cancel"
    AUTO = "auto"
    HINT = "hint"
    AGAIN = "again"
    AGAIN_AS_MATCH = "match"
    REVIEW = "review"
    GIVE_UP = "giveup"  # one's only try at a deal
    CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True)
class Offers:
    acts: frozenset[Act]
    partners: tuple[int, ...] = ()  # the players whom they may pick
    to_unseat: tuple[int, ...] = ()

    def __contains__(self, act: Act) -> bool:
        return act in self.acts


_ANY_TIME = (Act.JOIN, Act.LEAVE, Act.STOP)
_IN_PLAY = (*_ANY_TIME, Act.DROP, Act.GIVE_UP, Act.AUTO, Act.HINT)
_IN_LOBBY = (*_ANY_TIME, Act.DEAL, Act.ADD_COMPUTER, Act.FILL, Act.SET_LEVEL, Act.CHANGE)


def offers(table: TableView, person: int) -> Offers:
    if table.result:
        return Offers(frozenset(_after_a_hand(table, person)))
    acts = _IN_PLAY if table.is_dealt else (*_IN_LOBBY, Act.SHARE, Act.CLOSE)
    others = [seat.player for seat in (*table.seats, *table.queue)] + [*table.held]

    def among_others(act: Act) -> tuple[int, ...]:
        if table.is_dealt and person != table.maker:
            return ()
        return tuple(other for other in others if not why_not(table, person, act, other))

    return Offers(
        frozenset(act for act in acts if not why_not(table, person, act) and _is_apt(table, act)),
        among_others(Act.PARTNER),
        among_others(Act.UNSEAT),
    )


def to_anyone(table: TableView) -> Offers:
    """For a message that a whole group shares."""
    each = {person: offers(table, person) for person in (ANYONE, *table.people)}
    partners = {p for me, own in each.items() for p in own.partners if table.paired_with(p) != me}
    return Offers(
        frozenset().union(*(own.acts for own in each.values())),
        tuple(seat.player for seat in table.seats if seat.player in partners),
        tuple(dict.fromkeys(player for own in each.values() for player in own.to_unseat)),
    )


def require(table: Company, person: int, act: Act, other: int = 0) -> None:
    allowed(why_not(table, person, act, other))


def why_not(table: Company, person: int, act: Act, other: int = 0) -> Refusal | None:
    """`other` is the player whom it is about. Who may sit at all is for `admission` to say."""
    if table.contest and (refusal := _why_not_in_contest(table, person, act)):
        return refusal
    if act is Act.GIVE_UP and not table.contest:
        reason: StrEnum | None = Reason.NOT_SEATED
    elif act is Act.JOIN:
        reason = _why_not_join(table, person)
    elif act is Act.LEAVE:
        reason = None if person in table.members else Reason.NOT_SEATED
    elif act is Act.PARTNER:
        reason = _why_not_partner(table, person, other)
    elif act is Act.UNSEAT:
        reason = _why_not_unseat(table, person, other)
    elif table.seat_of(person) is None:
        reason = Reason.NOT_SEATED
    elif act is Act.STOP:
        reason = None if table.match_id else Reason.NO_MATCH
    elif act is Act.HINT and not table.rules.hints:
        reason = Reason.HINTS_OFF
    elif act in _IN_PLAY:
        reason = None if table.is_dealt else TableReason.NOT_DEALT
    elif table.is_dealt:
        reason = TableReason.ALREADY_DEALT
    else:
        reason = _why_not_in_lobby(table, person, act)
    detail = str(table.game.seats[0]) if reason is TableReason.TOO_FEW else ""
    return Refusal(reason, detail) if reason else None


def _why_not_in_contest(table: Company, person: int, act: Act) -> Refusal | None:
    """Everyone is to have the same cards, so nothing about the table can be changed."""
    if act in (Act.HINT, Act.AUTO):
        is_coming_back = act is Act.AUTO and any(s.auto for s in table.seats if s.player == person)
        return None if table.series.allows_help or is_coming_back else Refusal(Reason.NO_HELP)
    if table.is_solitary and act in (Act.LEAVE, Act.DROP):
        return Refusal(Reason.ONE_TRY, table.hand_id)
    way_out = Act.GIVE_UP if table.is_solitary else Act.LEAVE
    return None if act is way_out else Refusal(Reason.FIXED_SEATS)


def _why_not_join(table: Company, person: int) -> StrEnum | None:
    if person in table.staying:
        return TableReason.ALREADY_SEATED
    return TableReason.ALREADY_QUEUED if person in table.queued else None


def _why_not_in_lobby(table: Company, person: int, act: Act) -> StrEnum | None:
    seated, fewest = len(table.seats), table.game.seats[0]
    if act in (Act.CHANGE, Act.CLOSE) and table.match_id:
        return Reason.MID_MATCH
    if act in (Act.CHANGE, Act.CLOSE) and table.maker not in (None, person):
        return Reason.MAKER_ONLY
    if act is Act.CHANGE and table.held and person not in (s.player for s in table.awaited):
        return Reason.SEATS_HELD
    if act is Act.DEAL and table.held and table.is_switched:
        return Reason.NOT_AGREED
    if act is Act.DEAL and seated < fewest:
        return Reason.SEATS_HELD if seated + len(table.held) >= fewest else TableReason.TOO_FEW
    if act in (Act.ADD_COMPUTER, Act.FILL) and table.free_seats <= 0:
        return Reason.SEATS_HELD if table.held else TableReason.TABLE_FULL
    return None


def _why_not_partner(table: Company, person: int, other: int) -> StrEnum | None:
    """A chosen pair is split only by one of the two, or by a rematch's players."""
    if table.is_dealt or table.match_id:
        return TableReason.ALREADY_DEALT if table.is_dealt else Reason.PARTNERS_FIXED
    if not table.has_room(person):
        return TableReason.TABLE_FULL
    if other == person or table.seat_of(other) is None:
        return Reason.BAD_PARTNER
    if not table.game.has_partners:
        return TableReason.NO_PARTNERS
    is_taken = table.paired_with(other) in table.people
    return TableReason.PARTNER_TAKEN if is_taken and person not in table.places else None


def _why_not_unseat(table: Company, person: int, other: int) -> StrEnum | None:
    """A computer or someone absent, between hands. An invitation's maker may put out anyone."""
    by_maker = person == table.maker and person in table.members and other > 0
    if table.is_dealt and not by_maker:
        return TableReason.ALREADY_DEALT
    if not by_maker and table.seat_of(person) is None:
        return Reason.NOT_SEATED
    if other == person or (table.seat_of(other) is None and other not in table.members):
        return Reason.BAD_SEAT
    is_absent = other in table.away or other in table.held
    return None if by_maker or other < 0 or is_absent else Reason.NOT_ABSENT


def _is_apt(table: TableView, act: Act) -> bool:
    """Whether what is allowed is also worth a button."""
    match act:
        case Act.JOIN | Act.LEAVE | Act.CLOSE:
            return not table.is_solitary
        case Act.FILL:
            return table.game.has_partners and table.free_seats > 1
        case Act.SET_LEVEL:
            return bool(table.levels) and not table.is_private
        case Act.SHARE:
            return table.is_invited
        case Act.AUTO | Act.HINT:
            return table.game.has_choices
    return True


def _after_a_hand(table: TableView, person: int) -> list[Act]:
    has_played = person in table.people
    acts = [Act.REVIEW] if has_played and table.game.judge else []
    if has_played and table.game.judge and (table.is_private or table.series.kind == "challenge"):
        acts.append(Act.CHALLENGE)
    if (table.in_group or has_played) and not table.is_arranged:
        acts.append(Act.AGAIN)
    if table.is_private and has_played and not table.match_id:  # it has no lobby to choose one in
        acts.append(Act.AGAIN_AS_MATCH)
    return acts

"""A table's frame: what anyone may see, and then what is its reader's own."""

from dataclasses import dataclass, field

from bot.locales.translator import Translator, plain_text
from bot.sessions.review import percent
from bot.sessions.timing import PAUSE_SECONDS
from bot.web.showing import Showing
from bot.web.views import lobby, result
from bot.web.views.games import view_of
from bot.web.views.parts import Action, Json, ask, faces, telling, wilds_of
from bot.wording.advice import grounds
from bot.wording.games import wording_of
from bot.wording.telling import AnyTelling, waiting_lines
from core.game import AnySeatView, Idea, Move

LOG_LINES = 3


@dataclass
class TableFrames:
    """For one table at one moment, so that the public part is drawn once for each language."""

    username: str
    now: float
    _public: dict[tuple[str, str], Json] = field(default_factory=dict)

    def frame(self, showing: Showing, words: Translator, reader: int) -> Json:
        table, scene = showing.table, telling(words, showing.table)
        if (key := (table.hand_id, words.language)) not in self._public:
            self._public[key] = _public_part(scene, showing, self.now)
        own = showing.views.by_person.get(reader)
        if not table.is_dealt:
            mine = lobby.own_part(scene, reader, self.username, showing.games)
        elif table.result:
            mine = result.own_part(scene, showing, reader)
        else:
            mine = _playing(scene, own) if own else _watching(scene, reader)
        seat = {"seat": table.seat_of(reader), "cards": faces(own.cards) if own else []}
        return {"table": self._public[key] | seat | mine, "language": words.language}


def clock_of(showing: Showing, now: float) -> Json | None:
    """In seconds from now, as a phone's own time may be wrong."""
    table = showing.table
    if table.is_pausing:
        return {"left": round(showing.deadline - now, 1), "length": PAUSE_SECONDS}
    if table.has_clock and table.people_on_turn:
        return {"left": round(showing.deadline - now, 1), "length": table.turn_seconds}
    return None


def idea(scene: AnyTelling, hint: Idea) -> Json:
    move, chance, reason = hint
    label = scene.words.plain("page-hint", move=wording_of(scene).move_label(scene, move))
    why = plain_text(grounds(scene.words, None if chance is None else percent(chance), reason))
    return {
        "move": str(move),
        "cards": faces(move.cards),
        "text": f"{label} · {why}" if why else label,
    }


def reading(scene: AnyTelling, move: Move) -> Json:
    """One of the plays that some picked cards can be."""
    return {"move": str(move), "label": view_of(scene).name_of(scene, move)}


def _public_part(scene: AnyTelling, showing: Showing, now: float) -> Json:
    table, words = scene.table, scene.words
    totals = showing.standings.totals_at(table) if showing.standings else None
    seats: list[Json] = [
        {
            "name": scene.who(index),
            "computer": seat.is_computer,
            "level": scene.level(index),
            "auto": seat.auto,
            "late": seat.player in table.away,  # and has done nothing since
            "total": totals[index] if totals else None,
            **(view_of(scene).seat(scene, index) if table.is_dealt else {}),
        }
        for index, seat in enumerate(table.seats)
    ]
    part = {
        "id": table.id,
        "hand": table.hand_id,
        "revision": table.revision,
        "game": table.game_key,
        "title": words.plain(f"game-{table.game_key}"),
        "match": "".join(map(plain_text, scene.match_line)),
        "seal": table.commitment,
        "seats": seats,
        "waiting": table.waiting,
        "clock": clock_of(showing, now),
        "notes": [*map(plain_text, waiting_lines(scene))],
        "result": result.public_part(scene, showing) if table.result else None,
    }
    if not table.is_dealt:
        return part | {"lobby": lobby.public_part(scene, showing.held)}
    log = [*map(plain_text, wording_of(scene).recent(scene)[-LOG_LINES:])]
    part |= {"turn": table.turn_id, "log": log, "wilds": wilds_of(scene)}
    return part | {**view_of(scene).middle(scene)}


def _playing(scene: AnyTelling, own: AnySeatView) -> Json:
    words, table, dock = scene.words, scene.table, view_of(scene).dock(scene, own)
    menu = [ask(words.plain("button-drop"), "drop")]
    menu += [ask(words.plain("button-stop"), "stop")] if table.match_id else []
    menu += [] if table.is_private else [ask(words.plain("button-leave"), "leave", style="risky")]
    if table.seats[own.seat].auto:
        back = ask(words.plain("button-auto-off"), "auto", "off", "main")
        dock = dock._replace(actions=[back], about=words.plain("page-auto"), picks=False)
    elif table.seats[own.seat].player in table.away and own.seat not in table.waiting:
        dock = dock._replace(about=words.plain("page-out-of-time"))
    if scene.game.has_choices and not table.seats[own.seat].auto:
        menu.insert(0, ask(words.plain("button-auto-on"), "auto", "on"))
    hints = scene.rules.hints and scene.game.has_choices and not table.seats[own.seat].auto
    return dock._asdict() | {"hints": hints, "menu": menu}


def _watching(scene: AnyTelling, reader: int) -> Json:
    words, table = scene.words, scene.table
    actions: list[Action] = [ask(words.plain("button-queue"), "join")] * table.in_group
    if reader in table.queued:
        actions = [ask(words.plain("page-leave-queue"), "leave", "lobby")]
    return {"actions": actions, "about": words.plain("page-watching")}

"""A table's frame: what anyone may see, and then what is its reader's own."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.games.advice import grounds
from bot.games.company import waiting_lines
from bot.games.parts import Action, Json, faces
from bot.games.presenter import Scene, wilds_of
from bot.games.registry import on_page
from bot.locales.translator import Translator, plain_text
from bot.sessions import admission
from bot.sessions.admission import Newcomer
from bot.sessions.deadlines import PAUSE_SECONDS
from bot.sessions.offers import Act, Offers, offers
from bot.sessions.refusals import Reason
from bot.sessions.review import percent
from bot.sessions.snapshots import Snapshot
from bot.web.views import lobby, result
from bot.web.views.parts import ask
from core.game import AnySeatView, Idea, Move

LOG_LINES = 3


@dataclass
class TableFrames:
    """For one table at one moment, so that the public part is drawn once for each language."""

    username: str
    now: float
    games: Sequence[str]  # that a lobby may switch to
    _public: dict[tuple[str, str], Json] = field(default_factory=dict)

    def frame(self, snapshot: Snapshot, words: Translator, who: Newcomer) -> Json:
        table, scene, reader = snapshot.table, on_page(words, snapshot.table), who.player
        if (key := (table.hand_id, words.language)) not in self._public:
            self._public[key] = _public_part(scene, snapshot, self.now)
        own = snapshot.by_person.get(reader)
        offered = offers(table, reader)
        may_sit = Act.JOIN in offered or Act.AGAIN in offered
        if why := admission.why_not(table, who) if may_sit else None:
            offered = replace(offered, acts=offered.acts - {Act.JOIN, Act.AGAIN}, partners=())
        if table.contest and not table.is_dealt:
            mine: Json = {"actions": [], "menu": _ways_out(scene, offered)}
        elif not table.is_dealt:
            mine = lobby.own_part(scene, reader, offered, self.username, self.games)
        elif table.result:
            mine = result.own_part(scene, snapshot, offered)
        else:
            mine = _playing(scene, own, offered) if own else _watching(scene, offered)
        if why:
            mine["about"] = plain_text(words.refusal(why, prefix="page-"))
            mine["joins_in_chat"] = why is Reason.JOIN_IN_GROUP
        seat: Json = {"seat": table.seat_of(reader), "cards": faces(own.cards) if own else []}
        seat |= {"queued": True} if reader in table.queued else {}
        return {"table": self._public[key] | seat | mine, "language": words.language}


def clock_of(snapshot: Snapshot, now: float) -> Json | None:
    """In seconds from now, as a phone's own time may be wrong."""
    table = snapshot.table
    if table.is_pausing:
        return {"left": round(snapshot.deadline - now, 1), "length": PAUSE_SECONDS}
    if table.has_clock and table.people_on_turn:
        return {"left": round(snapshot.deadline - now, 1), "length": table.turn_seconds}
    return None


def idea(scene: Scene, hint: Idea) -> Json:
    move, chance, given = hint
    label = scene.words.plain("page-hint", move=scene.move_label(move))
    why = plain_text(grounds(scene, percent(chance), given))
    return {
        "move": str(move),
        "cards": faces(move.cards),
        "text": f"{label} · {why}" if why else label,
    }


def reading(scene: Scene, move: Move) -> Json:
    """One of the plays that some picked cards can be."""
    return {"move": str(move), "label": scene.name_of_play(move)}


def _public_part(scene: Scene, snapshot: Snapshot, now: float) -> Json:
    table, words = scene.table, scene.words
    totals = snapshot.standings.totals_at(table) if snapshot.standings else None
    seats: list[Json] = [
        {
            "name": scene.who(index),
            "computer": max(-seat.player, 0),  # which of them, from 1
            "level": scene.level(index),
            "auto": seat.auto,
            "late": seat.player in table.away,  # and has done nothing since
            "total": totals[index] if totals else None,
            **(scene.seat(index) if table.is_dealt else {}),
            **(result.seat_part(scene, index) if table.result else {}),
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
        "clock": clock_of(snapshot, now),
        "notes": [*map(plain_text, waiting_lines(scene))],
        "result": result.public_part(scene, snapshot) if table.result else None,
    }
    if not table.is_dealt:
        return part | {"lobby": lobby.public_part(scene)}
    log = [*map(plain_text, scene.recent()[-LOG_LINES:])]
    part |= {"turn": table.turn_id, "log": log, "wilds": wilds_of(scene)}
    return part | {**scene.middle()}


def _playing(scene: Scene, own: AnySeatView, offered: Offers) -> Json:
    words, table, dock = scene.words, scene.table, scene.dock(own)
    sitter, menu = table.seats[own.seat], _ways_out(scene, offered)
    if sitter.auto:
        back = ask(words.plain("button-auto-off"), Act.AUTO, "off", "main")
        dock = dock._replace(actions=[back], about=words.plain("page-auto"), picks=False)
    elif sitter.player in table.away and own.seat not in table.waiting:
        dock = dock._replace(about=words.plain("page-out-of-time"))
    if Act.AUTO in offered and not sitter.auto:
        menu.insert(0, ask(words.plain("button-auto-on"), Act.AUTO, "on"))
    hints = Act.HINT in offered and not sitter.auto
    menu, intro = [*menu, *lobby.unseating(scene, offered)], {}
    if scene.is_new_to(own.seat):
        game = table.game.family
        intro["intro"] = ask(words.plain(f"goal-{game}"), "report", f"first-hand {game}")
        menu.append(ask(words.plain("button-learn"), "report", f"first-hand {game}"))
    return dock._asdict() | {"hints": hints, "menu": menu} | intro


def _ways_out(scene: Scene, offered: Offers) -> list[Action]:
    words, acts = scene.words, {Act.DROP: "", Act.STOP: "", Act.LEAVE: "risky"}
    menu = [
        ask(words.plain(f"button-{a}"), a, "", style) for a, style in acts.items() if a in offered
    ]
    if Act.GIVE_UP in offered:
        confirm = ask(words.plain("button-giveup-yes"), Act.GIVE_UP, "", "risky")
        menu.append({"label": words.plain("button-giveup"), "choices": [confirm]})
    return menu


def _watching(scene: Scene, offered: Offers) -> Json:
    words = scene.words
    actions = [ask(words.plain("button-queue"), Act.JOIN)] * (Act.JOIN in offered)
    actions += [ask(words.plain("page-leave-queue"), Act.LEAVE, "lobby")] * (Act.LEAVE in offered)
    menu = lobby.unseating(scene, offered)
    return {"actions": actions, "about": words.plain("page-watching"), "menu": menu}

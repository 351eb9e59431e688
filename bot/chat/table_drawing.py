"""Draws the messages that are about a table: itself, its panels, its result and its notices."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from bot.chat import subjects as about
from bot.chat.content import Content
from bot.chat.directory import Directory
from bot.chat.links import Links
from bot.chat.subjects import PLAIN, Focus, Place, Subject
from bot.chat.table_messages import place_of, pointer_key
from bot.chat.views import lobby, panel, report, result
from bot.chat.views import table as table_view
from bot.games import paths
from bot.games.presenter import Scene, game_name
from bot.games.registry import in_chat
from bot.games.report import Audience, Report
from bot.locales.translator import Translator, plain_text
from bot.sessions import queries, standings, timeouts
from bot.sessions.transaction import Transaction
from bot.sessions.views import PlayerView, TableView
from bot.store import outbox
from bot.store.chats import is_group


class Drawing(NamedTuple):
    content: Content
    turn_id: str | None = None  # the turn that it shows


@dataclass
class TableDrawer:
    """Draws for one chat. `reader` is the only person who will see it, if there is just one."""

    tx: Transaction
    directory: Directory
    links: Links
    chat_id: int
    reader: int | None
    words: Translator
    shows_live_table: bool = False  # on a waiting player's panel
    is_alert: bool = False

    def _about_a_table(self, subject: Subject) -> Drawing | Content | str | None:
        tx, words = self.tx, self.words
        match subject:
            case about.TableMessage(hand_id, shows_choices):
                return self._table(hand_id, tx.options.games if shows_choices else ())
            case about.Panel(hand_id, focus):
                return self._panel(*self._as_reader(hand_id, focus))
            case about.PanelSummary(hand_id, focus):
                scene, view, focus = self._as_reader(hand_id, focus)
                return panel.summary(scene, view.own, focus)
            case about.Reminder(hand_id, turn_id, seats):
                table = queries.open_table(tx, hand_id)
                is_due = table and table.turn_id == turn_id
                return table_view.reminder(self._scene(table), seats) if table and is_due else None
            case about.ResultMessage(hand_id):
                return self._result(hand_id)
            case about.ClosedNotice(why, None):
                return table_view.closed(words, why)
            case about.ClosedNotice(why, Place() as place) if (
                is_group(self.chat_id) and not self.reader
            ):
                return table_view.closed(words, why, self._game_at(place))
            case about.ClosedNotice(why, Place() as place):
                return panel.closed(words, self._game_at(place), self._place_name(*place[:2]), why)
            case about.MatchSummary(match_id, game_key, length, cut_short, number):
                if (totals := standings.of_match(tx, match_id)) is None:
                    return None
                return result.summary(words, totals, game_key, number, length, cut_short)
            case about.SeatedNotice(place, person):
                name, where = self.directory.person(person).name, self._place_name(*place[:2])
                return table_view.seated(words, person, name, self._game_at(place), where)
            case about.MadeWayNotice(place, person, hand_id):
                name = self.directory.person(person).name
                return table_view.made_way(words, person, name, self._table_name(place), hand_id)
            case about.StalledNotice(hand_id):
                if (table := queries.open_table(tx, hand_id)) is None:
                    return None
                return lobby.stalled(self._scene(table), self._table_name(place_of(table)))
        raise ValueError(f"{subject.kind} can't be drawn")

    def _only_reader(self) -> int:
        if self.reader is None:
            raise ValueError("private cards can't be drawn for a whole group")
        return self.reader

    def _scene(self, table: TableView) -> Scene:
        return in_chat(self.words, table, timeouts.deadline(self.tx, table), self.tx.now)

    def _as_reader(self, hand_id: str, focus: Focus) -> tuple[Scene, PlayerView, Focus]:
        view = queries.as_player(self.tx, hand_id, self._only_reader())
        return self._scene(view.table), view, focus if focus.stamp == view.table.stamp else PLAIN

    def _table(self, hand_id: str, games: tuple[str, ...]) -> Drawing | None:
        if (table := queries.open_table(self.tx, hand_id)) is None:
            return None
        if table.contest:
            content = Content(self.words("round-pause"))
        elif table.is_dealt:
            content = table_view.in_play(self._scene(table), self.links.username)
        else:
            content = lobby.lobby(self._scene(table), self.links.username, self.reader, games)
        if table.in_group and self._pointer_waits(table):  # here it costs the group no message
            content = replace(content, html=f"{content.html}\n\n{self.words('look-in-dm')}")
        return Drawing(self._with_page(content, table.id), table.turn_id)

    def _pointer_waits(self, table: TableView) -> bool:
        pointer = outbox.get(self.tx.db, table.chat_id, pointer_key(table.thread))
        return bool(pointer and pointer.due and self.tx.now < pointer.expires)

    def _panel(self, scene: Scene, view: PlayerView, focus: Focus) -> Drawing:
        table, auto_pass = view.table, None
        if view.own.seat in table.waiting and table.game.is_stuck(view.own):
            auto_pass = self.directory.person(self._only_reader()).auto_pass
        place = self._place_name(table.chat_id, table.thread)
        content = panel.panel(scene, view.own, place, focus, self.shows_live_table, auto_pass)
        if table.is_open and not is_group(self.chat_id):  # in the group, the table has the button
            content = self._with_page(content, table.id)
        return Drawing(content, table.turn_id)

    def _result(self, hand_id: str) -> Content | None:
        if (table := queries.finished_table(self.tx, hand_id)) is None:
            return None
        totals = standings.of_match(self.tx, table.match_id, hand_id) if table.match_id else None
        if self.reader not in table.people:
            return result.result(self._scene(table), totals)
        scene, view, _ = self._as_reader(hand_id, PLAIN)
        place = self._place_name(table.chat_id, table.thread)
        if (path := paths.under_result(table)) is None:
            return result.result(scene, totals, panel.last_words(scene, view.own), place)
        since = queries.live_table(self.tx, table.id)
        last = self.words("round-pause") if since and self.reader in since.people else Markup()
        compared = self._report(path)
        return report.under_a_result(result.result(scene, None), compared, self.links, last)

    def _report(self, path: str) -> Report:
        return paths.write(Audience(self.tx, self.words, self.links.username, self.reader), path)

    def _with_page(self, content: Content, table_id: str, is_tracked: bool = True) -> Content:
        in_dm = not is_group(self.chat_id)
        return self.links.with_page_button(content, self.words, in_dm, table_id, is_tracked)

    def _game_at(self, place: Place) -> Markup:
        return game_name(self.words, place.game_key, place.number)

    def _table_name(self, place: Place) -> str:
        game = plain_text(self._game_at(place))
        if place.chat_id == self.chat_id and is_group(place.chat_id):
            return game
        if place.series:
            return f"{self.words.plain(f'place-{place.series}')} · {game}"
        return f"{self._place_name(*place[:2]) or self._without_group(place.chat_id)} · {game}"

    def _without_group(self, chat_id: int) -> str:
        return self.words.plain("place-private" if chat_id else "place-invited")

    def _place_name(self, chat_id: int, thread: int) -> str:
        """Empty for a table with no group."""
        if not is_group(chat_id):
            return ""
        title = self.words.group(self.directory.chat(chat_id).title)
        return f"{title} #{thread}" if thread else title

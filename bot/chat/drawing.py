"""Turns a subject into text, buttons and a picture, from what is stored now."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from bot.chat import subjects as about
from bot.chat.content import Content
from bot.chat.directory import Directory
from bot.chat.links import Links
from bot.chat.subjects import PLAIN, Focus, Place, Subject
from bot.chat.table_messages import place_of, pointer_key
from bot.chat.views import house_rules, lobby, pages, panel, result
from bot.chat.views import review as review_view
from bot.chat.views import table as table_view
from bot.chat.views.scene import AnyScene, game_name, scene_of
from bot.locales.translator import Translator, clip, looks_blank, plain_text
from bot.sessions import clocks, looking, review, standings
from bot.sessions.refusals import Refused
from bot.sessions.timing import turn_seconds
from bot.sessions.transaction import Transaction
from bot.sessions.views import PlayerView, TableView
from bot.store import outbox, scores
from core.games import GAMES

PLACE_LENGTH = 24
TOP_PLACES = 20
SCORE_CHATS = 12


class Drawing(NamedTuple):
    content: Content
    turn_id: str | None = None  # the turn that it shows


@dataclass
class Drawer:
    """Draws for one chat. `reader` is the only person who will see it, if there is just one."""

    tx: Transaction
    directory: Directory
    links: Links
    chat_id: int
    reader: int | None
    words: Translator
    shows_live_table: bool = False  # on a waiting player's panel
    is_alert: bool = False

    def draw(self, subject: Subject) -> Drawing | None:
        """None where there is nothing left to show, as the table has closed or moved on."""
        try:
            drawn = self._draw(subject)
        except Refused:
            return None
        if isinstance(drawn, str):
            drawn = Content(drawn)
        return Drawing(drawn) if isinstance(drawn, Content) else drawn

    def draw_elsewhere(self, subject: Subject) -> Drawing | None:
        """A group's answer, for a DM. Its buttons would act on the wrong chat there."""
        if (drawing := self.draw(subject)) is None:
            return None
        note = self.words("answered-by-dm", place=self._place_name(self.chat_id, 0))
        return Drawing(Content(f"{note}\n\n{drawing.content.html}"))

    def _draw(self, subject: Subject) -> Drawing | Content | str | None:
        tx, words, games = self.tx, self.words, self.tx.options.games
        match subject:
            case about.TableMessage(hand_id, shows_choices):
                return self._table(hand_id, games if shows_choices else ())
            case about.Panel(hand_id, focus):
                return self._panel(*self._as_reader(hand_id, focus))
            case about.PanelSummary(hand_id, focus):
                scene, view, focus = self._as_reader(hand_id, focus)
                return panel.summary(scene, view.own, focus)
            case about.CardsDealt(hand_id):
                cards = looking.cards_dealt(tx, hand_id, self._only_reader())
                ended = looking.finished_table(tx, hand_id)
                wilds = ended.public.wilds if ended and ended.public else ()
                return words("my-last-cards", cards=words.cards(cards, wilds))
            case about.Reminder(hand_id, turn_id, seats):
                table = looking.open_table(tx, hand_id)
                if table is None or table.turn_id != turn_id:
                    return None
                return table_view.reminder(self._scene(table), seats)
            case about.ResultMessage(hand_id):
                return self._result(hand_id)
            case about.ClosedNotice(why, None):
                return table_view.closed(words, why)
            case about.ClosedNotice(why, Place() as place):
                return panel.closed(words, self._game_at(place), self._place_name(*place[:2]), why)
            case about.MatchSummary(match_id, game_key, length, cut_short):
                totals = standings.of_match(tx, match_id)
                if totals is None:
                    return None
                return result.summary(words, totals, game_key, length, cut_short)
            case about.SeatedNotice(place, person):
                name, where = self.directory.person(person).name, self._place_name(*place[:2])
                return table_view.seated(words, person, name, self._game_at(place), where)
            case about.MadeWayNotice(place, person, hand_id):
                name = self.directory.person(person).name
                return table_view.made_way(words, person, name, self._table_name(place), hand_id)
            case about.StalledNotice(hand_id):
                if (table := looking.open_table(tx, hand_id)) is None:
                    return None
                return lobby.stalled(self._scene(table), self._table_name(place_of(table)))
            case about.CardsWillCome(Place(chat_id, thread)):
                return words("cards-will-come", place=self._place_name(chat_id, thread))
            case about.DoneAt(Place(chat_id, thread)):
                return words("done-at", place=self._place_name(chat_id, thread))
            case about.SettingSaved(name):
                chat = self.directory.chat(self.chat_id)
                language = self.directory.language(chat.id)
                return house_rules.saved(words, name, chat.rules, turn_seconds(tx, chat), language)
            case about.Retraction():
                return ""
            case about.WhichTable(choices):
                named = [(self._table_name(place), data) for place, data in choices]
                return pages.which_table(words, named)
            case about.Phrase(key, values):
                return words(key, **values)
            case about.RefusalNotice(reason, detail, offers_games):
                buttons = pages.game_buttons(words, games) if offers_games else ()
                return Content(words.refusal(reason, detail), buttons)
            case about.WhisperNotice(person, data):
                return pages.whisper(words, self.directory.person(person).name, data)
            case about.Welcome():
                welcome = pages.welcome(words, self.links.username, self.chat_id > 0, games)
                return self._with_page(welcome, "", is_tracked=self.chat_id > 0)
            case about.PageOffer(table_id):
                offer = words("page-offer" if self.links.page_url else "page-not-served")
                return self._with_page(Content(offer), table_id)
            case about.RulesPage(game_key, rules, seconds):
                return house_rules.rules_page(words, GAMES[game_key], rules, seconds, games)
            case about.SettingsPage():
                chat = self.directory.chat(self.chat_id)
                return house_rules.settings_page(words, chat.rules, turn_seconds(tx, chat))
            case about.ScorePage(person, only_in):
                return self._scores(person, only_in)
            case about.Ranking(period, game_key):
                ranked = scores.top(tx.db, self.chat_id, TOP_PLACES, tx.now, period, game_key)
                return pages.ranking(words, ranked, period, game_key)
            case about.ProofPage(hand_id):
                return pages.proof(words, looking.proof(tx, hand_id))
            case about.ReviewPage(hand_id, marks):
                moments = review.moments(tx, hand_id, self._only_reader())
                scenes = [scene_of(moment.table, words, 0, 0) for moment in moments]
                seat = moments[0].table.seat_of(self._only_reader()) or 0
                return review_view.review(scenes, moments, marks, seat)
            case about.StillSealed(hand_id, opens_at):
                time = words.time(opens_at, opens_at - tx.now)
                return words("verify-sealed", time=time, id=hand_id)
            case about.ForgetQuestion(person):
                return pages.forget_question(words, person)
            case about.AlreadyDrawn(content):
                return content
        raise ValueError(f"{subject.kind} can't be drawn")

    def _only_reader(self) -> int:
        if self.reader is None:
            raise ValueError("private cards can't be drawn for a whole group")
        return self.reader

    def _scene(self, table: TableView) -> AnyScene:
        deadline, is_named = clocks.deadline(self.tx, table), self._is_named(place_of(table))
        return scene_of(table, self.words, deadline, self.tx.now, is_named)

    def _is_named(self, place: Place) -> bool:
        """A group's only table needs no number."""
        return place.number > 1 or (place.chat_id < 0 and looking.has_others(self.tx, *place[:2]))

    def _game_at(self, place: Place) -> Markup:
        return game_name(
            self.words, place.game_key, place.number if self._is_named(place) else None
        )

    def _table_name(self, place: Place) -> str:
        game = plain_text(self._game_at(place))
        if place.chat_id == self.chat_id < 0:
            return game
        return f"{self._place_name(*place[:2]) or self._without_group(place.chat_id)} · {game}"

    def _without_group(self, chat_id: int) -> str:
        return self.words.plain("place-private" if chat_id else "place-invited")

    def _panel(self, scene: AnyScene, view: PlayerView, focus: Focus) -> Drawing:
        table, auto_pass = view.table, None
        if view.own.seat in table.waiting and table.game.is_stuck(view.own):
            auto_pass = self.directory.person(self._only_reader()).auto_pass
        place = self._place_name(table.chat_id, table.thread)
        content = panel.panel(scene, view.own, place, focus, self.shows_live_table, auto_pass)
        if self.chat_id > 0 and table.is_open:  # inside the group, the table has the button
            content = self._with_page(content, table.id)
        return Drawing(content, table.turn_id)

    def _with_page(self, content: Content, table_id: str, is_tracked: bool = True) -> Content:
        in_dm = self.chat_id > 0
        return self.links.with_page_button(content, self.words, in_dm, table_id, is_tracked)

    def _as_reader(self, hand_id: str, focus: Focus) -> tuple[AnyScene, PlayerView, Focus]:
        view = looking.as_player(self.tx, hand_id, self._only_reader())
        return self._scene(view.table), view, focus if focus.stamp == view.table.stamp else PLAIN

    def _table(self, hand_id: str, games: tuple[str, ...]) -> Drawing | None:
        if (table := looking.open_table(self.tx, hand_id)) is None:
            return None
        if table.is_dealt:
            content = table_view.in_play(self._scene(table), self.links.username)
        else:
            held = {player: self.directory.person(player).name for player in table.held}
            content = lobby.lobby(self._scene(table), self.links.username, held, self.reader, games)
        if table.in_group and self._pointer_waits(table):  # here it costs the group no message
            content = replace(content, html=f"{content.html}\n\n{self.words('look-in-dm')}")
        return Drawing(self._with_page(content, table.id), table.turn_id)

    def _pointer_waits(self, table: TableView) -> bool:
        pointer = outbox.get(self.tx.db, table.chat_id, pointer_key(table.thread))
        return bool(pointer and pointer.due and self.tx.now < pointer.expires)

    def _result(self, hand_id: str) -> Content | None:
        if (table := looking.finished_table(self.tx, hand_id)) is None:
            return None
        totals = standings.of_match(self.tx, table.match_id, hand_id) if table.match_id else None
        if self.reader is None:
            return result.result(self._scene(table), totals)
        scene, view, _ = self._as_reader(hand_id, PLAIN)
        place = self._place_name(table.chat_id, table.thread)
        return result.result(scene, totals, panel.last_words(scene, view.own), place)

    def _scores(self, person: int, only_in: int | None) -> str:
        words, by_chat = self.words, scores.of_person(self.tx.db, person, only_in)
        if only_in is None:
            sections = [
                (clip(self.directory.chat(chat_id).title, 32) or self._without_group(chat_id), mine)
                for chat_id, mine in list(by_chat.items())[:SCORE_CHATS]
            ]
            return pages.my_scores(words, sections)
        name, mine = words.name(self.directory.person(person).name), by_chat.get(only_in)
        if mine and self.is_alert:
            return pages.score_alert(words, name, mine)
        return pages.my_scores(words, [(name, mine)] if mine else [])

    def _place_name(self, chat_id: int, thread: int) -> str:
        """Empty for a table with no group."""
        if chat_id >= 0:
            return ""
        title = self.directory.chat(chat_id).title
        title = "…" if looks_blank(title) else clip(title, PLACE_LENGTH)
        return f"{title} #{thread}" if thread else title

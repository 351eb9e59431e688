"""Turns a subject into text, buttons and a picture, from what is stored now."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.chat import subjects as about
from bot.chat.content import Content
from bot.chat.directory import Directory
from bot.chat.subjects import PLAIN, Focus, Place, Subject
from bot.chat.views import house_rules, pages, panel
from bot.chat.views import table as table_view
from bot.chat.views.scene import AnyScene, scene_of
from bot.locales.translator import Translator, clip, looks_blank
from bot.sessions import clocks, looking
from bot.sessions.lobby import turn_seconds
from bot.sessions.refusals import Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import PlayerView, TableView
from bot.store import scores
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
    username: str
    chat_id: int
    reader: int | None
    words: Translator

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
        tx, words = self.tx, self.words
        match subject:
            case about.TableMessage(hand_id):
                return self._table(hand_id)
            case about.Panel(hand_id, focus):
                scene, view, focus = self._as_reader(hand_id, focus)
                place = self._place_name(view.table.chat_id, view.table.thread)
                return Drawing(panel.panel(scene, view.own, place, focus), view.table.turn_id)
            case about.PanelSummary(hand_id, focus):
                scene, view, focus = self._as_reader(hand_id, focus)
                return panel.summary(scene, view.own, focus.hint)
            case about.CardsDealt(hand_id):
                cards = looking.cards_dealt(tx, hand_id, self._only_reader())
                return words("my-last-cards", cards=words.cards(cards))
            case about.Reminder(hand_id, turn_id, seats):
                table = looking.open_table(tx, hand_id)
                if table is None or table.turn_id != turn_id:
                    return None
                return table_view.reminder(self._scene(table), seats)
            case about.ResultMessage(hand_id):
                return self._result(hand_id)
            case about.ClosedNotice(why, None):
                return table_view.closed(words, why)
            case about.ClosedNotice(why, Place(chat_id, thread, game_key)):
                return panel.closed(words, game_key, self._place_name(chat_id, thread), why)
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
                named = [(self._place_name(*p[:2]), p.game_key, data) for p, data in choices]
                return pages.which_table(words, named)
            case about.Phrase(key, values):
                return words(key, **values)
            case about.RefusalNotice(reason, detail, offers_games):
                buttons = pages.game_buttons(words) if offers_games else ()
                return Content(words.refusal(reason, detail), buttons)
            case about.WhisperNotice(person, data):
                return pages.whisper(words, self.directory.person(person).name, data)
            case about.Welcome():
                return pages.welcome(words, self.username, self.chat_id > 0)
            case about.RulesPage(game_key, rules, seconds):
                return house_rules.rules_page(words, GAMES[game_key], rules, seconds)
            case about.SettingsPage():
                chat = self.directory.chat(self.chat_id)
                return house_rules.settings_page(words, chat.rules, turn_seconds(tx, chat))
            case about.ScorePage(person, only_in):
                return self._scores(person, only_in)
            case about.Ranking():
                return pages.ranking(words, scores.top(tx.db, self.chat_id, TOP_PLACES))
            case about.ProofPage(hand_id):
                return pages.proof(words, looking.proof(tx, hand_id))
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
        return scene_of(table, self.words, clocks.deadline(self.tx, table), self.tx.now)

    def _as_reader(self, hand_id: str, focus: Focus) -> tuple[AnyScene, PlayerView, Focus]:
        view = looking.as_player(self.tx, hand_id, self._only_reader())
        return self._scene(view.table), view, focus if focus.stamp == view.table.stamp else PLAIN

    def _table(self, hand_id: str) -> Drawing | None:
        if (table := looking.open_table(self.tx, hand_id)) is None:
            return None
        if table.is_dealt:
            return Drawing(table_view.in_play(self._scene(table), self.username), table.turn_id)
        absent = [self.directory.person(p).name for p in table.awaited if table.seat_of(p) is None]
        return Drawing(table_view.lobby(self._scene(table), self.username, absent))

    def _result(self, hand_id: str) -> Content | None:
        if (table := looking.finished_table(self.tx, hand_id)) is None:
            return None
        scene, postscript = self._scene(table), []
        if table.is_private and table_view.hides_cards(scene):  # there is no other panel
            postscript = panel.my_cards(scene, self._as_reader(hand_id, PLAIN)[1].own)
        return table_view.result(scene, postscript)

    def _scores(self, person: int, only_in: int | None) -> str:
        words, by_chat = self.words, scores.of_person(self.tx.db, person)
        if only_in is None:
            alone = words.plain("place-private")
            sections = [
                (clip(self.directory.chat(chat_id).title, 32) or alone, mine)
                for chat_id, mine in list(by_chat.items())[:SCORE_CHATS]
            ]
        else:
            name = words.name(self.directory.person(person).name)
            sections = [(name, by_chat[only_in])] if only_in in by_chat else []
        return pages.my_scores(words, sections)

    def _place_name(self, chat_id: int, thread: int) -> str:
        """Empty for a private game."""
        if chat_id > 0:
            return ""
        title = self.directory.chat(chat_id).title
        title = "…" if looks_blank(title) else clip(title, PLACE_LENGTH)
        return f"{title} #{thread}" if thread else title

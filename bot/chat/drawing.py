"""Turns a subject into text, buttons and a picture, from what is stored now."""

from bot.chat import subjects as about
from bot.chat.content import Content
from bot.chat.subjects import Place, Subject
from bot.chat.table_drawing import Drawing, TableDrawer
from bot.chat.views import house_rules, pages
from bot.chat.views import report as report_view
from bot.chat.views import review as review_view
from bot.games.registry import in_chat
from bot.locales.translator import clip
from bot.sessions import queries, review
from bot.sessions.deadlines import turn_seconds
from bot.sessions.refusals import Reason, Refused
from bot.store import scores
from bot.store.chats import is_group
from core.games import GAMES

TOP_PLACES = 20
SCORE_CHATS = 12


class Drawer(TableDrawer):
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
            case about.CardsDealt(hand_id):
                cards = queries.cards_dealt(tx, hand_id, self._only_reader())
                ended = queries.finished_table(tx, hand_id)
                wilds = ended.public.wilds if ended and ended.public else ()
                return words("my-last-cards", cards=words.cards(cards, wilds))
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
            case about.RefusalNotice(Reason.ONE_TRY, hand_id):
                return pages.give_up_question(words, hand_id)
            case about.RefusalNotice(reason, detail, offers_games):
                buttons = pages.game_buttons(words, games) if offers_games else ()
                return Content(words.refusal(reason, detail), buttons)
            case about.WhisperNotice(person, data):
                return pages.whisper(words, self.directory.person(person).name, data)
            case about.Welcome(is_tracked):
                welcome = pages.welcome(
                    words, self.links.username, not is_group(self.chat_id), games
                )
                return self._with_page(welcome, "", is_tracked)
            case about.PageOffer(table_id):
                offer = words("page-offer" if self.links.page_url else "page-not-served")
                return self._with_page(Content(offer), table_id)
            case about.RulesPage(game_key, rules, seconds):
                return house_rules.rules_page(words, GAMES[game_key], rules, seconds, games)
            case about.SettingsPage(game_key):
                chat = self.directory.chat(self.chat_id)
                if game_key:
                    return house_rules.game_settings_page(words, chat.rules, GAMES[game_key])
                return house_rules.settings_page(words, chat.rules, turn_seconds(tx, chat), games)
            case about.ScorePage(person, only_in):
                return self._scores(person, only_in)
            case about.Ranking(period, game_key):
                ranked = scores.top(tx.db, self.chat_id, TOP_PLACES, tx.now, period, game_key)
                return pages.ranking(words, ranked, period, game_key)
            case about.ProofPage(hand_id):
                return pages.proof(words, queries.proof(tx, hand_id))
            case about.ReviewPage(hand_id, marks):
                moments = review.moments(tx, hand_id, self._only_reader())
                scenes = [in_chat(words, moment.table) for moment in moments]
                seat = moments[0].table.seat_of(self._only_reader()) or 0
                return review_view.review(scenes, moments, marks, seat)
            case about.ReportPage(path):
                content = report_view.report(self._report(path), self.links)
                return content if content.html else None
            case about.StillSealed(hand_id, opens_at, is_shared):
                time = words.time(opens_at, opens_at - tx.now)
                return words(
                    "verify-shared" if is_shared else "verify-sealed", time=time, id=hand_id
                )
            case about.ForgetQuestion(person):
                return pages.forget_question(words, person)
        return self._about_a_table(subject)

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

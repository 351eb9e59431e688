"""The chats and people that one transaction deals with, each read once."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from bot.locales.translator import language_for
from bot.store import chats, people
from bot.store.chats import Chat
from bot.store.people import Person


class Directory:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self._chats: dict[int, Chat] = {}
        self._people: dict[int, Person] = {}

    def chat(self, chat_id: int, lock: bool = False) -> Chat:
        if lock or chat_id not in self._chats:
            self._chats[chat_id] = chats.get(self._db, chat_id, lock)
        return self._chats[chat_id]

    def person(self, person_id: int) -> Person:
        if person_id not in self._people:
            self._people[person_id] = people.get(self._db, person_id)
        return self._people[person_id]

    def change_chat(self, chat_id: int, **changes: Any) -> None:
        chat = self.chat(chat_id)
        if changes := _differing(chat, changes):
            chats.change(self._db, chat.id, **changes)
            self._chats[chat_id] = self._chats[chat.id] = replace(chat, **changes)

    def change_person(self, person_id: int, **changes: Any) -> None:
        person = self.person(person_id)
        if changes := _differing(person, changes):
            people.change(self._db, person_id, **changes)
            self._people[person_id] = replace(person, **changes)

    def language(self, chat_id: int, otherwise_of: int | None = None) -> str:
        """A person's own, or a group's. A group with none yet speaks `otherwise_of`'s."""
        if not chats.is_group(chat_id):
            person = self.person(chat_id)
            return person.language or language_for(person.language_code)
        return self.chat(chat_id).language or (
            self.language(otherwise_of) if otherwise_of else "en"
        )


def _differing(record: object, changes: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if getattr(record, name) != value}

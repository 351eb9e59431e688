"""Invitations, and reading who sits where, for the stories of tables that last."""

import re

from tests.evening import starting


async def invite(stage, wish, *friends):
    """Ann's invitation, which these friends open. Returns its token."""
    await stage.dm(stage.ann, f"/invite {wish}")
    token = re.search(r"\?start=([\w-]+)", stage.table(stage.ann.dm).text)[1]
    for friend in friends:
        await stage.dm(friend, f"/start {token}")
    return token


def seated(message):
    """The names in a table's seats."""
    return {*re.findall(r"^\W*\d+·(?:🤖)?(\w+)", message.text, re.MULTILINE)}


def title(message):
    return message.text.partition("\n")[0]


def results(stage, chat=None):
    return starting("🏆", stage, chat)


def table_of(stage, person):
    """The group's newest live table that seats them."""
    return [table for table in starting("🃏", stage) if person.name in seated(table)][-1]


def is_dealt(message):
    return message.text.startswith("🃏") and "seats taken" not in title(message)


async def again(stage, *people):
    """Each taps Again on the last result in their DM."""
    for person in people:
        await stage.tap(person, results(stage, person.dm)[-1], "Again")

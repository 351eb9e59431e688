"""Sentences about who is at a table, and who has won its match."""

from markupsafe import Markup

from bot.games.links import share_path
from bot.games.presenter import Scene, player_name
from bot.locales.translator import Translator
from bot.sessions.standings import Standings


def waiting_lines(scene: Scene) -> list[Markup]:
    """Who is in the queue, and who has asked to end early."""
    words, table = scene.words, scene.table
    lines = [words("queue", names=words.names(s.name for s in table.queue))] * bool(table.queue)
    for line, votes in (("drop-votes", table.drop_votes), ("stop-votes", table.stop_votes)):
        if names := [seat.name for seat in table.seats if seat.player in votes]:
            lines.append(words(line, names=words.names(names)))
    return lines


def lobby_advice(scene: Scene) -> Markup:
    words, seated = scene.words, len(scene.seats)
    if held := scene.table.held:
        why = "lobby-switched" if scene.table.is_switched else "lobby-rematch"
        return words(why, names=words.names(held.values()))
    if scene.table.token:
        return words("lobby-invited")
    if seated in scene.game.seats:
        return words("lobby-ready")
    return words("lobby-alone" if seated == 1 else "lobby-short")


def match_verdict(words: Translator, standings: Standings) -> Markup:
    leaders = standings.winners or standings.leaders_first
    names = (player_name(words, line.player, line.name) for line in leaders)
    who = words.plain("name-separator").join(names)
    return words("match-won" if standings.winners else "match-drawn", who=who)


def invitation_path(scene: Scene, username: str) -> str:
    text = scene.words.plain("invitation", game=scene.game_name)
    return share_path(username, scene.table.token or "", text)

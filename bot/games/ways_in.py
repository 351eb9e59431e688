"""What the welcome's buttons lead to, in a DM."""

from bot.games.report import Audience, Report


def games(to: Audience) -> Report:
    words, keys = to.words, to.tx.options.games
    return Report(
        words.plain("button-computers"),
        lines=[words("game-line", game=to.game(key), about=words(f"about-{key}")) for key in keys],
        buttons=[[to.for_game("deal-game", key, "computers", key)] for key in keys],
    )


def friends(to: Audience) -> Report:
    to_group = to.do("add-to-group", "link", f"/{to.username}?startgroup=deal")
    return Report(
        to.words.plain("button-friends"),
        lines=[to.words("with-friends")],
        buttons=[[to.do("invite", "invite")], [to_group]],
    )

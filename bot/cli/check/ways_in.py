"""How people reach the bot: in groups, and through the table page. It changes no setting."""

from telegram import Bot

from bot.cli.check.findings import Findings
from bot.settings import USUAL_PORT, Settings


def check_groups(bot: Bot, findings: Findings) -> None:
    if not bot.can_join_groups:
        mend = "`fapai run` allows it; before Bot API 10.5, turn on /setjoingroups at @BotFather"
        findings.warn("groups", f"the bot can't be added to any. {mend}")
    if bot.can_read_all_group_messages:
        findings.ok("privacy mode", "off, so a bare /deal always arrives")
    else:
        mend = (
            "Make the bot an admin there, or have it sent every message with `fapai privacy off` "
            "(before Bot API 10.5, /setprivacy at @BotFather) and add it again"
        )
        findings.warn("privacy mode", f"on, so a group's bare /deal may not arrive. {mend}")


def check_main_app(bot: Bot, settings: Settings, findings: Findings) -> None:
    """Telegram says whether the bot has one, but not at what address."""
    subject = "main Mini App"
    if not bot.bot.has_main_web_app:
        if settings.main_app_url:
            findings.warn(subject, "FAPAI_MAIN_APP_URL is set, but @BotFather has none")
    elif settings.app_url and settings.main_app_url in ("", settings.app_url):
        findings.ok(subject, f"Telegram does not give its address; it must be {settings.app_url}")
    else:
        mend = "Remove it at @BotFather"
        if settings.app_url:
            mend += f", or give it {settings.app_url} there and in FAPAI_MAIN_APP_URL"
        findings.warn(subject, f"the bot's profile may open an address that is not yours. {mend}")


def way_to_a_page(settings: Settings) -> str:
    port = settings.port or USUAL_PORT
    return (
        f"With no domain, run `tailscale funnel --bg {port}` or `cloudflared tunnel --url "
        f"http://127.0.0.1:{port}`, set it to the https:// address that is printed, and restart"
    )

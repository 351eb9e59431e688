"""Refuses a pooler that lends its connections to PostgreSQL for one transaction at a time.

Listening, prepared statements and our timeouts each need a session of their own.
"""

from collections.abc import Callable
from secrets import token_hex
from typing import Any

from bot.runtime.errors import StartupError

HEARING_SECONDS = 3


def require_sessions(connect: Callable[..., Any]) -> None:
    """Behind such a pooler, a client that is between transactions hears no announcement."""
    channel = f"fapai_trial_{token_hex(8)}"
    with connect(autocommit=True) as listener, connect(autocommit=True) as speaker:
        listener.execute(f"LISTEN {channel}")
        speaker.execute(f"NOTIFY {channel}")
        if not list(listener.notifies(timeout=HEARING_SECONDS, stop_after=1)):
            raise StartupError(
                "PostgreSQL's announcements don't arrive, as behind PgBouncer in transaction "
                "mode. Set pool_mode = session, or point FAPAI_DATABASE_URL at the server itself"
            )

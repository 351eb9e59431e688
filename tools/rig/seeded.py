"""`fapai run` with deals that repeat: `python -m tools.rig.seeded SEED`."""

import asyncio
import sys
from hashlib import sha256

from bot.app import serve
from bot.runtime.logs import start_logging
from bot.runtime.tuning import tune_process
from bot.sessions.thinking import FOR_PEOPLE
from bot.settings import load_settings


async def main(seed: str) -> None:
    settings = load_settings()
    start_logging(settings.token.get_secret_value())
    # Scripted pages move by hints, and this can take longer to load than their short turns last.
    await FOR_PEOPLE.run(int)
    await serve(
        settings,
        asyncio.Event(),
        ready=lambda _: tune_process(),
        seeds=lambda deal: sha256(f"{seed} {deal}".encode()).hexdigest(),
    )


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

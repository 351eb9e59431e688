import shutil

import pytest

_PATH = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]

needs_chromium = pytest.mark.skipif(_PATH is None, reason="chromium is not on PATH")


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=_PATH, args=_QUIET)

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from bot.runtime.loopback import LOOPBACK, free_port
from tools.rig.players import local_telegram


class Postgres:
    """A throwaway server on loopback."""

    def __init__(self, binaries, folder):
        self._binaries, self.folder, self.port = binaries, folder, free_port()
        self._numbers = count()
        # It refuses to run as root.
        self._owner = "postgres" if os.geteuid() == 0 else None
        if self._owner:
            shutil.chown(folder, self._owner)
        self._run("initdb", "-U", "fapai", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-h {LOOPBACK} -p {self.port} -c fsync=off -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def new_database(self):
        name = f"fapai_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://fapai@{LOOPBACK}:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._binaries / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self._owner, cwd=self.folder, check=True)


@pytest.fixture(scope="session")
def postgres():
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if found is None:
        pytest.skip("PostgreSQL is not installed: no initdb on PATH or in /usr/lib/postgresql")
    # Not pytest's folder, which the server's own user may not enter.
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(found).resolve().parent, Path(folder))
        server.start()
        yield server
        server.stop()


@pytest.fixture(params=["sqlite", "postgres"])
def any_database_url(request, database_file):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{database_file}"


@pytest.fixture
async def telegram():
    async with local_telegram() as sandbox:
        yield sandbox

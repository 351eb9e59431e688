"""A consistent copy of the database, taken beside a running bot. It migrates nothing."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.runtime.errors import StartupError

SQLITE_FILES = ("", "-wal", "-shm", "-journal")


def back_up(url: URL, target: Path) -> None:
    """`target` is replaced in one step, by a file that is whole and on disk."""
    try:
        if target.exists() and not target.is_file():
            raise StartupError(f"{target} is not a file; name one, like {target / 'fapai.backup'}")
        with TemporaryDirectory(prefix=".fapai-backup-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            if url.drivername == "sqlite":
                _copy_sqlite(Path(url.database or ""), draft, target)
            else:
                _dump_postgres(url, draft)
            flush(draft)
            draft.replace(target)
    except OSError as error:
        raise StartupError(f"can't write {target}: {error.strerror}") from None


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _copy_sqlite(source: Path, draft: Path, target: Path) -> None:
    if not source.is_file():
        raise StartupError(f"there is no database at {source}")
    if target.resolve() in (Path(f"{source.resolve()}{suffix}") for suffix in SQLITE_FILES):
        raise StartupError(f"{target} is part of the database itself; name another file")
    try:
        # This reads one snapshot. SQLite's `.backup` starts again at each write, and may never end.
        with closing(sqlite3.connect(source)) as db:
            db.execute("VACUUM INTO ?", (str(draft),))
    except sqlite3.Error as error:
        raise StartupError(f"can't copy {source} to {target}: {error}") from None


def _dump_postgres(url: URL, draft: Path) -> None:
    # Anyone on the machine can read a command's arguments, so the password is not among them.
    bare = url._replace(drivername="postgresql", password=None).difference_update_query(
        ["password"]
    )
    address, secret = bare.render_as_string(), url.query.get("password", url.password)
    password = {"PGPASSWORD": str(secret)} if secret else {}
    options = ("--format=custom", "--no-password", f"--file={draft}", f"--dbname={address}")
    run_postgres_tool("pg_dump", *options, **password)


def run_postgres_tool(program: str, *arguments: str, **env: str) -> None:
    try:
        done = subprocess.run(
            [program, *arguments], env=os.environ | env, capture_output=True, text=True
        )
    except FileNotFoundError:
        raise StartupError(f"PostgreSQL needs {program}: install postgresql-client") from None
    if done.returncode:
        raise StartupError(f"{program} failed: {done.stderr}")

"""Puts a backup in the database's place, wholly or not at all. It migrates nothing."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psycopg
from sqlalchemy import URL, Connection, MetaData, inspect
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bot.runtime.errors import StartupError
from bot.store import carrying, claims, formats
from bot.store.backup import SQLITE_FILES, back_up, flush, run_postgres_tool
from bot.store.carrying import IN_EVERY_FORMAT, Carried, Facts
from bot.store.connection import first_line

_BEGINS = {"SQLite": b"SQLite format 3\0", "PostgreSQL": b"PGDMP"}
# psql's own commands, and a setting that a server older than pg_restore may lack.
_NOT_FOR_THE_SERVER = (b"\\restrict ", b"\\unrestrict ", b"SET transaction_timeout ")


class Present(NamedTuple):
    """The database that is being replaced."""

    facts: Facts | None = None
    trouble: str = "there was none"  # why there are no facts


class Restored(NamedTuple):
    format: str
    carried: Carried
    present: Present
    kept: Path | None


def restore(url: URL, file: Path) -> Restored:
    try:
        if url.drivername == "sqlite":
            _require_kind(file, "SQLite")
            with claims.claim_file(target := Path(url.database or "").resolve()):
                return _restore_sqlite(file, target)
        _require_kind(file, "PostgreSQL")
        return _restore_postgres(file, url)
    except (OSError, SQLAlchemyError, sqlite3.Error, psycopg.Error) as error:
        raise StartupError(f"{file} was not restored: {first_line(error)}") from None


def _require_kind(file: Path, kind: str) -> None:
    if not file.is_file():
        raise StartupError(f"there is no file {file}")
    with file.open("rb") as opened:
        start = opened.read(16)
    found = next((name for name, begins in _BEGINS.items() if start.startswith(begins)), None)
    if found is None:
        raise StartupError(f"{file} was not made by `fapai backup`")
    if found != kind:
        raise StartupError(f"{file} is a backup of {found}, but FAPAI_DATABASE_URL names {kind}")


def _format_of(backup: Connection, file: Path) -> str:
    if not set(inspect(backup).get_table_names()) >= IN_EVERY_FORMAT:
        raise StartupError(f"{file} is not a backup of fapai's database")
    if (found := formats.of(backup)) is None or found not in formats.known():
        raise StartupError(f"a newer fapai wrote {file}; restore it with that version")
    return found


def _read_present(db: Connection) -> Present:
    if not (names := set(inspect(db).get_table_names())):
        return Present()
    if not names >= IN_EVERY_FORMAT:
        return Present(trouble="it lacked some of fapai's tables")
    return Present(carrying.read_facts(db))


def _kept_name(beside: Path) -> Path:
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    return beside.with_name(f"{beside.name}.replaced-{stamp}")


def _restore_sqlite(file: Path, target: Path) -> Restored:
    if target.exists() and file.samefile(target):
        raise StartupError(f"{file} is the database itself; name a backup")
    with TemporaryDirectory(prefix=".fapai-restore-", dir=target.parent) as folder:
        _copy_with_log(file, draft := Path(folder, "draft"))
        with _sqlite(draft) as db:
            db.exec_driver_sql("PRAGMA journal_mode = DELETE")
            if db.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise StartupError(f"{file} is damaged")
            found, present = _format_of(db, file), _settle_sqlite(target)
            carried = carrying.amend(db, present.facts)
            db.commit()
            db.exec_driver_sql("VACUUM")  # or erased names and old seeds would stay in free pages
        flush(draft)
        kept = _kept_name(target) if target.exists() else None
        if kept:
            _copy_with_log(target, Path(folder, kept.name))
            for copy in Path(folder).iterdir():
                if copy != draft:
                    flush(copy)
                    copy.replace(target.with_name(copy.name))
            with suppress(AttributeError, PermissionError):  # for root, restoring the bot's file
                os.chown(draft, target.stat().st_uid, target.stat().st_gid)
        for suffix in SQLITE_FILES[1:]:  # only a damaged or missing database still has any
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        draft.replace(target)
    return Restored(found, carried, present, kept)


def _sqlite(path: Path) -> Connection:
    return formats.plain_engine(URL.create("sqlite", database=str(path))).connect()


def _copy_with_log(source: Path, copy: Path) -> None:
    shutil.copyfile(source, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{source}-wal", f"{copy}-wal")


def _settle_sqlite(path: Path) -> Present:
    """Reads the database and folds its log into it, so that one file is all there is to replace."""
    if not path.exists():
        return Present()
    try:
        with closing(sqlite3.connect(path, timeout=0)) as alone:
            alone.execute("PRAGMA journal_mode = DELETE")  # refused while anything has it open
        with _sqlite(path) as db:
            return _read_present(db)
    except (sqlite3.Error, DBAPIError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise StartupError(f"another program has {path} open; stop it first") from None
        return Present(trouble=f"it could not be read ({first_line(error)})")


def _restore_postgres(file: Path, url: URL) -> Restored:
    with TemporaryDirectory() as folder, formats.plain_engine(url).begin() as db:
        claims.claim_postgres(db)
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        script = Path(folder, "script")
        options = ("--clean", "--if-exists", "--no-owner", "--no-privileges", "--no-comments")
        run_postgres_tool("pg_restore", *options, f"--file={script}", str(file.absolute()))
        (old := MetaData()).reflect(db)
        if old.tables and not old.tables.keys() & {"hand_seats", "uptime"}:
            raise StartupError("FAPAI_DATABASE_URL names a database with another program's tables")
        present = _read_present(db)
        kept = _kept_name(file) if old.tables else None
        if kept:
            back_up(url, kept)
        try:
            old.drop_all(db)  # the backup's script drops only the tables that its format had
            with script.open("rb") as lines:
                _run_script(db.connection.driver_connection, lines)
            db.exec_driver_sql("RESET search_path")
            return Restored(_format_of(db, file), carrying.amend(db, present.facts), present, kept)
        except BaseException:
            if kept:
                kept.unlink()  # nothing was replaced
            raise


def _run_script(connection: Any, lines: Iterator[bytes]) -> None:
    """pg_restore would commit by itself, before the backup was amended."""
    statements: list[bytes] = []
    for line in lines:
        if line.startswith(b"COPY "):
            connection.execute(b"".join(statements))
            statements.clear()
            with connection.cursor().copy(line) as copy:
                for row in takewhile(lambda row: row.rstrip(b"\r\n") != b"\\.", lines):
                    copy.write(row)
        elif not line.startswith(_NOT_FOR_THE_SERVER):
            statements.append(line)
    connection.execute(b"".join(statements))

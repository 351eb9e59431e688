"""Which migration a database has reached. Asking changes nothing."""

from collections.abc import Iterator
from pathlib import Path

from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import Script, ScriptDirectory
from alembic.script.revision import RevisionMap
from alembic.util import load_python_file
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from bot.runtime.packaged import packaged_files
from bot.store.connection import POSTGRES_OPTIONS


def config(db: Connection | None = None) -> Config:
    made = Config(attributes={"connection": db})
    folder = str(Path(__file__).with_name("migrations"))
    made.set_main_option("script_location", folder.replace("%", "%%"))
    return made


def migrations() -> ScriptDirectory:
    return without_strays(ScriptDirectory.from_config(config()))


def without_strays(scripts: ScriptDirectory) -> ScriptDirectory:
    """Alembic alone would run any `.py` among the migrations, such as `._0001_first.py`."""

    def load() -> Iterator[Script]:
        for file in packaged_files("store/migrations/versions", ["py"]):
            module = load_python_file(scripts.versions, file.name)
            yield Script(module, module.revision, str(file))

    scripts.revision_map = RevisionMap(load)
    return scripts


def known() -> list[str]:
    """The newest first."""
    return [script.revision for script in migrations().walk_revisions()]


def of(db: Connection) -> str | None:
    return MigrationContext.configure(db).get_current_revision()


def plain_engine(url: URL) -> Engine:
    """Connects without the bot's settings, one of which rewrites a SQLite file's header."""
    options = {} if url.drivername == "sqlite" else POSTGRES_OPTIONS
    return create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args=options)

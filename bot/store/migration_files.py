"""Which files are migrations. Alembic alone would run any `.py`, such as `._0001_first.py`."""

from collections.abc import Iterator

from alembic.script import Script, ScriptDirectory
from alembic.script.revision import RevisionMap
from alembic.util import load_python_file

from bot.runtime.packaged import packaged_files


def without_strays(scripts: ScriptDirectory) -> ScriptDirectory:
    def load() -> Iterator[Script]:
        for file in packaged_files("store/migrations/versions", ["py"]):
            module = load_python_file(scripts.versions, file.name)
            yield Script(module, module.revision, str(file))

    scripts.revision_map = RevisionMap(load)
    return scripts

"""Alembic's entry point. `Database` lends it a connection inside a transaction."""

from alembic import context

from bot.store.formats import without_strays

without_strays(context.script)
context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()

"""Everything that is kept, in SQL that SQLite and PostgreSQL both run."""

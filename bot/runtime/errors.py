"""Failures that are the host's to mend."""


class StartupError(Exception):
    """The bot can't run. The message is one line for the host."""


class StorageDown(Exception):
    """The database can't be written for now: a full disk, a lock or a lost connection."""

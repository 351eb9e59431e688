"""Every `fapai` command."""

from bot.cli.arguments import main

__all__ = ["main"]

"""Pictures of cards, drawn from our own outlines so that no font or artwork is needed."""

from bot.chat.pictures.layout import Row
from bot.chat.pictures.table import render

__all__ = ["Row", "render"]

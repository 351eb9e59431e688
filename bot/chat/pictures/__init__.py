"""Pictures of cards, drawn from our own outlines so that no font or artwork is needed."""

from bot.chat.pictures.chart import SQUARES, TEAM_COLOURS, Chances, Chart
from bot.chat.pictures.layout import Row
from bot.chat.pictures.table import render

Picture = tuple[Row, ...] | Chart | Chances

__all__ = ["SQUARES", "TEAM_COLOURS", "Chances", "Chart", "Picture", "Row", "render"]

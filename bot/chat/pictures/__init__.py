"""Pictures. Cards and charts are drawn from our own outlines, with no font or artwork."""

from bot.chat.pictures.chart import SQUARES, TEAM_COLOURS, Chances, Chart
from bot.chat.pictures.layout import Row
from bot.chat.pictures.table import render
from bot.games.report import Scoresheet

Picture = tuple[Row, ...] | Chart | Chances | Scoresheet

__all__ = ["SQUARES", "TEAM_COLOURS", "Chances", "Chart", "Picture", "Row", "render"]

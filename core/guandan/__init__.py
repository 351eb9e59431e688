"""Guandan (掼蛋): what some cards can be played as, and what a hand can play."""

from core.guandan.listing import legal_plays
from core.guandan.plays import Kind, Play, readings

__all__ = ["Kind", "Play", "legal_plays", "readings"]

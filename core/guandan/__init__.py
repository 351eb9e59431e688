"""Guandan (掼蛋): what some cards can be played as, what a hand can play, and what it should."""

from core.guandan.computer.advice import suggest
from core.guandan.listing import legal_plays
from core.guandan.plays import Kind, Play, readings

__all__ = ["Kind", "Play", "legal_plays", "readings", "suggest"]

"""跑得快 (Pao De Kuai): the plays that a hand can make."""

from core.paodekuai.plays import Kind, Play, legal_plays

__all__ = ["Kind", "Play", "legal_plays"]

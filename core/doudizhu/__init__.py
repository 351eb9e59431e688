"""Dou Dizhu (斗地主): reading ranks, listing plays and choosing among them."""

from core.doudizhu.advice import suggest
from core.doudizhu.plays import Kind, Play
from core.doudizhu.ranks import parse_ranks
from core.doudizhu.wilds import legal_plays

__all__ = ["Kind", "Play", "legal_plays", "parse_ranks", "suggest"]

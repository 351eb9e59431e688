"""Dou Dizhu (斗地主): reading ranks, listing plays, choosing among them and solving endgames."""

from core.doudizhu.computer.advice import suggest
from core.doudizhu.moves import parse_ranks
from core.doudizhu.plays import Kind, Play
from core.doudizhu.solver import solve
from core.doudizhu.wilds import legal_plays

__all__ = ["Kind", "Play", "legal_plays", "parse_ranks", "solve", "suggest"]

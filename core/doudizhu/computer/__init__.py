"""Dou Dizhu's computer player."""

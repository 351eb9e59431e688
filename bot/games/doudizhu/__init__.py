"""Dou Dizhu's presenter and catalogues."""

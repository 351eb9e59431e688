"""Zha Jin Hua's presenter and catalogues."""

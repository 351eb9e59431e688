"""Guandan's presenter and catalogues."""

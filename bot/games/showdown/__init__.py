"""Showdown's presenter and catalogues."""

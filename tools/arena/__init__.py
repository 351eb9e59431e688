"""Measures the computer players: `python -m tools.arena --help`. Needs the `test` extra."""

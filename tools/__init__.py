"""Benchmarks, training and the chaos run. Not part of the installed program."""

"""Measures the bot, as a real process, against its speed targets. See docs/benchmarks.md."""

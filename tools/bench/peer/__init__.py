"""boardgame.io, installed for the length of a run, to measure beside the page."""

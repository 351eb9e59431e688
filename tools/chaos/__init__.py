"""Plays many hands while everything goes wrong, then checks that nothing was lost or leaked."""

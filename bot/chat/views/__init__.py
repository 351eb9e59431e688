"""Turns views of the rules into text, buttons and pictures. Pure functions throughout."""

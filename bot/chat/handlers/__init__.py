"""Turns each intent into commands for the service, and chooses how to answer its sender."""

"""The computer's Guandan, from one seat's view."""

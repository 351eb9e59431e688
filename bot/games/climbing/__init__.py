"""What the climbing games show alike."""

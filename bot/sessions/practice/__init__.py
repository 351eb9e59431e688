"""What is played to get better, and counts for nothing."""

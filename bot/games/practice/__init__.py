"""Reports and commands for practice, puzzles and guided hands."""

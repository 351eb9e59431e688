"""What the games in which one play beats another have in common."""

"""What Showdown and Zha Jin Hua show alike."""

"""Makes the Dou Dizhu computer player's weights by self-play. Needs the `train` extra."""

"""Training the networks of Dou Dizhu and Guandan by self-play."""

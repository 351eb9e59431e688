"""跑得快's computer player."""

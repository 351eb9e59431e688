"""跑得快's presenter and catalogues."""

"""The Duel page: a solver for typed tiles, and a game."""

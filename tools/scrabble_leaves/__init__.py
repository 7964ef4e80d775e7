"""Trains the leave values in data/leaves/ by self-play: `python -m tools.scrabble_leaves [RULES]`."""

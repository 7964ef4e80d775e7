"""Trains the leave values in data/leaves/: `python -m tools.scrabble_leaves [RULES]`."""

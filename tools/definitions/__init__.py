"""Rebuilds data/definitions/ from WordNet, Webster and written.txt."""

"""Scrabble and its kin."""

"""The Scrabble page."""

"""Definitions and word lists in the window."""

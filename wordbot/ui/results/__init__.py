"""The results table that every page shares."""

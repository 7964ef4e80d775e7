"""Letterpress."""

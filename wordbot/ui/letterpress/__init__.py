"""The Letterpress page."""

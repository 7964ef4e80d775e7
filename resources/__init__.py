"""Icons and the desktop entry."""

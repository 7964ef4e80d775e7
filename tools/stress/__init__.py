"""Long trials that are too slow for the test suite: `python -m tools.stress`."""

"""Scripts that rebuild what is in data/. Run one as `python -m tools.NAME`."""

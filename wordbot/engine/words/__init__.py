"""Word lists, their graphs, definitions and pattern search."""

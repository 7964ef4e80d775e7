"""Word lists, definitions, rule sets, trained values and examples."""

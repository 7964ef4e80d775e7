"""SpellCast."""

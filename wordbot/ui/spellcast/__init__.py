"""The SpellCast page."""

"""The word duel."""

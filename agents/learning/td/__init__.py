"""TD(λ) self-play on n-tuple tables."""

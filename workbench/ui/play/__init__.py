"""Playing, reviewing and matches."""

"""Falling blocks: seven pieces, SRS rotation, and the small benchmark of the research."""

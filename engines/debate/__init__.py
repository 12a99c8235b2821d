"""Debate before a weak judge: the pixel game of Irving, Christiano and Amodei (2018)."""

"""Proximal policy optimisation over after-states."""

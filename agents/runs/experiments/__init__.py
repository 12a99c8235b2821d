"""Experiments: arms that differ in settings, each trained from several seeds, and compared."""

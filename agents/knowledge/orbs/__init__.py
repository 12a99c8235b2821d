"""The solvers of the orb puzzle."""

"""The orb puzzle's own controls: goals, teams, hazards and practice."""

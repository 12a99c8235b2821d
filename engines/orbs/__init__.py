"""The orb puzzle of Tower of Saviors and Puzzle & Dragons."""

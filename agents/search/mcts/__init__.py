"""Monte Carlo tree search. Read `plain.py` first."""

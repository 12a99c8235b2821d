"""The batch of games that every learner steps through. Read `batch.py` first."""

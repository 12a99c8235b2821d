"""What chooses moves and what learns. See docs/python.md."""

from agents.agent import Agent, Analysis, Budget, Candidate, Score, ScoreKind
from agents.catalog import make_agent

__all__ = ["Agent", "Analysis", "Budget", "Candidate", "Score", "ScoreKind", "make_agent"]

"""What chooses moves and what learns. See docs/python.md."""

from typing import TYPE_CHECKING, Any

from agents.agent import Agent, Analysis, Budget, Candidate, Score, ScoreKind

if TYPE_CHECKING:
    from agents.catalog import make_agent

__all__ = ["Agent", "Analysis", "Budget", "Candidate", "Score", "ScoreKind", "make_agent"]


def __getattr__(name: str) -> Any:
    """The catalogue imports Numba and every agent, which a small agent's process does without."""
    if name != "make_agent":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from agents.catalog import make_agent

    return make_agent

"""What chooses moves and what learns. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from agents.agent import Agent, Analysis, Budget, Candidate, Score, ScoreKind

if TYPE_CHECKING:
    from agents.api.matches import match
    from agents.api.runs import open_run, train
    from agents.catalog import make_agent
    from agents.models.architecture import Spec
    from agents.users.learners.games import Games

__all__ = [
    "Agent",
    "Analysis",
    "Budget",
    "Candidate",
    "Games",
    "Score",
    "ScoreKind",
    "Spec",
    "make_agent",
    "match",
    "open_run",
    "train",
]
# These import NumPy and every agent, which a small agent's process does without.
_MODULES = {
    "Games": "agents.users.learners.games",
    "Spec": "agents.models.architecture",
    "make_agent": "agents.catalog",
    "match": "agents.api.matches",
    "open_run": "agents.api.runs",
    "train": "agents.api.runs",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    """Lets a notebook complete the names that are not imported yet."""
    return sorted({*globals(), *__all__})

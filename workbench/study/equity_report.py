"""Candidates that are scored by equity, in the form that backgammon players know."""

from collections.abc import Mapping
from typing import Any

from agents.agent import Candidate
from engines.support.translation import tr

CHANCES = "win", "gammon", "backgammon", "lose_gammon", "lose_backgammon"
CUBE_EQUITIES = "no_double", "double_take", "double_pass"


def are_whole(details: Mapping[str, Any]) -> bool:
    """Whether a stored candidate can be shown: figures are numbers, and no set of them is cut."""
    named = (*CHANCES, *CUBE_EQUITIES, "cubeless", "loss", "plies", "stderr")
    figures = (v for name, v in details.items() if name in named or name.startswith("roll/"))
    sets = ({name in details for name in names} for names in (CHANCES, CUBE_EQUITIES))
    return str not in map(type, figures) and all(len(found) == 1 for found in sets)


def depth_text(candidate: Candidate) -> str:
    """How the score was found: by a rollout, with its standard error, or else by a search."""
    if "stderr" in candidate.details:
        return f"±{candidate.details['stderr']:.3f}"
    return tr("{}-ply", candidate.details["plies"]) if "plies" in candidate.details else ""


def loss_text(candidate: Candidate) -> str:
    loss = float(candidate.details.get("loss", 0))
    return f"{loss:.3f}" if loss >= 0.0005 else ""


def chances_text(candidate: Candidate, digits: int = 1) -> str:
    """In percent: a win, a gammon and a backgammon for the mover, and then for the other side."""
    details: Mapping[str, Any] = candidate.details
    if "play" in details or "win" not in details:
        return str(details.get("play", ""))
    own = details["win"], details["gammon"], details["backgammon"]
    other = 1 - details["win"], details["lose_gammon"], details["lose_backgammon"]
    return " – ".join(" ".join(f"{100 * p:.{digits}f}" for p in side) for side in (own, other))


def cube_verdict(details: Mapping[str, Any]) -> str:
    no_double, taken, dropped = (details[name] for name in CUBE_EQUITIES)
    if taken >= dropped:
        return tr("Too good to double") if no_double > dropped else tr("Double, drop")
    return tr("Double, take") if taken > no_double else tr("No double, take")

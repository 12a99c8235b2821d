"""An orb solver's candidates in words: where each starts, and its turns, goals and legs."""

from agents.agent import Candidate
from engines.support.translation import counted, tr


def is_path(candidate: Candidate) -> bool:
    """Those of an older study or of a user's agent may lack the details, and are shown plainly."""
    return "arrows" in candidate.details


def path_headings() -> list[str]:
    return [tr("Start"), tr("Combos"), tr("Turns"), tr("Steps"), tr("Goals"), tr("Path")]


def path_cells(candidate: Candidate) -> list[str]:
    details = candidate.details
    start, _, legs = str(details["arrows"]).partition(" ")
    if type(thorns := details.get("thorns")) is int:
        legs = f"{counted(thorns, 'thorn')}: {legs}"
    figures = (str(details.get(name, "")) for name in ("combos", "turns", "steps", "goal_marks"))
    return [start, *figures, legs]

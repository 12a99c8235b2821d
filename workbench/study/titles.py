"""Agents by the names that people see, where a spec is for typing."""

from pathlib import Path
from typing import Any

from agents.catalog import AGENTS, resolve_spec
from agents.runs.run import run_title
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.model_file import BEST_FILE
from engines.support.translation import tr
from engines.support.user_code import is_code_file

HUMAN = "human"


def agent_title(game: Game[Any, Any], spec: str) -> str:
    """A spec that names no agent is shown as it is, and is reported when it is used."""
    if spec == HUMAN:
        return tr("You")
    try:
        name, values = resolve_spec(spec)
        agent = None if is_code_file(name) else AGENTS.for_game(name, game)
        if agent and (own := agent.title_with(values)):
            return own
        title = tr(agent.title) if agent else tr("Your agent {}", Path(name).name)
    except (PlyscopeError, OSError):
        return spec
    if Path(model := values.get("model", "")).name != model:
        own = _model_title(Path(values.pop("model")))
        title = own if name not in ("mcts", "alphabeta") else f"{title}, {own}"
    settings = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in values.items())
    return f"{title} ({settings})" if settings else title


def _model_title(path: Path) -> str:
    step = path.stem.removeprefix("step-")
    if step.isdecimal():
        return tr("Your model {}, step {:,}", run_title(path.parent), int(step))
    return tr("Your model {}", run_title(path.parent if path.name == BEST_FILE else path))

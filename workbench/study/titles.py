"""Agents, players and studies by the names that people see, where a spec is for typing."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from agents.catalog import AGENTS, resolve_spec
from agents.runs.run import run_title
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game
from engines.support.errors import PlyscopeError
from engines.support.model_file import BEST_FILE
from engines.support.spec import parse_spec
from engines.support.translation import tr
from engines.support.user_code import is_code_file
from workbench.study.tree import Study

HUMAN = "human"
_MOVES_ASKED = 8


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


def short_title(game: Game[Any, Any], spec: str) -> str:
    """Without what follows a colon, as "Level 4" for "Level 4: club player"."""
    title = agent_title(game, spec)
    return title if title == spec else re.split(": |：", title)[0]


def player_title(study: Study, player: int) -> str:
    """Who played that side, if that is known, and else the side's own name."""
    game = study.game
    if player in study.players:
        return study.players[player]
    for node in islice(study.root.onward(), 1, _MOVES_ASKED):
        if node.reason and node.parent and game.player(node.parent.position) == player:
            return short_title(game, node.reason.agent)
    return game.presentation.player_name(player)


def study_title(study: Study) -> str:
    if study.path or study.name:
        return study.path.stem if study.path else study.name
    if len(study.players) == 2:
        return tr("{} against {}", study.players[FIRST_PLAYER], study.players[SECOND_PLAYER])
    return study.game.shown_title()


def is_harmless(game: Game[Any, Any], spec: str) -> bool:
    """Whether a launch may bring this agent back: it runs no user's file, and no program."""
    try:
        name, values = parse_spec(spec)
        if name == HUMAN or is_code_file(name):
            return name == HUMAN
        agent, model = AGENTS.for_game(name, game), Path(values.get("model", ""))
        is_there = not model.is_absolute() or model.exists()
        return (
            is_there and agent.can_play(game) and not agent.command_of(agent.read_settings(values))
        )
    except (PlyscopeError, OSError):
        return False


def harmless_seats(game: Game[Any, Any], stored: Sequence[object]) -> dict[int, str]:
    """The seats of a game that is to go on, or none if a launch may not bring them back."""
    specs = [*map(str, stored)]
    if len(specs) == 2 and all(is_harmless(game, spec) for spec in specs[: game.player_count]):
        return {FIRST_PLAYER: specs[0], SECOND_PLAYER: specs[1]}
    return {}


def _model_title(path: Path) -> str:
    step = path.stem.removeprefix("step-")
    if step.isdecimal():
        return tr("Your model {}, step {:,}", run_title(path.parent), int(step))
    return tr("Your model {}", run_title(path.parent if path.name == BEST_FILE else path))

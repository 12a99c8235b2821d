"""Checks of what a Python program passes in. The command line's parser does the same for it."""

import os
import secrets
from numbers import Integral, Real
from pathlib import Path
from typing import Any, TypeAlias

from agents.agent import Agent
from agents.catalog import AGENTS
from agents.jobs.pool import MAX_WORKERS
from agents.users.agent import UserAgent
from engines.catalog import make_game
from engines.game import Game
from engines.plain.checked import PlainGame
from engines.support.errors import SettingError, quoted
from engines.support.files import user_path

Name: TypeAlias = str | os.PathLike[str]
GameLike: TypeAlias = Name | Game[Any, Any] | PlainGame | type[PlainGame]
_MAX_SEED = 2**63 - 1


def game_of(given: GameLike) -> Game[Any, Any]:
    is_class = isinstance(given, type) and issubclass(given, PlainGame)
    if not (is_class or isinstance(given, str | os.PathLike | Game | PlainGame)):
        raise SettingError(
            "a game is a name, a .py file, a PlainGame or what make_game gives, not {}",
            quoted(given),
        )
    return make_game(given)


def text_of(name: str, given: Name) -> str:
    if not (isinstance(given, str | os.PathLike) and os.fspath(given)):
        raise SettingError("{} must be a name or a path, not {}", name, quoted(given))
    return os.fspath(given)


def path_of(name: str, given: Name) -> Path:
    return user_path(text_of(name, given))


def whole_number(name: str, given: object, low: int, high: int) -> int:
    if isinstance(given, bool) or not (isinstance(given, Integral) and low <= int(given) <= high):
        raise SettingError(
            "{} must be a whole number from {:,} to {:,}, not {}", name, low, high, quoted(given)
        )
    return int(given)


def positive_number(name: str, given: float, high: float) -> float:
    if isinstance(given, bool) or not (isinstance(given, Real) and 0 < given <= high):
        raise SettingError(
            "{} must be a number above 0 and at most {:,}, not {}", name, high, quoted(given)
        )
    return float(given)


def seed_of(given: int | None) -> int:
    """Draw a seed if none is given, so that it can be reported and used again."""
    return secrets.randbelow(10**9) if given is None else whole_number("seed", given, 0, _MAX_SEED)


def workers_of(given: int | None) -> int | None:
    return None if given is None else whole_number("workers", given, 1, MAX_WORKERS)


def spec_of(agent: Agent, game: Game[Any, Any]) -> str:
    """Give the spec that makes this agent again, since each core plays with a copy of its own."""
    name = getattr(agent, "name", "")
    is_listed = name in AGENTS and type(agent) is AGENTS.for_game(name, agent.game)
    if not (is_listed or isinstance(agent, UserAgent)):
        raise SettingError(
            "this {} did not come from make_agent. Save its class in a .py file, and name that",
            type(agent).__name__,
        )
    if agent.game.spec != game.spec:
        raise SettingError("the agent {} was made for {}, not {}", name, agent.game.spec, game.spec)
    return agent.spec

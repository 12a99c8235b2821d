"""Other libraries' games in Plyscope, and Plyscope's games in theirs. Each needs an extra."""

from typing import Any

from engines.plain.checked import GameSource
from engines.support.extras import require

__all__ = ["gymnasium_env", "pettingzoo_env"]


def gymnasium_env(
    game: GameSource, opponent: str | None = None, render_mode: str | None = None
) -> Any:
    """`game` is a spec or a game. With two players, `opponent` names an agent; else `random`."""
    require("gymnasium", extra="envs")
    from engines.adapters.gymnasium import GymnasiumEnv

    return GymnasiumEnv(game, opponent, render_mode)


def pettingzoo_env(game: GameSource, render_mode: str | None = None) -> Any:
    """An environment in which the players take turns (AEC). `game` is a spec or a game."""
    require("pettingzoo", extra="envs")
    from engines.adapters.pettingzoo import PettingZooEnv

    return PettingZooEnv(game, render_mode)

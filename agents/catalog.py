"""Every agent, by name."""

from typing import Any

import numpy as np

from agents.agent import Agent
from agents.search.alphabeta import AlphaBetaAgent
from agents.search.mcts import MctsAgent
from agents.search.solver import SolverAgent
from agents.simple import RandomAgent, RulesAgent
from engines.game import Game
from engines.registry import Registry
from engines.spec import parse_spec

# The first that can play a game is its default.
AGENTS: Registry[Agent] = Registry(
    "agent", MctsAgent, SolverAgent, AlphaBetaAgent, RulesAgent, RandomAgent
)


def agents_for(game: Game[Any, Any]) -> list[type[Agent]]:
    return [agent for agent in AGENTS if agent.can_play(game)]


def make_agent(game: Game[Any, Any], spec: str | None = None, seed: int | None = None) -> Agent:
    """The agent that `spec` names, such as `alphabeta:depth=4`; without one, the default."""
    name, values = parse_spec(agents_for(game)[0].name if spec is None else spec)
    return AGENTS[name](game, AGENTS[name].read_settings(values), np.random.default_rng(seed))

"""Every agent, by name."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from agents.agent import Agent
from agents.blocks.agents import AfterStateDqnAgent, GeneticAgent, HeuristicAgent, PpoAgent
from agents.burst.rush import RushAgent
from agents.dqn.agent import DqnAgent
from agents.learned import AlphaZeroAgent, BestAgent, LinearAgent, TdAgent
from agents.models.store import SUFFIX, model_header, user_path
from agents.orbs.beam import BeamAgent
from agents.orbs.staged import StagedAgent
from agents.search.alphabeta import AlphaBetaAgent
from agents.search.greedy import GreedyAgent
from agents.search.mcts import MctsAgent
from agents.search.solver import SolverAgent
from agents.simple import RandomAgent, RulesAgent
from engines.game import Game
from engines.registry import Registry
from engines.spec import parse_spec

# The first that can play a game is its default.
AGENTS: Registry[Agent] = Registry(
    "agent",
    Agent,
    BestAgent,
    BeamAgent,
    StagedAgent,
    HeuristicAgent,
    GeneticAgent,
    AfterStateDqnAgent,
    PpoAgent,
    MctsAgent,
    AlphaZeroAgent,
    TdAgent,
    LinearAgent,
    DqnAgent,
    SolverAgent,
    AlphaBetaAgent,
    RulesAgent,
    GreedyAgent,
    RushAgent,
    RandomAgent,
)


def agents_for(game: Game[Any, Any]) -> list[type[Agent]]:
    return [agent for agent in AGENTS if agent.can_play(game)]


def resolve_spec(spec: str) -> tuple[str, dict[str, str]]:
    """An agent's name and settings. A registered name wins over a file of that name."""
    name, values = (spec, {}) if spec not in AGENTS and os.path.exists(spec) else parse_spec(spec)  # noqa: PTH110
    looks_like_a_path = name.endswith(SUFFIX) or Path(name).name != name
    if name not in AGENTS and (looks_like_a_path or os.path.exists(name)):  # noqa: PTH110
        return model_header(user_path(name))["algorithm"], values | {"model": name}
    return name, values


def make_agent(game: Game[Any, Any], spec: str | None = None, seed: int | None = None) -> Agent:
    """The agent that `spec` names: `alphabeta:depth=4`, a model file, a run folder or None."""
    name, values = resolve_spec(agents_for(game)[0].name if spec is None else spec)
    agent = AGENTS.for_game(name, game)
    return agent(game, agent.read_settings(values), np.random.default_rng(seed))

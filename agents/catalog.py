"""Every agent and every learning algorithm, by name."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from agents.agent import Agent
from agents.knowledge import backgammon, blocks, burst, connect, debate, orbs
from agents.knowledge.levels import LevelAgent, PlainLevelAgent
from agents.knowledge.trials import Trial
from agents.learning import alphazero, dqn, genetic, linear, ppo, td
from agents.learning.agent import BestAgent
from agents.learning.trainer import Algorithm
from agents.models.store import NETWORKS, model_header, shipped_file
from agents.search.alphabeta.agent import AlphaBetaAgent
from agents.search.alphabeta.plain_agents import MinimaxAgent, PlainAlphaBetaAgent, PlainGreedyAgent
from agents.search.greedy import GreedyAgent
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainMctsAgent, UctAgent
from agents.search.random import RandomAgent
from agents.search.solver.agent import SolverAgent
from agents.search.solver.plain_agent import PlainSolverAgent
from agents.trace import Trace
from agents.users.agent import agent_type_of, user_agent
from agents.users.forms import FORMS, Form, looks_like_agent
from engines.catalog import make_game
from engines.game import Game
from engines.plain.checked import as_game
from engines.plain.files import holds_game
from engines.support.errors import NoAgentError, SettingError, UserCodeError, quoted
from engines.support.files import user_path
from engines.support.model_file import SHIPPED, SUFFIX
from engines.support.registry import Registry
from engines.support.spec import parse_spec
from engines.support.user_code import is_code_file

# Of the agents that can play a game, the first is its default.
_ENTRIES: tuple[Any, ...] = (
    BestAgent,
    *orbs.ENTRIES,
    *backgammon.ENTRIES,
    *debate.ENTRIES,
    MctsAgent,
    PlainMctsAgent,
    *td.ENTRIES,
    *alphazero.ENTRIES,
    *linear.ENTRIES,
    *dqn.ENTRIES,
    *ppo.ENTRIES,
    *genetic.ENTRIES,
    *blocks.ENTRIES,
    SolverAgent,
    PlainSolverAgent,
    AlphaBetaAgent,
    PlainAlphaBetaAgent,
    *connect.ENTRIES,
    GreedyAgent,
    PlainGreedyAgent,
    *burst.ENTRIES,
    RandomAgent,
)
_OWN_LEVELS = connect.LEVELS, burst.LEVELS, backgammon.LEVELS, debate.LEVELS
TRIALS: tuple[Trial, ...] = (debate.TRIAL,)
# The agents whose search has steps of its own to show.
TRACES: Mapping[Any, Callable[[Any, Any], Trace]] = dict(
    [*orbs.TRACES.items(), *blocks.TRACES.items()]
)
FORMS.append(Form(*connect.CONNECTX))

AGENTS: Registry[Agent] = Registry(
    "agent",
    Agent,
    *(e for e in _ENTRIES if issubclass(e, Agent)),
    later=lambda: (UctAgent, MinimaxAgent, LevelAgent, PlainLevelAgent, *_OWN_LEVELS),
)
_LEARNERS = [entry for entry in _ENTRIES if issubclass(entry, Algorithm)]
ALGORITHMS: Registry[Algorithm] = Registry("algorithm", Algorithm, *_LEARNERS)
NETWORKS.update(item for learner in _LEARNERS for item in learner.networks.items())


def agents_for(game: Game[Any, Any]) -> list[type[Agent]]:
    able = (agent for agent in AGENTS.of_game(game) if agent.can_play(game))
    return sorted(able, key=lambda agent: not agent.is_made_for(game))


def trial_of(game: Game[Any, Any]) -> Trial | None:
    return next((trial for trial in TRIALS if isinstance(game, trial.game_type)), None)


def is_ready(agent: type[Agent], game: Game[Any, Any]) -> bool:
    """Whether it plays without settings. A learner's agent needs a shipped model for that."""
    is_learned = agent.settings_type().values().get("model") == SHIPPED and agent.name in ALGORITHMS
    return not is_learned or shipped_file(game, agent.name) is not None


def split_spec(spec: str) -> tuple[str, dict[str, str]]:
    """A file's name may look like settings. A registered name wins over a file of that name."""
    return (spec, {}) if spec not in AGENTS and os.path.exists(spec) else parse_spec(spec)  # noqa: PTH110


def resolve_spec(spec: str) -> tuple[str, dict[str, str]]:
    """An agent's name and settings."""
    name, values = split_spec(spec)
    if is_code_file(name):
        return str(user_path(name).resolve()), values
    looks_like_a_path = name.endswith(SUFFIX) or Path(name).name != name
    if name not in AGENTS and (looks_like_a_path or os.path.exists(user_path(name))):  # noqa: PTH110
        return model_header(user_path(name))["algorithm"], values | {"model": name}
    return name, values


def load_agent_file(path: Path, game: Game[Any, Any] | None = None) -> type[Agent]:
    """Runs the file. From then on it is an agent like any other, whose name is its full path.

    It may import the file of the `game` that it is meant for.
    """
    agent = agent_type_of(path, game)
    AGENTS.files[agent.name] = agent
    return agent


def load_code_file(
    path: Path, meant_for: Game[Any, Any] | None, spec: str = ""
) -> tuple[Game[Any, Any] | None, type[Agent] | None]:
    """The game or the agent in a file, or both. `spec` may give the game its settings."""
    game = make_game(spec or path) if holds_game(path) else None
    try:
        is_agent = looks_like_agent(path) or not game
        return game, load_agent_file(path, game or meant_for) if is_agent else None
    except NoAgentError:
        if game:
            return game, None
        raise UserCodeError(
            "{}: there is no game or agent here. A game derives from PlainGame; an agent is "
            "choose(game, position), evaluate(game, position) or a class that derives from Agent. "
            "`plyscope new` writes either.",
            path.name,
        ) from None


def make_agent(game: Any, spec: str | None = None, seed: int | None = None) -> Agent:
    """The agent that a user names: `alphabeta:depth=4`, `mine.py`, a model, a run or None."""
    game = as_game(game)
    spec = agents_for(game)[0].name if spec is None else str(spec)
    agent = unlisted_agent(game, spec, seed, {})
    if agent.file:
        AGENTS.files[agent.name] = type(agent)
    return agent


def unlisted_agent(
    game: Game[Any, Any], spec: str, seed: int | None, limits: Mapping[str, Any]
) -> Agent:
    """As `make_agent`, but a file does not join the lists of agents, as a whole class's would.

    `limits` are settings for a user's agent, unless it names its own.
    """
    name, values = split_spec(spec)
    if is_code_file(name):
        return user_agent(user_path(name), game, {**limits, **values}, seed)
    return _built(game, spec, seed, limits)


def stored_agent(game: Game[Any, Any], spec: str, seed: int | None = None) -> Agent:
    """The agent that a run names. This never runs a file, and never starts a program."""
    agent = _built(game, spec, seed, {})
    if command := agent.command_of(agent.settings):
        raise SettingError("a run cannot start the command {}", quoted(command, 80))
    return agent


def command_in(game: Game[Any, Any], spec: str) -> str:
    """The program that this agent would start, if any."""
    name, values = parse_spec(spec) if not os.path.exists(spec) else ("", {})  # noqa: PTH110
    if name not in AGENTS:
        return ""
    agent = AGENTS.for_game(name, game)
    return agent.command_of(agent.read_settings(values))


def _built(game: Game[Any, Any], spec: str, seed: int | None, limits: Mapping[str, Any]) -> Agent:
    name, values = resolve_spec(spec)
    if is_code_file(name) and name not in AGENTS:
        # A run stores the file's name without its folder.
        loaded = [each for each in AGENTS.files if Path(each).name == parse_spec(spec)[0]]
        if len(loaded) != 1:
            raise SettingError(
                "this needs the agent {}, which is not loaded. Open that file, or name it again",
                Path(name).name,
            )
        name = loaded[0]
    agent = AGENTS.for_game(name, game)
    if not (agent.file or agent.__module__.startswith("agents.")):
        agent.read_settings(values)  # A slip in these is found without starting a process.
        return user_agent(agent, game, {**limits, **values}, seed)
    return agent(game, agent.read_settings(values), np.random.default_rng(seed))


def algorithms_for(game: Game[Any, Any]) -> list[type[Algorithm]]:
    return [algorithm for algorithm in ALGORITHMS.of_game(game) if algorithm.can_learn(game)]


def algorithm_for(game: Game[Any, Any], name: str) -> type[Algorithm]:
    algorithm = ALGORITHMS.for_game(name, game)
    if not algorithm.can_learn(game):
        raise SettingError("{} cannot learn {}", algorithm.name, game.spec)
    return algorithm

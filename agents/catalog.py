"""Every agent and every learning algorithm, by name."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from agents.agent import Agent
from agents.knowledge import backgammon, blocks, burst, connect, debate, orbs
from agents.knowledge.levels import BoardLevelAgent, LevelAgent, PlainLevelAgent
from agents.knowledge.trials import Trial
from agents.learning import alphazero, dqn, genetic, linear, ppo, td
from agents.learning.agent import BestAgent, best_algorithm
from agents.learning.trainer import Algorithm
from agents.models.own_files import LOADED, OwnFile, load_own_file, own_file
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
from agents.users.forms import FORMS, Form, chooses_moves, looks_like_agent, looks_like_learner
from agents.users.learners.algorithm import LearnerAgent, learner_type
from agents.users.learners.table import QTableModel
from engines.board.game import BoardGame
from engines.catalog import make_game
from engines.game import Game
from engines.game_files import holds_game
from engines.plain.checked import GameOrRules, as_game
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
_OWN_LEVELS = BoardLevelAgent, connect.LEVELS, burst.LEVELS, backgammon.LEVELS, debate.LEVELS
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
    later=lambda: (UctAgent, MinimaxAgent, LevelAgent, PlainLevelAgent, *_OWN_LEVELS, LearnerAgent),
)
_LEARNERS = [entry for entry in _ENTRIES if issubclass(entry, Algorithm)]
ALGORITHMS: Registry[Algorithm[Any, Any]] = Registry("algorithm", Algorithm, *_LEARNERS)
NETWORKS.update(item for learner in _LEARNERS for item in learner.networks.items())
NETWORKS[QTableModel.network] = f"{QTableModel.__module__}:{QTableModel.__name__}"


def agents_for(game: Game[Any, Any]) -> list[type[Agent]]:
    able = (agent for agent in AGENTS.of_game(game) if agent.can_play(game))
    return sorted(able, key=lambda agent: (not agent.is_made_for(game), _has_no_best(agent, game)))


def _has_no_best(agent: type[Agent], game: Game[Any, Any]) -> bool:
    """Whether `best` would be only `mcts`, while its title promises a model."""
    return agent is BestAgent and isinstance(game, BoardGame) and not best_algorithm(game)


def trial_of(game: Game[Any, Any]) -> Trial | None:
    return next((trial for trial in TRIALS if isinstance(game, trial.game_type)), None)


def is_ready(agent: type[Agent], game: Game[Any, Any]) -> bool:
    """Whether it plays without settings. A learner's agent needs a shipped model for that."""
    has_learner = agent.name in ALGORITHMS or agent is LearnerAgent
    is_learned = has_learner and agent.settings_type().values().get("model") == SHIPPED
    if is_learned:
        return shipped_file(game, agent.name) is not None
    return not _has_no_best(agent, game)


def usable_spec(game: Game[Any, Any], spec: str) -> str:
    """A remembered agent, without its settings if it no longer takes them.

    One name may be another agent in another game, and a user's file may have been edited.
    """
    name, values = parse_spec(spec)
    try:
        AGENTS.for_game(name, game).read_settings(values)
    except SettingError:
        return name
    return spec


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


class Code(NamedTuple):
    """What a file holds."""

    game: Game[Any, Any] | None = None
    agent: type[Agent] | None = None
    learning: OwnFile | None = None  # a learner, a network, or both


def load_code_file(path: Path, meant_for: Game[Any, Any] | None, spec: str = "") -> Code:
    """Runs the file. `spec` may give its game its settings."""
    learning = load_own_file(path) if looks_like_learner(path) else None
    learning = learning if learning and learning.defaults else None
    holds_more = bool(learning) or looks_like_agent(path)
    game = make_game(spec or path) if holds_game(path, holds_more) else None
    # A learner may well have an `evaluate` or a `choose` of its own, which is only a helper.
    is_agent = chooses_moves if isinstance(game, BoardGame) else looks_like_agent
    if learning or (game and not is_agent(path)):
        return Code(game, None, learning)
    try:
        return Code(game, load_agent_file(path, game or meant_for))
    except NoAgentError:
        if game:
            return Code(game)
        raise UserCodeError(
            "{}: there is no game, agent, learner or network here. A game is start, legal_moves, "
            "play and result, or a class that derives from PlainGame; "
            "an agent is choose(game, position), evaluate(game, position) or a class that derives "
            "from Agent; a learner is learn(games, network) or learn_table(game, q); and a network "
            "is network(spec). `plyscope new` writes one to start from.",
            path.name,
        ) from None


def make_agent(game: GameOrRules, spec: str | None = None, seed: int | None = None) -> Agent:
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


def algorithms_for(game: Game[Any, Any]) -> list[type[Algorithm[Any, Any]]]:
    newest = {file.path: file for file in LOADED}
    own = [learner_type(file) for file in newest.values() if file.learner]
    return [each for each in (*ALGORITHMS.of_game(game), *own) if each.can_learn(game)]


def algorithm_for(game: Game[Any, Any], name: str) -> type[Algorithm[Any, Any]]:
    """A user's learner is named by its file, which must have been loaded. This never runs one."""
    algorithm = (
        learner_type(own_file(name)) if is_code_file(name) else ALGORITHMS.for_game(name, game)
    )
    if not algorithm.can_learn(game):
        raise SettingError("{} cannot learn {}", algorithm.name, game.spec)
    return algorithm

"""Searches and updates as steps that can be walked through, forwards and back."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from agents.agent import Agent
from agents.catalog import TRACES
from agents.search.alphabeta.agent import AlphaBetaAgent
from agents.search.alphabeta.plain_agents import DepthAgent
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainTreeAgent
from agents.trace import Trace
from agents.tracing import bandit, gridworld
from agents.tracing.alphabeta import AlphaBetaTrace
from agents.tracing.alphazero import InsideTrace
from agents.tracing.dials import dials_of
from agents.tracing.learning import QTrace, TdTrace
from agents.tracing.mcts import MctsTrace
from agents.tracing.own_search import OwnSearchTrace
from agents.tracing.scores import ScoresTrace
from agents.users.agent import UserAgent
from engines.game import Game, Position
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.settings import Settings, unknown_name
from engines.support.translation import translatable
from engines.textbook.bandit import Bandit
from engines.textbook.gridworld import Gridworld
from engines.textbook.tree_game import TreeGame
from engines.textbook.trees import names_in
from engines.two_player import TwoPlayerGame

USUAL_DEPTH, MAX_ROUNDS, MAX_STEPS = 3, 20_000, 300_000


class Update(NamedTuple):
    """A way of learning that can be stepped through."""

    title: str
    trace: Callable[[Agent, Position, Any], Trace]
    dials: Mapping[str, float] = {}  # with their usual values


_TD = {"alpha": 0.1, "gamma": 1.0, "epsilon": 0.0}
_CONTROL = {"alpha": 0.5, "gamma": 1.0, "epsilon": 0.1}
_OF_ANY_GAME = {
    "td": Update(translatable("TD(λ) updates"), TdTrace),
    "q": Update(translatable("Q-learning updates"), QTrace),
}
# A game gets those of the first kind that it is.
_UPDATES: dict[type, dict[str, Update]] = {
    Gridworld: {
        "value": Update(
            translatable("Value iteration"), gridworld.ValueIterationTrace, {"gamma": 1.0}
        ),
        "td": Update("TD(0)", gridworld.TdZeroTrace, _TD),
        "lambda": Update("TD(λ)", gridworld.TdLambdaTrace, _TD | {"decay": 0.8}),
        "q": Update(translatable("Q-learning"), gridworld.QLearningTrace, _CONTROL),
        "sarsa": Update("SARSA", gridworld.SarsaTrace, _CONTROL),
    },
    Bandit: {
        trace.method: Update(bandit.TITLES[trace.method], trace, {"epsilon": 0.1, "c": 0.5})
        for trace in (bandit.BanditTrace, bandit.EpsilonTrace, bandit.UcbTrace)
    },
    TwoPlayerGame: _OF_ANY_GAME
    | {
        "alphazero": Update(
            translatable("Inside AlphaZero"), InsideTrace, {"simulations": 50, "rate": 0.2}
        )
    },
    PythonGame: _OF_ANY_GAME,
}


def updates_for(game: Game[Any, Any]) -> Mapping[str, Update]:
    return next((each for kind, each in _UPDATES.items() if isinstance(game, kind)), {})


def update_named(game: Game[Any, Any], name: str) -> Update:
    if not (updates := updates_for(game)):
        raise SettingError("a table cannot hold the positions of {}", game.name)
    if name not in updates:
        raise SettingError("{}", unknown_name("update", name, updates))
    return updates[name]


def dials_for(game: Game[Any, Any], update: str, values: Mapping[str, Any]) -> Settings:
    """A search has none. Raises SettingError."""
    usual = dict(update_named(game, update).dials) if update else {}
    if update and isinstance(game, Gridworld):
        usual |= {"slip": game.settings.slip, "step_reward": game.settings.step_reward}
    return dials_of(usual, values)


def usual_update(game: Game[Any, Any]) -> str:
    """What to show unless the user chooses. In most games it is none, which means the search."""
    return next(iter(updates_for(game))) if isinstance(game, Gridworld | Bandit) else ""


def node_names(game: Game[Any, Any], position: Position) -> dict[str, str]:
    """What a question can ask for in the picture: each name, by its spellings in lower case."""
    if isinstance(game, TreeGame):
        nodes, moves = names_in(position.tree)
        leaves = {path: repr(n.value) for path, n in position.tree.walk() if not n.children}
        counts = Counter(leaves.values())
        numbers = [(path, text) for path, text in leaves.items() if counts[text] == 1]
        return {
            name.lower(): nodes[path] for path, name in (*nodes.items(), *moves.items(), *numbers)
        }
    if isinstance(game, Gridworld):
        return {name: name for name in game.world(position).grid.cells}
    return {text.lower(): text for text in map(game.move_text, game.legal_moves(position) or ())}


def trace_of(
    agent: Agent,
    position: Position,
    depth: int = USUAL_DEPTH,
    update: str = "",
    dials: Mapping[str, Any] = {},
) -> Trace:
    """How `agent` chooses or, with an `update`, how a learner would learn from here."""
    game = agent.game
    if game.outcome(position) is not None:
        raise SettingError("the game is over, so there is nothing to step through")
    turned = dials_for(game, update, dials)
    if update:
        return update_named(game, update).trace(agent, position, turned)
    if isinstance(agent, UserAgent):
        agent = agent.as_searcher() or agent
    if isinstance(agent, UserAgent) and not game.is_chance(position):
        recorded = OwnSearchTrace(agent, position)
        if recorded.tried.plays:
            return recorded
    if isinstance(agent, MctsAgent | PlainTreeAgent):
        return MctsTrace(agent, position)
    if isinstance(agent, AlphaBetaAgent | DepthAgent):
        return AlphaBetaTrace(agent, position, depth)
    own = (trace for kind, trace in TRACES.items() if isinstance(agent, kind))
    return next(own, ScoresTrace)(agent, position)

"""Searches and updates as steps that can be walked through, forwards and back."""

from agents.agent import Agent
from agents.catalog import TRACES
from agents.search.alphabeta.agent import AlphaBetaAgent
from agents.search.alphabeta.plain_agents import DepthAgent
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainTreeAgent
from agents.trace import Trace
from agents.tracing.alphabeta import AlphaBetaTrace
from agents.tracing.learning import QTrace, TdTrace
from agents.tracing.mcts import MctsTrace
from agents.tracing.scores import ScoresTrace
from agents.users.agent import UserAgent
from engines.game import Position
from engines.support.errors import SettingError

UPDATES = {"td": TdTrace, "q": QTrace}
USUAL_DEPTH, MAX_ROUNDS = 3, 20_000


def trace_of(agent: Agent, position: Position, depth: int = USUAL_DEPTH, update: str = "") -> Trace:
    """How `agent` chooses or, with an `update`, how a table would learn from here."""
    game = agent.game
    if game.outcome(position) is not None:
        raise SettingError("the game is over, so there is nothing to step through")
    if isinstance(agent, UserAgent):
        agent = agent.as_searcher() or agent
    if update:
        return UPDATES[update](agent, position)
    if isinstance(agent, MctsAgent | PlainTreeAgent):
        return MctsTrace(agent, position)
    if isinstance(agent, AlphaBetaAgent | DepthAgent):
        return AlphaBetaTrace(agent, position, depth)
    own = (trace for kind, trace in TRACES.items() if isinstance(agent, kind))
    return next(own, ScoresTrace)(agent, position)

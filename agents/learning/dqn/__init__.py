"""Deep Q-learning: one core, and a environment for each kind of game."""

from agents.learning.dqn.agent import DqnAgent
from agents.learning.dqn.board_settings import BoardDqn
from agents.learning.dqn.plain_settings import PlainDqn, PlainDqnAgent

ENTRIES = (BoardDqn, DqnAgent, PlainDqn, PlainDqnAgent)

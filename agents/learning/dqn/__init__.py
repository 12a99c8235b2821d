"""Deep Q-learning. `trainer.py` is the loop."""

from agents.learning.dqn.agent import DqnAgent, PlainDqnAgent
from agents.learning.dqn.algorithm import BoardDqn, PlainDqn

ENTRIES = (BoardDqn, DqnAgent, PlainDqn, PlainDqnAgent)

"""AlphaZero: a policy-value network that learns from the search that it guides."""

from agents.learning.alphazero.agent import AlphaZeroAgent, PlainAlphaZeroAgent
from agents.learning.alphazero.algorithm import AlphaZero, PlainAlphaZero

ENTRIES = (AlphaZero, AlphaZeroAgent, PlainAlphaZero, PlainAlphaZeroAgent)

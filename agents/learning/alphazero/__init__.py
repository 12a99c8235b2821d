"""AlphaZero: a policy-value network that learns from the search that it guides."""

from agents.learning.alphazero.agent import AlphaZeroAgent
from agents.learning.alphazero.plain_games import PlainAlphaZero, PlainAlphaZeroAgent
from agents.learning.alphazero.settings import AlphaZero

ENTRIES = (AlphaZero, AlphaZeroAgent, PlainAlphaZero, PlainAlphaZeroAgent)

"""The simplest learner: one weight for each winning line."""

from agents.learning.linear.agent import LinearAgent
from agents.learning.linear.algorithm import Linear

ENTRIES = (Linear, LinearAgent)

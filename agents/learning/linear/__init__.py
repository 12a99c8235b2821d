"""The simplest learner: one weight for each winning line."""

from agents.learning.linear.agent import LinearAgent
from agents.learning.linear.settings import Linear

ENTRIES = (Linear, LinearAgent)

"""TD-Gammon: a network that learns backgammon, and the search, cube and table that play with it."""

from agents.knowledge.backgammon.agents import BackgammonAgent, BackgammonTdAgent, RolloutAgent
from agents.knowledge.backgammon.algorithm import BackgammonTd
from agents.knowledge.backgammon.levels import BackgammonLevelAgent

ENTRIES = (BackgammonAgent, BackgammonTd, BackgammonTdAgent, RolloutAgent)
LEVELS = BackgammonLevelAgent

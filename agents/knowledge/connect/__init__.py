"""Rules of thumb and features for games that are won by completing a line."""

from agents.knowledge.connect import connectx
from agents.knowledge.connect.learners import (
    ConnectGenetic,
    ConnectGeneticAgent,
    ConnectPpo,
)
from agents.knowledge.connect.levels import ConnectLevelAgent
from agents.knowledge.connect.rules import RulesAgent

ENTRIES = (RulesAgent, ConnectPpo, ConnectGenetic, ConnectGeneticAgent)
LEVELS = ConnectLevelAgent
CONNECTX = connectx.function_in, connectx.can_play, connectx.ask

"""What all the falling-blocks agents share: judging after-states, and playing in compiled code."""

from agents.knowledge.blocks.agents import (
    AfterStateDqnAgent,
    GeneticAgent,
    HeuristicAgent,
    PpoAgent,
)
from agents.knowledge.blocks.dqn import BlocksDqn
from agents.knowledge.blocks.genetic import BlocksGenetic
from agents.knowledge.blocks.ppo import BlocksPpo

ENTRIES = (
    HeuristicAgent,
    BlocksGenetic,
    GeneticAgent,
    BlocksDqn,
    AfterStateDqnAgent,
    BlocksPpo,
    PpoAgent,
)

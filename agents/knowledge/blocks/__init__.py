"""What all the falling-blocks agents share: judging after-states, and playing in compiled code."""

from agents.knowledge.blocks.agents import (
    AfterStateDqnAgent,
    GeneticAgent,
    HeuristicAgent,
    PpoAgent,
)
from agents.knowledge.blocks.dqn import BlocksDqn
from agents.knowledge.blocks.genetic import BlocksGenetic
from agents.knowledge.blocks.perfect_clear.agent import PerfectClearAgent
from agents.knowledge.blocks.planner.agent import PlannerAgent
from agents.knowledge.blocks.planner.evolution import PlannerEvolution
from agents.knowledge.blocks.planner.trace import PlannerTrace
from agents.knowledge.blocks.ppo import BlocksPpo
from agents.knowledge.blocks.tbp.host import HostAgent

ENTRIES = (
    HeuristicAgent,
    PlannerAgent,
    PerfectClearAgent,
    BlocksGenetic,
    GeneticAgent,
    BlocksDqn,
    AfterStateDqnAgent,
    BlocksPpo,
    PpoAgent,
    PlannerEvolution,
    HostAgent,
)
TRACES = {PlannerAgent: PlannerTrace}

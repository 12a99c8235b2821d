"""Debate: the judge's training, debaters that search or learn, and the paper's protocol."""

from agents.knowledge.debate.agents import DebateAgent, GreedyDebater, JudgeAgent, PolicyAgent
from agents.knowledge.debate.algorithm import DebatersLearner, JudgeLearner
from agents.knowledge.debate.levels import DebateLevelAgent
from agents.knowledge.debate.solver import DebateSolver
from agents.knowledge.debate.trial import DebateTrial

ENTRIES = (
    DebateAgent,
    DebatersLearner,
    PolicyAgent,
    GreedyDebater,
    JudgeLearner,
    JudgeAgent,
    DebateSolver,
)
LEVELS = DebateLevelAgent
TRIAL = DebateTrial()

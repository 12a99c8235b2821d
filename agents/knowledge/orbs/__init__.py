"""The solvers of the orb puzzle."""

from agents.knowledge.orbs.beam import BeamAgent
from agents.knowledge.orbs.staged import StagedAgent
from agents.knowledge.orbs.trace import BeamTrace

ENTRIES = (BeamAgent, StagedAgent)
TRACES = {BeamAgent: BeamTrace}

"""The solvers of the orb puzzle."""

from agents.knowledge.orbs.beam import BeamAgent
from agents.knowledge.orbs.staged import StagedAgent

ENTRIES = (BeamAgent, StagedAgent)

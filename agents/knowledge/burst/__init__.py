"""Agents that only Burst Chess has."""

from agents.knowledge.burst.rush import RushAgent

ENTRIES = (RushAgent,)

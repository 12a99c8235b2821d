"""TD(λ): learning values by self-play. Read `plain.py` first."""

from agents.learning.td.agent import TdAgent
from agents.learning.td.algorithm import Td
from agents.learning.td.plain_algorithm import PlainTd, PlainTdAgent

ENTRIES = (Td, TdAgent, PlainTd, PlainTdAgent)

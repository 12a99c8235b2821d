"""TD(λ): learning values by self-play. Read `plain.py` first."""

from agents.learning.td.agent import TdAgent
from agents.learning.td.plain_settings import PlainTd, PlainTdAgent
from agents.learning.td.settings import Td

ENTRIES = (Td, TdAgent, PlainTd, PlainTdAgent)

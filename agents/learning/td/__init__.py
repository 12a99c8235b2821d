"""TD(λ) self-play on n-tuple tables."""

from agents.learning.td.agent import TdAgent
from agents.learning.td.settings import Td

ENTRIES = (Td, TdAgent)

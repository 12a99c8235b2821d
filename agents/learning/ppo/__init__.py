"""Proximal policy optimisation. `trainer.py` is the loop."""

from agents.learning.ppo.agent import PlainPpoAgent, PpoAgent
from agents.learning.ppo.algorithm import BoardPpo, PlainPpo

ENTRIES = (BoardPpo, PpoAgent, PlainPpo, PlainPpoAgent)

"""Proximal policy optimisation."""

from agents.learning.ppo.plain_games import PlainPpo, PlainPpoAgent

ENTRIES = (PlainPpo, PlainPpoAgent)

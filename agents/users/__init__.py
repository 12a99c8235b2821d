"""Agents that users wrote. Each runs in a process of its own."""

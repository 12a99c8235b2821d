"""Agents that only Burst Chess has."""

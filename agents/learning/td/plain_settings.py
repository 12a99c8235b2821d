"""The settings of TD(λ) in plain games."""

from agents.learning.td.plain_models import PatternTableModel, TableModel
from agents.learning.trainer import WeakSpotSettings
from engines.support.settings import setting

TABLES = {"table": TableModel, "tuples": PatternTableModel}


class PlainTdSettings(WeakSpotSettings):
    network: str = setting(
        "table",
        "table has a value for each position. tuples has tables for small groups of the grid's "
        "cells. features is a small network on the game's features.",
        choices=(*TABLES, "features"),
    )
    hidden: int = setting(64, "With features: units in each of the two layers.", 1, 1_024)
    moves: int = setting(
        10_000, "A step ends with the game that brings it to this many moves.", 1, 10**7
    )
    learning_rate: float = setting(
        0.1, "With tables: α, the share of an error that one update removes, at first.", 1e-6, 1
    )
    adam_rate: float = setting(0.002, "With features: the size of Adam's steps, at first.", 1e-7, 1)
    halving_step: int = setting(
        100, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    trace_decay: float = setting(
        0.7, "λ: 0 learns from the next position's value alone, 1 from the game's result.", 0, 1
    )
    discount: float = setting(1.0, "Below 1, sooner wins are worth more than later ones.", 0.5, 1)
    exploration: float = setting(0.1, "The chance of a random move in self-play.", 0, 1)
